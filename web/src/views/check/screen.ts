import { Editor } from "../../editor/editor.ts";
import { SPEC_EXAMPLES } from "../../examples.ts";
import type { Store } from "../../state/store.ts";
import { button, h } from "../../ui/dom.ts";
import type { StartDraft } from "../my-tags/screen.ts";
import type { Screen } from "../view.ts";
import { answerCards } from "./answer.ts";
import { copyCard } from "./copy.ts";
import { deviceCard } from "./device.ts";
import { findingsFor } from "./findings.ts";

export function checkScreen(store: Store, startDraft: StartDraft): Screen {
  const editor = new Editor({
    label: "Target",
    placeholder: "A tag, a kind, JSON, a Python dict or an option string",
    linkTags: () => store.state.linkTags,
    onEdit: (spec, isFix) => store.edit({ spec }, isFix),
  });
  const examples = Object.entries(SPEC_EXAMPLES).map(([name, spec]) => ({
    spec,
    element: button(name, () => store.go({ spec, release: undefined }), { class: "button chip" }),
  }));
  const saveAsTag = button("Save as a tag", () => startDraft("", store.state.spec), { class: "button quiet" });
  const answer = answerCards(store, editor);
  const copy = copyCard();
  const device = deviceCard(store);

  const input = h(
    "section",
    { class: "card input" },
    h("div", { class: "card-head" }, h("h2", {}, "Target"), saveAsTag),
    editor.element,
    h(
      "div",
      { class: "examples row", role: "group", "aria-label": "Examples" },
      h("span", { class: "hint" }, "Try"),
      examples.map(({ element }) => element),
    ),
  );

  return {
    name: "Check",
    heading: "Check a TVM target",
    lead: "See what it resolves to, what is wrong with it, and which releases accept it.",
    element: h(
      "div",
      { class: "columns check" },
      input,
      answer.element,
      h("div", { class: "stack" }, copy.element, device.element),
    ),
    render(state) {
      const findings = findingsFor(state);
      editor.show(state.spec, findings?.diagnostics ?? []);
      for (const { spec, element } of examples) element.ariaCurrent = spec === state.spec ? "true" : null;
      answer.render(state, findings);
      copy.render(findings?.resolved, state.release);
      device.render(findings?.resolved);
    },
  };
}
