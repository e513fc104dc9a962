import { getKind, validate } from "targetkit";
import type { Store } from "../../state/store.ts";
import { BUILT_IN_TAGS } from "../../state/tag-registry.ts";
import { type Child, h } from "../../ui/dom.ts";
import { tally } from "../../ui/verdict.ts";

const mark = (text: string, tone = "") => h("span", { class: `badge ${tone}` }, text);

/** What sets a saved tag apart, as badges. */
export function marksOf(name: string, { saved, state }: Store): Child {
  const warnings = saved.refused.has(name) ? "" : tally(validate({ tag: name }).diagnostics);
  const marks = [
    state.linkTags.has(name) && mark("hidden by this link's tag", "warning"),
    BUILT_IN_TAGS.has(name) && mark("overrides a built-in tag"),
    getKind(name) && mark("hides a kind"),
    warnings && mark(warnings, "warning"),
  ];
  return marks.some(Boolean) && h("p", { class: "row marks" }, marks);
}
