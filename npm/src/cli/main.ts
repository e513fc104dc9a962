#!/usr/bin/env node
import { inspect } from "node:util";
import { CommanderError } from "commander";
import { ExitCode, Failure, fileFailure } from "./failure.js";
import { createProgram } from "./program.js";
import { print, printError } from "./report/terminal.js";
import { printableLines } from "./text/escape.js";

// After `| head` has gone, the work is still finished, so that the fixes and the exit code are whole.
process.stderr.on("error", () => {});
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE" || process.exitCode === ExitCode.failure) return;
  printError(fileFailure("write", "the output", error).message);
  process.exitCode = ExitCode.failure;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof Failure) printError(error.message);
  else if (!(error instanceof CommanderError))
    print(`internal error: ${printableLines(inspect(error))}`, process.stderr);
  // Node's own code for a crash is 1, which would pass for a verdict on the targets.
  if (!(error instanceof CommanderError) || error.exitCode !== 0) process.exitCode = ExitCode.failure;
}
