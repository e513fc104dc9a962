import type { ViewName } from "./state/state.ts";
import { Store } from "./state/store.ts";
import { fill, h, prose } from "./ui/dom.ts";
import { Outcome } from "./ui/notice.ts";
import { checkScreen } from "./views/check/screen.ts";
import { compilationScreen } from "./views/compilation/screen.ts";
import { footer } from "./views/footer.ts";
import { header } from "./views/header.ts";
import { myTagsScreen } from "./views/my-tags/screen.ts";
import { notices } from "./views/notices.ts";
import { tagsScreen } from "./views/tags/screen.ts";
import type { Screen } from "./views/view.ts";

const store = new Store();
const outcomes = new Set<Outcome>();
const outcome = new Outcome(outcomes);
const myTags = myTagsScreen(store, outcomes);
const screens: Record<ViewName, Screen> = {
  check: checkScreen(store, myTags.draft),
  tags: tagsScreen(store, myTags.draft),
  "my-tags": myTags,
  compilation: compilationScreen(store),
};
const frame = [header(store, screens, outcome), notices(store, outcome)] as const;

const heading = h("h1", { tabindex: -1 });
const lead = h("p");
const stage = h("div");
fill(
  document.body,
  frame[0].element,
  h("main", { class: "page" }, h("div", { class: "intro" }, heading, lead), frame[1].element, outcome.element, stage),
  footer(),
);

function enter(screen: Screen): void {
  const losesFocus = stage.contains(document.activeElement);
  document.title = `${screen.heading} · targetkit`;
  heading.textContent = screen.heading;
  fill(lead, prose(screen.lead));
  fill(stage, screen.element);
  outcome.clearGroup();
  if (losesFocus) heading.focus();
}

function render(): void {
  const screen = screens[store.state.view];
  if (!screen.element.isConnected) enter(screen);
  outcome.clear();
  for (const view of [...frame, screen]) view.render(store.state);
}

store.addEventListener("change", render);
render();
