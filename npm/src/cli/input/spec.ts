import type { Diagnostic } from "targetkit";
import type { Finding } from "../report/finding.js";
import { Excerpt } from "../text/excerpt.js";
import type { Edit, Range } from "../text/range.js";
import { Source } from "../text/source.js";

/** A spec, and the place where the user wrote it. */
export interface Spec {
  readonly source: Source;
  readonly excerpt: Excerpt;
  /** The edit of the source that makes an edit of the spec, if there is one. */
  readonly rewrite?: (edit: Edit) => Edit | undefined;
}

/** The spec that stands in `range` as it is, less the blanks around it. */
export function plainSpec(source: Source, range: Range): Spec {
  const text = source.slice(range);
  const trimmed = text.trim();
  const excerpt = Excerpt.verbatim(trimmed, range.start + text.indexOf(trimmed));
  return { source, excerpt, rewrite: (edit) => ({ ...edit, range: excerpt.locate(edit.range) }) };
}

export function argumentSpec(text: string, name = "<spec>"): Spec {
  return plainSpec(new Source({ name, isFile: false }, text), { start: 0, end: text.length });
}

/** A diagnostic about the spec's text, moved to the source. */
export function findingOf({ source, excerpt, rewrite }: Spec, { range, fix, ...rest }: Diagnostic): Finding {
  const edit = range && fix && rewrite?.({ range, text: fix.text });
  return {
    ...rest,
    source,
    range: range ? excerpt.locate(range) : excerpt.whole,
    fix: edit && fix && { ...edit, safe: fix.safe },
  };
}
