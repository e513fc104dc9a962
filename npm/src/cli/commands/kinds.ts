import { getKind, type KindDescription, listKinds, type OptionDefinition, validate } from "targetkit";
import { ExitCode } from "../failure.js";
import { argumentSpec } from "../input/spec.js";
import { formatOption } from "../options.js";
import { printTable } from "../report/table.js";
import { print } from "../report/terminal.js";
import { printableJson } from "../text/escape.js";
import type { CommandDefinition } from "./command.js";
import { printDiagnostics } from "./resolve-argument.js";

type Format = "text" | "json";

function releasesOf({ since, until }: Pick<OptionDefinition, "since" | "until">): string {
  if (since === undefined) return "";
  return `${since} to ${until ?? "main"}`;
}

function printKinds(format: Format): void {
  const kinds = listKinds({ retired: true }).flatMap((name) => getKind(name) ?? []);
  const rowOf = (kind: KindDescription) => [
    kind.name,
    String(kind.deviceType),
    kind.defaultKeys.join(", "),
    releasesOf(kind),
  ];
  if (format === "json") print(printableJson(kinds));
  else printTable(["KIND", "DEVICE TYPE", "KEYS", "TVM"], kinds.map(rowOf));
}

function printKind(kind: KindDescription, format: Format): void {
  const rowOf = ([name, option]: [string, OptionDefinition]) => [
    name,
    option.type,
    JSON.stringify(option.default) ?? "",
    releasesOf(option),
    option.description ?? "",
  ];
  if (format === "json") print(printableJson(kind));
  else printTable(["OPTION", "TYPE", "DEFAULT", "TVM", "DESCRIPTION"], Object.entries(kind.options).map(rowOf));
}

function run(name: string | undefined, { format }: { format: Format }): ExitCode {
  if (name === undefined) {
    printKinds(format);
    return ExitCode.clean;
  }
  const kind = getKind(name);
  if (kind) printKind(kind, format);
  else printDiagnostics(argumentSpec(name, "<kind>"), validate({ kind: name }).diagnostics);
  return kind ? ExitCode.clean : ExitCode.findings;
}

export const kindsCommand: CommandDefinition = {
  name: "kinds",
  summary: "list the kinds, or one kind's options",
  arguments: { "[kind]": "the kind whose options to list" },
  options: [formatOption("text", "json")],
  examples: ["kinds", "kinds cuda"],
  run,
};
