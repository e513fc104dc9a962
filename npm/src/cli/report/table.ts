import { printable } from "../text/escape.js";
import { colorsFor, print, widthOf } from "./terminal.js";

// One long value must not push every other row's next column off the screen.
const MAX_PADDED_WIDTH = 48;

export function printTable(headings: readonly string[], rows: readonly (readonly string[])[]): void {
  const cells = [headings, ...rows].map((row) => row.map(printable));
  const widths = headings.map((_, column) =>
    cells.reduce((widest, row) => Math.min(MAX_PADDED_WIDTH, Math.max(widest, widthOf(row[column] ?? ""))), 0),
  );
  const pad = (cell: string, column: number) => cell + " ".repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell)));
  const [head = "", ...body] = cells.map((row) => row.map(pad).join("  ").trimEnd());
  print([colorsFor(process.stdout).bold(head), ...body].join("\n"));
}
