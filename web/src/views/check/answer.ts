import { applyFixes, type Diagnostic, supportedReleases, type Target, type Validation } from "targetkit";
import type { Editor } from "../../editor/editor.ts";
import { resolveOptions, type State, tagOptions } from "../../state/state.ts";
import type { Store } from "../../state/store.ts";
import { nameList, targetName } from "../../text.ts";
import { button, type Child, fill, h } from "../../ui/dom.ts";
import { problemList } from "../../ui/problems.ts";
import { resolvedValues } from "../../ui/values.ts";
import { tally, Verdict } from "../../ui/verdict.ts";
import { releaseStrip } from "./releases.ts";

const describe = (target: Target) =>
  `Compiles for \`${targetName(target)}\`${target.host ? `, with \`${targetName(target.host)}\` as its host` : ""}.`;

function fixAllButton(editor: Editor, diagnostics: Diagnostic[]): Child {
  const { length } = diagnostics.filter(({ fix }) => fix?.safe);
  const apply = () => editor.edit({ from: 0, to: editor.text.length, insert: applyFixes(editor.text, diagnostics) });
  return length > 1 && h("div", { class: "fix-all" }, button("Apply the safe fixes", apply));
}

export function answerCard(store: Store, editor: Editor) {
  const verdict = new Verdict();
  const problems = h("div");
  const releases = releaseStrip((release) => store.go({ release }));
  const values = h("div");

  function showVerdict({ release }: State, { target, diagnostics }: Validation): void {
    const own = [...store.neededTags.keys()].filter((name) => !store.state.linkTags.has(name));
    const ownNote = own.length > 0 ? ` It uses your ${nameList(own)}.` : "";
    if (!target) {
      const headline = release ? `TVM ${release} refuses this target` : "Not a valid target";
      verdict.show("error", headline, `${tally(diagnostics)}.${ownNote}`);
      return;
    }
    const headline = release ? `TVM ${release} accepts this target` : "Valid target";
    const detail = describe(target) + ownNote;
    if (diagnostics.length > 0) verdict.show("warning", `${headline}, with ${tally(diagnostics)}`, detail);
    else verdict.show("ok", headline, detail);
  }

  return {
    element: h(
      "section",
      { class: "card answer", "aria-label": "Answer" },
      verdict.element,
      problems,
      releases.element,
      values,
    ),
    render(state: State, validation: Validation | undefined): void {
      const spec = state.spec.trim();
      const diagnostics = validation?.diagnostics ?? [];
      if (validation) showVerdict(state, validation);
      else verdict.show("info", "Nothing to check yet", "Type or paste a target, or try an example.");
      fill(
        problems,
        problemList(diagnostics, () => editor),
        fixAllButton(editor, diagnostics),
      );
      releases.element.hidden = !validation;
      releases.render(supportedReleases(spec, tagOptions(state)), state.release);
      fill(values, validation?.ok && resolvedValues(spec, resolveOptions(state)));
    },
  };
}
