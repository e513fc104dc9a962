// The file that the command's `--tags` reads.
import { formatJson, messageOf } from "../text.ts";
import { type Tags, toTags } from "./tag-set.ts";

// More than browsers store for a page, so that whatever is exported can be imported.
const MAX_FILE_MEBIBYTES = 16;

export const writeTagsFile = (tags: Tags): string => `${formatJson(Object.fromEntries(tags))}\n`;

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is not UTF-8 text; save it with that encoding");
  }
}

function parse(text: string): unknown {
  if (!text.trim()) throw new Error("it is empty");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not JSON: ${messageOf(error)}`);
  }
}

/** Throws an error that says what is wrong with the file. */
export async function readTagsFile(file: File): Promise<Tags> {
  if (file.size > MAX_FILE_MEBIBYTES * 2 ** 20)
    throw new Error(`it is larger than the limit of ${MAX_FILE_MEBIBYTES} MiB`);
  const tags = toTags(parse(decode(await file.arrayBuffer())));
  if (tags.size === 0) throw new Error("it has no tags");
  return tags;
}
