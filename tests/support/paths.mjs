import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");

/** An empty folder outside the checkout, removed when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "targetkit-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
