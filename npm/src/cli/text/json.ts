// Positions in JSON that JSON.parse has accepted. The library must get a spec's own text: a parsed
// value has lost its duplicate keys, and the difference between 512 and 512.0.
import { Excerpt } from "./excerpt.js";
import type { Range } from "./range.js";

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined if the text is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at + 1;
}

/** The items of the array that opens at `start`, or the keys and values of the object, in turn. */
export function childRanges(text: string, start: number): Range[] {
  const children: Range[] = [];
  const token = /[^\s,:[\]{}"]+|[[\]{}"]/g;
  token.lastIndex = start + 1;
  let depth = 0;
  let childStart = start;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    if (depth === 0) childStart = match.index;
    if (match[0] === '"') token.lastIndex = endOfString(text, match.index);
    else if (match[0] === "[" || match[0] === "{") depth++;
    else if (match[0] === "]" || match[0] === "}") depth--;
    if (depth < 0) break;
    if (depth === 0) children.push({ start: childStart, end: token.lastIndex });
  }
  return children;
}

function memberRange(text: string, start: number, name: string): Range | undefined {
  const children = childRanges(text, start);
  const isKey = (range: Range, index: number) =>
    index % 2 === 0 && JSON.parse(text.slice(range.start, range.end)) === name;
  const index = children.findLastIndex(isKey);
  return index < 0 ? undefined : children[index + 1];
}

/** The value at `path`, or the innermost one on the way that exists. */
export function rangeAtPath(text: string, path: readonly (string | number)[]): Range {
  let range: Range = { start: text.length - text.trimStart().length, end: text.trimEnd().length };
  for (const step of path) {
    if (text[range.start] !== (typeof step === "number" ? "[" : "{")) break;
    const child =
      typeof step === "number" ? childRanges(text, range.start)[step] : memberRange(text, range.start, step);
    if (!child) break;
    range = child;
  }
  return range;
}

/** The spec that a JSON value stands for: a string's content, or else the JSON itself. */
export function specOfJson(text: string, range: Range): Excerpt {
  const json = text.slice(range.start, range.end);
  if (!json.startsWith('"')) return Excerpt.verbatim(json, range.start);
  const excerpt = new Excerpt(range);
  excerpt.decode(json.slice(1, -1), range.start + 1, /\\u.{4}|\\./g, (sequence) => JSON.parse(`"${sequence}"`));
  return excerpt;
}
