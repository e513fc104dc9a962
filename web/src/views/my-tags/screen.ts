import type { Store } from "../../state/store.ts";
import { h } from "../../ui/dom.ts";
import type { Screen } from "../view.ts";
import { tagForm } from "./form.ts";
import { savedList } from "./list.ts";

/** Goes to My tags, with its form filled in. */
export type StartDraft = (name: string, config: string) => void;

export function myTagsScreen(store: Store): Screen & { draft: StartDraft } {
  const form = tagForm(store.saved);
  const list = savedList(store, form.start);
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
      form.start(name, config);
    },
  };
}
