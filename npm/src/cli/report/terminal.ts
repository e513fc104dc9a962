import picocolors from "picocolors";
import { printable } from "../text/escape.js";

export type Colors = ReturnType<typeof picocolors.createColors>;

/** Decided for each stream, since one of them is often a pipe. */
export function colorsFor(stream: NodeJS.WriteStream): Colors {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isWanted = FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb";
  return picocolors.createColors(isWanted && !NO_COLOR);
}

export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${text}\n`);
}

export function printError(message: string): void {
  const { bold, red } = colorsFor(process.stderr);
  print(`${bold(red("error"))}: ${printable(message)}`, process.stderr);
}

const WIDE = /[\p{sc=Han}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u30ff\uff01-\uff60]/gu;

/** How many cells of a terminal the text takes. */
export function widthOf(text: string): number {
  return Array.from(text.replace(/\p{M}/gu, "").replace(WIDE, "  ")).length;
}
