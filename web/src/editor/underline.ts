import type { Diagnostic } from "targetkit";

type Range = NonNullable<Diagnostic["range"]>;

/** What to underline of `range`. One that spans other problems would hide them, so it keeps to its first word. */
export function underlined(range: Range, diagnostics: readonly Diagnostic[], text: string): Range | undefined {
  const { start, end } = range;
  const innerStarts = diagnostics.flatMap(({ range: other }) =>
    other && start <= other.start && other.end <= end && other.end - other.start < end - start ? other.start : [],
  );
  if (innerStarts.length === 0) return range;
  const { length } = text.slice(start, Math.min(...innerStarts)).split(/\s/, 1)[0] ?? "";
  return length > 0 ? { start, end: start + length } : undefined;
}
