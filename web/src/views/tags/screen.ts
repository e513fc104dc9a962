import { listTagNames, searchTags } from "targetkit";
import type { Store } from "../../state/store.ts";
import { count } from "../../text.ts";
import { fill, h } from "../../ui/dom.ts";
import type { StartDraft } from "../my-tags/screen.ts";
import type { Screen } from "../view.ts";
import { tagDetails } from "./details.ts";
import { showTag, tagList } from "./list.ts";

export function tagsScreen(store: Store, startDraft: StartDraft): Screen {
  const search = h("input", {
    type: "search",
    class: "field",
    placeholder: "rtx 4090, pi 5, sm_89, graviton…",
    "aria-label": "Search tags",
    autocomplete: "off",
    spellcheck: "false",
    maxlength: 200,
    oninput: () => store.type({ query: search.value }),
    onkeydown: pickFirst,
  });

  function pickFirst(event: Event): void {
    const { key, isComposing } = event as KeyboardEvent;
    if (key !== "Enter" || isComposing) return;
    const [first] = searchTags(search.value);
    if (first) showTag(store, first);
  }

  const found = h("p", { class: "hint", role: "status" });
  const list = tagList(store);
  const details = h("section", { class: "card", "aria-label": "Details" });

  return {
    name: "Tags",
    heading: "Browse tags",
    lead: "A tag names the config for a known GPU, CPU or board. Pick one, then compare it with another.",
    element: h(
      "div",
      { class: "columns" },
      h("section", { class: "card finder" }, h("div", { class: "card-head" }, search, found), list.element),
      details,
    ),
    render(state) {
      if (search.value !== state.query) search.value = state.query;
      const names = searchTags(state.query);
      const total = listTagNames().length;
      found.textContent = names.length === total ? count(total, "tag") : `${names.length} of ${total}`;
      list.render(names, state);
      fill(details, tagDetails(store, startDraft));
    },
  };
}
