import { registerTags, type TargetConfig, TargetError } from "targetkit";
import { Failure } from "../failure.js";
import { printFindings } from "../report/text-format.js";
import { isObject, rangeAtPath } from "../text/json.js";
import { inputNamed, readSource } from "./read.js";
import { parseJsonFile } from "./spec-file.js";

/** Registers a JSON object of tags. They are laid over the built-in ones, as in the playground. */
export async function registerTagsFile(name: string): Promise<void> {
  const { source } = await readSource(inputNamed(name));
  const tags = parseJsonFile(source);
  const refusal = `cannot register the tags of ${source.origin.name}`;
  if (!isObject(tags)) throw new Failure(`${refusal}: it must hold a JSON object from each tag's name to its config`);
  try {
    registerTags(tags as Record<string, TargetConfig>, { override: true });
  } catch (error) {
    if (error instanceof RangeError) throw new Failure(`${refusal}: ${error.message}`);
    if (!(error instanceof TargetError)) throw error;
    printFindings(
      error.diagnostics.map((each) => ({
        ...each,
        source,
        range: rangeAtPath(source.text, each.path),
        fix: undefined,
      })),
    );
    throw new Failure(refusal);
  }
}
