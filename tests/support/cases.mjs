import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.mjs";

/** The machine that the conformance cases were recorded on. */
export const systemTriple = "x86_64-pc-linux-gnu";

export const readJsonLines = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const cases = (suite) => readJsonLines(join(root, "tests/conformance", `${suite}.jsonl`));

/** Reference data that lies beside the checkout on some machines. */
export const sharedFile = (name) => join(root, "../shared", name);

/** For node:test's `skip`. */
export const withoutShared = !existsSync(sharedFile("check.mjs")) && "there is no ../shared folder";

const LOOSE = [
  "{'kind': 'llvm', 'mcpu': 'skylak', 'fast-math': True, 'host': None,}",
  'T.target({"kind": "cuda", /* A100 */ arch: "sm_81", "feature.x": T.bool(False)}) # a comment',
  "\ufeff tvm.target.Target('llvm -mattr=avx2,+fmaa -system-lib')\r\n",
  '{"kind": "cuda", "model": "é\\u00e9😀", "host": "llvm -mcpu=\'cortex a53\' -num_cores=0"}',
];

/** A case's input, as text. */
export const textOfCase = ({ input }) => (typeof input === "string" ? input : JSON.stringify(input));

/** Specs of every syntax, right and wrong, as text. */
export function specTexts() {
  return [...["resolve", "option-strings", "mistakes"].flatMap(cases).map(textOfCase), ...LOOSE];
}
