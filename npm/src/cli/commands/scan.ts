import { Option } from "commander";
import { type ExitCode, Failure } from "../failure.js";
import { checkingOptions, collect } from "../options.js";
import type { ScanOptions } from "../scan/scan.js";
import type { CommandDefinition } from "./command.js";

async function run(paths: string[], options: ScanOptions): Promise<ExitCode> {
  if (options.diff && options.format !== "text") {
    throw new Failure(`--diff prints a patch, so it cannot be used with --format ${options.format}`);
  }
  if (options.unsafeFixes && !options.fix && !options.diff) throw new Failure("--unsafe-fixes needs --fix or --diff");
  // The other commands start sooner without the Python parser.
  const { scan } = await import("../scan/scan.js");
  return scan(paths.length > 0 ? paths : ["."], options);
}

export const scanCommand: CommandDefinition = {
  name: "scan",
  summary: "find, check and fix the targets in Python files and tuning logs",
  arguments: { "[path...]": "files and folders; without any, the current folder" },
  options: [
    new Option("--fix", "rewrite option strings as JSON strings, and apply the safe fixes"),
    new Option("--diff", "print what --fix would change, and write nothing"),
    new Option("--unsafe-fixes", "also apply the fixes that may change what was meant"),
    new Option("--exclude <pattern>", "skip what this .gitignore pattern matches; may be repeated").argParser(collect),
    ...checkingOptions(),
  ],
  examples: ["scan . --format github", "scan src --diff", "scan src --fix", "scan tuning.log --tvm 0.19"],
  run,
};
