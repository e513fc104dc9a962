import type { Store } from "../../state/store.ts";
import { h } from "../../ui/dom.ts";
import { Outcome } from "../../ui/notice.ts";
import type { Screen } from "../view.ts";
import { tagForm } from "./form.ts";
import { savedList } from "./list.ts";

/** Goes to My tags, with its form filled in. */
export type StartDraft = (name: string, config: string) => void;

export function myTagsScreen(store: Store, outcomes: Set<Outcome>): Screen & { draft: StartDraft } {
  const form = tagForm(store.saved, new Outcome(outcomes));
  const list = savedList(store, new Outcome(outcomes), form.offer);
  return {
    name: "My tags",
    heading: "My tags",
    lead: "Name the configs that you use. They stay in this browser, and go along in links that need them.",
    element: h("div", { class: "columns" }, form.element, list.element),
    render(state) {
      form.check();
      list.render(state);
    },
    draft(name, config) {
      store.go({ view: "my-tags" });
      form.offer(name, config);
    },
  };
}
