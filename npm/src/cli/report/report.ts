import { ExitCode, Failure } from "../failure.js";
import type { CheckedTarget, Finding } from "./finding.js";
import type { Format, Summary } from "./format.js";
import { githubFormat } from "./github-format.js";
import { jsonFormat } from "./json-format.js";
import type { Describe } from "./summary.js";
import { printError } from "./terminal.js";
import { textFormat } from "./text-format.js";

export const FORMAT_NAMES = ["text", "json", "github"] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export function formatNamed(
  name: FormatName,
  describe: Describe,
  textStream = process.stdout as NodeJS.WriteStream,
): Format {
  if (name === "json") return jsonFormat();
  return name === "github" ? githubFormat(describe) : textFormat(textStream, describe);
}

/** Counts what a run of `check` or `scan` finds, as a format prints it. */
export class Report {
  readonly summary: Summary = {
    targets: 0,
    errors: 0,
    warnings: 0,
    failures: 0,
    fixable: 0,
    unsafelyFixable: 0,
    fixedTargets: 0,
    fixedFiles: 0,
  };

  constructor(private readonly format: Format) {}

  addTarget(target: CheckedTarget): void {
    this.summary.targets++;
    this.format.target?.(target);
    for (const finding of target.findings) this.addFinding(finding);
  }

  addFinding(finding: Finding): void {
    this.summary[finding.severity === "error" ? "errors" : "warnings"]++;
    if (finding.fix) this.summary[finding.fix.safe ? "fixable" : "unsafelyFixable"]++;
    this.format.finding(finding);
  }

  addFailure(file: string, { message }: Failure): void {
    this.summary.failures++;
    printError(message);
    this.format.failure?.(file, message);
  }

  /** A file that cannot be read or written is reported, and the run goes on. */
  async attempt(file: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.addFailure(file, error);
    }
  }

  end(isStrict: boolean): ExitCode {
    const { errors, warnings, failures } = this.summary;
    this.format.end(this.summary);
    if (failures > 0) return ExitCode.failure;
    return errors > 0 || (isStrict && warnings > 0) ? ExitCode.findings : ExitCode.clean;
  }
}
