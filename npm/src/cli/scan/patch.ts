import { relative, sep } from "node:path";
import { FILE_HEADERS_ONLY, formatPatch, structuredPatch } from "diff";
import { colorsFor } from "../report/terminal.js";
import { printable } from "../text/escape.js";

/** A unified diff that `git apply` takes. Only a terminal gets it escaped and in colour. */
export function printPatch(name: string, before: string, after: string): void {
  const path = relative("", name).replaceAll(sep, "/");
  const changes = structuredPatch(`a/${path}`, `b/${path}`, before, after, undefined, undefined, { context: 3 });
  const patch = formatPatch(changes, FILE_HEADERS_ONLY);
  process.stdout.write(process.stdout.isTTY ? patch.split(/\r?\n/).map(forTerminal).join("\n") : patch);
}

function forTerminal(line: string): string {
  const { cyan, green, red } = colorsFor(process.stdout);
  const paint = { "+": green, "-": red, "@": cyan }[line.charAt(0)] ?? String;
  return paint(line.split("\t").map(printable).join("\t"));
}
