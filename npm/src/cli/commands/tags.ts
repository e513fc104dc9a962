import { describeTag, getTagConfig, listTagNames, searchTags, Target } from "targetkit";
import { ExitCode } from "../failure.js";
import { formatOption } from "../options.js";
import { printTable } from "../report/table.js";
import { print, printError } from "../report/terminal.js";
import { printableJson } from "../text/escape.js";
import type { CommandDefinition } from "./command.js";

function rowOf(name: string): string[] {
  const { kind, attrs } = new Target(name);
  const { source = "", note = "" } = describeTag(name) ?? {};
  return [name, kind, String(attrs.arch ?? attrs.mcpu ?? ""), source, note];
}

function run(words: string[], { format }: { format: "text" | "json" }): ExitCode {
  const query = words.join(" ");
  const names = words.length === 0 ? listTagNames() : searchTags(query);
  if (format === "json") {
    print(printableJson(names.map((name) => ({ name, ...describeTag(name), config: getTagConfig(name) }))));
  } else if (names.length > 0) {
    printTable(["TAG", "KIND", "CHIP", "FROM", "NOTE"], names.map(rowOf));
  }
  if (format === "text" && names.some((name) => describeTag(name)?.source === "targetkit")) {
    print("note: TVM lacks the tags from targetkit; `targetkit migrate TAG` writes one out for it", process.stderr);
  }
  if (names.length > 0) return ExitCode.clean;
  printError(`no tag matches \`${query}\`; try a product, a board or an architecture`);
  return ExitCode.findings;
}

export const tagsCommand: CommandDefinition = {
  name: "tags",
  summary: "list or search the tags",
  arguments: { "[query...]": "a product, a board or an architecture" },
  options: [formatOption("text", "json")],
  examples: ["tags rtx 4090", "tags sm_89 --format json"],
  run,
};
