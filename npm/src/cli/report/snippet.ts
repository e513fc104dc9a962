import { printable } from "../text/escape.js";
import type { Range } from "../text/range.js";
import type { Source } from "../text/source.js";
import { widthOf } from "./terminal.js";

/** A line of source as it is shown, and the cells of it to underline. */
export interface SnippetLine {
  readonly number: number;
  readonly text: string;
  readonly indent: number;
  readonly width: number;
}

// A log's record is a line of thousands of characters.
const MAX_CONTEXT = 60;
const MAX_MARKED = 200;
const MAX_LINES = 6;

const shown = (text: string) => printable(text.replaceAll("\t", "    "));
const headOf = (text: string, limit: number) =>
  text.length > limit ? `${text.slice(0, limit).replace(/\p{Cs}$/u, "")}...` : text;
const tailOf = (text: string, limit: number) =>
  text.length > limit ? `...${text.slice(-limit).replace(/^\p{Cs}/u, "")}` : text;

/** The lines that show `range`, or that show `replacement` in its place. */
export function snippetOf(source: Source, range: Range, replacement = source.slice(range)): SnippetLine[] {
  const before = tailOf(source.text.slice(source.lineAt(range.start).start, range.start), MAX_CONTEXT);
  const after = headOf(source.text.slice(range.end, source.lineAt(range.end).end), MAX_CONTEXT);
  const firstLine = source.position(range.start).line;
  const parts = replacement.split(/\r\n?|\n/, MAX_LINES + 1);
  return parts.map((part, index) => {
    const number = firstLine + index;
    if (index === MAX_LINES) return { number, text: "...", indent: 0, width: 0 };
    const marked = index === 0 ? part : part.trimStart();
    const lead = shown(index === 0 ? before : part.slice(0, part.length - marked.length));
    const middle = shown(headOf(marked, MAX_MARKED));
    const rest = index === parts.length - 1 ? shown(after) : "";
    return { number, text: lead + middle + rest, indent: widthOf(lead), width: widthOf(middle) };
  });
}
