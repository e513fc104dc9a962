// The file that the command's `--tags` reads.
import { formatJson, messageOf, nameList } from "../text.ts";
import { isJsonObject, type Tags, toTags } from "./tag-set.ts";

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

/** Tells how to mend the two files that are most often taken for a file of tags. */
function checkShape(json: unknown): void {
  if (!isJsonObject(json)) return;
  const shape = '`{"lab/cpu": {"kind": "llvm"}}`';
  if (typeof json.kind === "string" || typeof json.tag === "string")
    throw new Error(`it is one config, with no name; put it under its tag's name, as in ${shape}`);
  if (typeof json.version === "number" && isJsonObject(json.tags))
    throw new Error(`it is in the browser's storage format; keep only the object under \`tags\`, as in ${shape}`);
}

/** The names that a valid JSON object repeats. `JSON.parse` keeps the last of each without a word. */
function repeatedNames(text: string): Set<string> {
  const [seen, repeated] = [new Set<string>(), new Set<string>()];
  let depth = 0;
  for (const [token, string, colon] of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g)) {
    if (!string) depth += token === "{" ? 1 : -1;
    else if (colon && depth === 1) {
      const name: string = JSON.parse(string);
      (seen.has(name) ? repeated : seen).add(name);
    }
  }
  return repeated;
}

/** Throws an error that says what is wrong with the file. */
export async function readTagsFile(file: File): Promise<Tags> {
  if (file.size > MAX_FILE_MEBIBYTES * 2 ** 20)
    throw new Error(`it is larger than the limit of ${MAX_FILE_MEBIBYTES} MiB`);
  const text = decode(await file.arrayBuffer());
  const json = parse(text);
  checkShape(json);
  const tags = toTags(json);
  const repeated = repeatedNames(text);
  if (repeated.size > 0) throw new Error(`it has ${nameList(repeated)} more than once; give each tag its own name`);
  if (tags.size === 0) throw new Error("it has no tags");
  return tags;
}
