import { Excerpt } from "../text/excerpt.js";
import { applyEdit, contains, type Edit, type Range } from "../text/range.js";
import { decodeBody, type Piece, type StringLiteral } from "./read-string.js";
import { asciiOnly, stringLiteral } from "./write-literal.js";

/** The edit between the quotes that are there, where its text needs no escape. */
function editInPlace(text: string, { pieces, excerpt }: StringLiteral, edit: Edit): Edit | undefined {
  const range = excerpt.locate(edit.range);
  const piece = pieces.find(({ body }) => contains(body, range));
  if (!piece || /[^ -~]|\\/.test(edit.text)) return undefined;
  const before = text.slice(piece.body.start, range.start);
  const after = text.slice(range.end, piece.body.end);
  const body = before + edit.text + after;
  if ((body + piece.quote).indexOf(piece.quote) < body.length) return undefined;
  // A backslash just before the edit could make an escape of its first characters.
  const isSame = decoded(piece, body) === decoded(piece, before) + edit.text + decoded(piece, after);
  return isSame && !before.endsWith("\\") ? { range, text: edit.text } : undefined;
}

function decoded(piece: Piece, body: string): string {
  const excerpt = new Excerpt(piece.body);
  decodeBody(piece, body, 0, excerpt);
  return excerpt.text;
}

/** The comments between adjacent literals, each with the line end that closes it. */
function commentsBetween(text: string, pieces: readonly Piece[]): string {
  const gaps = pieces.slice(1).map(({ range }, index) => text.slice(pieces[index]?.range.end, range.start));
  return gaps.filter((gap) => gap.includes("#")).join("");
}

/** Puts Python in place of `range`. A range in ASCII stays so, since its file may declare any encoding. */
export function replacement(text: string, range: Range, python: string): Edit {
  const isAscii = !/\P{ASCII}/u.test(text.slice(range.start, range.end));
  return { range, text: isAscii ? asciiOnly(python) : python };
}

/** Puts Python in place of a string, and keeps the comments inside it. */
export function replaceString(text: string, { pieces, excerpt }: StringLiteral, python: string): Edit {
  const edit = replacement(text, excerpt.whole, python);
  // In `else"llvm"` the quote alone ends the keyword.
  const space = /\w/.test(text.charAt(edit.range.start - 1)) && /^\w/.test(python) ? " " : "";
  return { ...edit, text: space + edit.text + commentsBetween(text, pieces) };
}

/** The edit of the Python `text` that makes `edit` in the literal's value. */
export function rewriteString(text: string, literal: StringLiteral, edit: Edit): Edit {
  const value = literal.excerpt.text;
  return editInPlace(text, literal, edit) ?? replaceString(text, literal, stringLiteral(applyEdit(value, edit)));
}
