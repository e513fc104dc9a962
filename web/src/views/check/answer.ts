import { applyFixes, type Diagnostic } from "targetkit";
import type { Editor } from "../../editor/editor.ts";
import { resolveOptions, type State } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";
import { nameList } from "../../text.ts";
import { button, type Child, fill, h } from "../../ui/dom.ts";
import { problemList } from "../../ui/problems.ts";
import { resolvedValues } from "../../ui/values.ts";
import { tally, Verdict } from "../../ui/verdict.ts";
import type { Findings } from "./findings.ts";
import { releaseStrip } from "./releases.ts";
import { summaryOf } from "./summary.ts";

function fixAllButton(editor: Editor, diagnostics: Diagnostic[]): Child {
  const { length } = diagnostics.filter(({ fix }) => fix?.safe);
  const apply = () => editor.edit({ from: 0, to: editor.text.length, insert: applyFixes(editor.text, diagnostics) });
  return length > 1 && h("div", { class: "fix-all" }, button("Apply the safe fixes", apply));
}

export function answerCards(store: Store, editor: Editor) {
  const verdict = new Verdict();
  const problems = h("div");
  const releases = releaseStrip((release) => store.go({ release }));
  const values = h("section", { class: "card resolved", "aria-label": "Values" });

  function showVerdict(state: State, { target, diagnostics }: Findings): void {
    const { release } = state;
    const own = [...store.neededTags.keys()].filter((name) => !state.linkTags.has(name));
    const ownNote = own.length > 0 ? ` It uses your ${nameList(own)}.` : "";
    if (!target) {
      const headline = release ? `TVM ${release} refuses this target` : "Not a valid target";
      verdict.show("error", headline, `${tally(diagnostics)}.${ownNote}`);
      return;
    }
    const headline = release ? `TVM ${release} accepts this target` : "Valid target";
    const detail = summaryOf(target, state.spec.trim(), resolveOptions(state)) + ownNote;
    if (diagnostics.length > 0) verdict.show("warning", `${headline}, with ${tally(diagnostics)}`, detail);
    else verdict.show("ok", headline, detail);
  }

  return {
    element: h(
      "div",
      { class: "stack answer" },
      h("section", { class: "card", "aria-label": "Answer" }, verdict.element, problems, releases.element),
      values,
    ),
    render(state: State, findings: Findings | undefined): void {
      const diagnostics = findings?.diagnostics ?? [];
      if (findings) showVerdict(state, findings);
      else verdict.show("info", "Nothing to check yet", "Type or paste a target, or try an example.");
      fill(
        problems,
        problemList(diagnostics, () => editor),
        fixAllButton(editor, diagnostics),
      );
      releases.element.hidden = !findings;
      releases.render(findings?.accepting ?? [], state.release, [...store.neededTags.keys()]);
      values.hidden = !findings?.target;
      fill(values, findings?.target && resolvedValues(state.spec.trim(), resolveOptions(state)));
    },
  };
}
