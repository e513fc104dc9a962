// The options that several commands share.
import { InvalidArgumentError, Option } from "commander";
import { listReleases, type ReleaseName, validate } from "targetkit";
import { FINDING_CODES, isCode } from "./report/codes.js";
import type { FindingCode } from "./report/finding.js";
import { FORMAT_NAMES, type FormatName } from "./report/report.js";
import type { ReleaseChoice } from "./rules.js";

export const collect = (value: string, earlier: readonly string[] = []) => [...earlier, value];

function parseRelease(name: string): ReleaseChoice {
  if (name === "any") return name;
  try {
    validate("llvm", { tvm: name as ReleaseName });
    return name as ReleaseName;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const releases = listReleases();
    throw new InvalidArgumentError(`Give ${releases[0]} to ${releases.at(-2)}, latest, main or any.`);
  }
}

function parseCodes(list: string, earlier: readonly FindingCode[] = []): FindingCode[] {
  const codes = list.split(",").map((name) => name.trim());
  if (codes.every(isCode)) return [...earlier, ...codes];
  throw new InvalidArgumentError(`The codes are ${FINDING_CODES.join(", ")}.`);
}

export function releaseOption(fallback: ReleaseChoice): Option {
  return new Option("--tvm <release>", "accept what this TVM accepts: a version, latest, main or any")
    .argParser(parseRelease)
    .default(fallback);
}

/** The first format is the default. */
export function formatOption(...formats: readonly string[]): Option {
  return new Option("--format <format>", "what to print").choices(formats).default(formats[0]);
}

export interface CheckingOptions {
  tvm: ReleaseChoice;
  format: FormatName;
  ignore?: FindingCode[];
  strict?: true;
}

export function checkingOptions(): Option[] {
  return [
    releaseOption("latest"),
    formatOption(...FORMAT_NAMES),
    new Option("--ignore <code>", "leave out a diagnostic; repeat it, or use commas").argParser(parseCodes),
    new Option("--strict", "exit with 1 for warnings too"),
  ];
}
