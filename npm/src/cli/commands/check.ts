import { Option } from "commander";
import { type ExitCode, Failure } from "../failure.js";
import { inputNamed, readSource } from "../input/read.js";
import { argumentSpec } from "../input/spec.js";
import { specsInFile } from "../input/spec-file.js";
import { type CheckingOptions, checkingOptions, collect } from "../options.js";
import { formatNamed, Report } from "../report/report.js";
import { describeCounts } from "../report/summary.js";
import { Rules } from "../rules.js";
import { type CommandDefinition, SPEC } from "./command.js";

async function checkFile(name: string, rules: Rules, report: Report): Promise<void> {
  const { source } = await readSource(inputNamed(name));
  const before = report.summary.targets;
  for (const spec of specsInFile(source)) report.addTarget(rules.check(spec));
  // An empty file often means that the step which writes it has failed.
  if (report.summary.targets === before) throw new Failure(`${source.origin.name} holds no spec`);
}

async function run(texts: string[], options: CheckingOptions & { file?: string[] }): Promise<ExitCode> {
  const files = options.file ?? [];
  if (texts.length + files.length === 0) throw new Failure("there is nothing to check; give a spec, or --file");
  const rules = new Rules(options.tvm, options.ignore);
  const report = new Report(formatNamed(options.format, describeCounts));
  for (const [index, text] of texts.entries()) {
    report.addTarget(rules.check(argumentSpec(text, texts.length > 1 ? `<spec ${index + 1}>` : undefined)));
  }
  for (const name of files) await report.attempt(name, () => checkFile(name, rules, report));
  return report.end(options.strict === true);
}

export const checkCommand: CommandDefinition = {
  name: "check",
  summary: "check that TVM loads each spec",
  arguments: { "[spec...]": `${SPEC}; never a path` },
  options: [
    new Option("--file <file>", "read one spec, a JSON array of them, or one a line; - is stdin").argParser(collect),
    ...checkingOptions(),
  ],
  examples: [
    `check nvidia/nvidia-a100 '{"kind": "cuda", "arch": "sm_80"}'`,
    'check --tvm 0.19 "llvm -mcpu=skylake"',
    "check --file targets.json --strict",
  ],
  run,
};
