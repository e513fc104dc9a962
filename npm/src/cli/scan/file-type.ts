import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { Failure, fileFailure } from "../failure.js";
import type { FoundFile } from "./find-files.js";
import { isSurelyRecord } from "./log-record.js";

// Room for many records, since the first ones may be broken.
const HEAD_BYTES = 256 * 1024;

async function headOf(name: string): Promise<string> {
  try {
    // Without its NULs a log in UTF-16 is known for one, and so is refused by name rather than passed over.
    return (await text(createReadStream(name, { end: HEAD_BYTES }))).replace(/[\0\ufffd]/g, "");
  } catch (error) {
    throw fileFailure("read", name, error);
  }
}

/** Undefined for a file in a folder that has nothing to do with TVM, such as a build's log. */
export async function typeOfFile({ name, isNamed }: FoundFile): Promise<"python" | "log" | undefined> {
  if (/\.py[iw]?$/i.test(name)) return "python";
  const head = await headOf(name);
  if (head.split(/[\r\n]/).some((line) => /^\s*[[{]/.test(line) && isSurelyRecord(line.trim()))) return "log";
  if (!isNamed) return undefined;
  if (/^#!.*python/.test(head)) return "python";
  if (/\.log$/i.test(name) || head.trim() === "" || /^\s*\{"(i|input)":/m.test(head)) return "log";
  throw new Failure(
    `cannot scan ${name}: it is neither Python nor a tuning log; for a file of specs, use check --file`,
  );
}
