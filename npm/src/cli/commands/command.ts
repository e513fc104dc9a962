import type { Command, Option } from "commander";
import type { ExitCode } from "../failure.js";
import { registerTagsFile } from "../input/tags-file.js";
import { collect } from "../options.js";

export interface CommandDefinition {
  name: string;
  summary: string;
  /** Each argument's syntax, and what it is. */
  arguments: Record<string, string>;
  options: Option[];
  examples: string[];
  /** Takes the arguments, and then the options. */
  run(...parameters: never[]): ExitCode | Promise<ExitCode>;
}

export const SPEC = "a tag, a kind, JSON or an option string, in quotes";

export function examplesHelp(examples: readonly string[]): string {
  return ["\nExamples:", ...examples.map((example) => `  targetkit ${example}`)].join("\n");
}

export function addCommand(program: Command, definition: CommandDefinition): void {
  const command = program.command(definition.name).description(definition.summary);
  for (const [syntax, description] of Object.entries(definition.arguments)) command.argument(syntax, description);
  for (const option of definition.options) command.addOption(option);
  command
    .option("--tags <file>", "first register this JSON object of tags; may be repeated", collect)
    .addHelpText("after", examplesHelp(definition.examples))
    .action(async (...parameters) => {
      for (const file of command.opts<{ tags?: string[] }>().tags ?? []) await registerTagsFile(file);
      const code = await definition.run(...(parameters as never[]));
      process.exitCode ??= code;
    });
}
