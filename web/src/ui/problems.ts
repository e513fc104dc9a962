import type { Diagnostic } from "targetkit";
import type { Editor } from "../editor/editor.ts";
import { fixesFor } from "../editor/fixes.ts";
import { button, type Child, h, hiddenText, sentence } from "./dom.ts";
import { icon } from "./icons.ts";

function problem(diagnostic: Diagnostic, editor: Editor | undefined, actions: Child): HTMLElement {
  const { severity, message, code } = diagnostic;
  const fixes =
    editor &&
    fixesFor(diagnostic).map(({ label, change }) => button(label, () => editor.edit(change), { class: "button fix" }));
  return h(
    "li",
    { class: `problem ${severity}` },
    icon(severity),
    h("p", {}, hiddenText(`${severity}: `), sentence(message)),
    h("div", { class: "row" }, fixes, actions, h("span", { class: "problem-code" }, code)),
  );
}

/** The diagnostics, errors first, with buttons that fix each in the editor that it is about. */
export function problemList(
  diagnostics: readonly Diagnostic[],
  editorOf: (diagnostic: Diagnostic) => Editor | undefined = () => undefined,
  actionsFor: (diagnostic: Diagnostic) => Child = () => undefined,
): Child {
  const items = diagnostics
    .toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"))
    .map((diagnostic) => problem(diagnostic, editorOf(diagnostic), actionsFor(diagnostic)));
  return items.length > 0 && h("ul", { class: "problems", "aria-label": "Problems" }, items);
}
