import { migrate, validate } from "targetkit";
import { ExitCode } from "../failure.js";
import { argumentSpec } from "../input/spec.js";
import { formatOption } from "../options.js";
import { pythonLiteral } from "../python/write-literal.js";
import { print } from "../report/terminal.js";
import { printableJson } from "../text/escape.js";
import { type CommandDefinition, SPEC } from "./command.js";
import { printDiagnostics } from "./resolve-argument.js";

function run(text: string, { format }: { format: "json" | "python" }): ExitCode {
  const spec = argumentSpec(text);
  const validation = validate(spec.excerpt.text);
  if (!validation.ok) {
    printDiagnostics(spec, validation.diagnostics);
    return ExitCode.findings;
  }
  const { config, diagnostics } = migrate(spec.excerpt.text);
  printDiagnostics(spec, diagnostics);
  print(format === "python" ? pythonLiteral(config) : printableJson(config));
  return ExitCode.clean;
}

export const migrateCommand: CommandDefinition = {
  name: "migrate",
  summary: "print a spec as a config for current TVM, with no defaults added",
  arguments: { "<spec>": SPEC },
  options: [formatOption("json", "python")],
  examples: ['migrate "llvm -target=aarch64-linux-gnu -mattr=+neon"', 'migrate "cuda -arch=sm_80" --format python'],
  run,
};
