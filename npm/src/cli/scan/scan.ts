import { ExitCode } from "../failure.js";
import { fileNamed, readSource } from "../input/read.js";
import type { CheckingOptions } from "../options.js";
import { Recogniser } from "../python/recognise.js";
import type { CheckedTarget } from "../report/finding.js";
import type { Summary } from "../report/format.js";
import { Progress } from "../report/progress.js";
import { formatNamed, Report } from "../report/report.js";
import { describeScan } from "../report/summary.js";
import { print } from "../report/terminal.js";
import { Rules } from "../rules.js";
import type { Source } from "../text/source.js";
import { checkLog } from "./check-log.js";
import { checkPython } from "./check-python.js";
import { typeOfFile } from "./file-type.js";
import { type FoundFile, findFiles } from "./find-files.js";
import { fixSource, replaceFile } from "./fix.js";
import { printPatch } from "./patch.js";

export interface ScanOptions extends CheckingOptions {
  fix?: true;
  diff?: true;
  unsafeFixes?: true;
  exclude?: string[];
}

class Scan {
  readonly #rules: Rules;
  readonly #report: Report;
  readonly #recogniser = new Recogniser();
  readonly #progress = new Progress();
  #fileCount = 0;

  constructor(private readonly options: ScanOptions) {
    const describe = (summary: Summary) => describeScan(summary, options.diff ? "Would fix" : "Fixed");
    this.#rules = new Rules(options.tvm, options.ignore);
    this.#report = new Report(formatNamed(options.format, describe, options.diff ? process.stderr : process.stdout));
  }

  async run(paths: readonly string[]): Promise<ExitCode> {
    const report = this.#report;
    const files = findFiles(paths, this.options.exclude ?? [], (...failure) => report.addFailure(...failure));
    for (const [index, file] of files.entries()) {
      const status = `Scanning ${index + 1} of ${files.length}: ${file.name}`;
      this.#progress.show(status);
      await report.attempt(file.name, () =>
        this.#scanFile(file, status).catch((error) => {
          this.#progress.clear();
          throw error;
        }),
      );
    }
    this.#progress.clear();
    if (this.#fileCount + report.summary.failures === 0) {
      print("warning: there is no Python file or tuning log here that is not ignored", process.stderr);
    }
    report.summary.files = this.#fileCount;
    const code = report.end(this.options.strict === true);
    return code === ExitCode.clean && this.options.diff && report.summary.fixedFiles > 0 ? ExitCode.findings : code;
  }

  async #scanFile(file: FoundFile, status: string): Promise<void> {
    const type = await typeOfFile(file);
    if (!type) return;
    const { targets, broken } =
      type === "python"
        ? { targets: await this.#scanPython(file.name), broken: [] }
        : await checkLog(fileNamed(file.name), this.#rules, (lines) => this.#progress.show(`${status}:${lines}`));
    this.#fileCount++;
    if (type === "log" || targets.some(({ findings }) => findings.length > 0)) this.#progress.clear();
    for (const target of targets) this.#report.addTarget(target);
    for (const finding of broken) this.#report.addFinding(finding);
  }

  async #scanPython(name: string): Promise<readonly CheckedTarget[]> {
    const { fix, diff, unsafeFixes } = this.options;
    const check = (source: Source) => checkPython(source, this.#rules, this.#recogniser);
    const { source, mark } = await readSource(fileNamed(name));
    if (!fix && !diff) return check(source);

    const fixed = fixSource(source, check, unsafeFixes === true);
    if (fixed.fixedCount === 0) return fixed.targets;
    if (diff) {
      this.#progress.clear();
      printPatch(name, mark + source.text, mark + fixed.source.text);
    } else {
      replaceFile(name, mark + fixed.source.text);
    }
    this.#report.summary.fixedTargets += fixed.fixedCount;
    this.#report.summary.fixedFiles++;
    return fixed.targets;
  }
}

export function scan(paths: readonly string[], options: ScanOptions): Promise<ExitCode> {
  return new Scan(options).run(paths);
}
