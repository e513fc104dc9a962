// Workflow commands, which GitHub Actions shows as annotations.
import { relative, sep } from "node:path";
import { printable } from "../text/escape.js";
import type { Finding } from "./finding.js";
import type { Format } from "./format.js";
import type { Describe } from "./summary.js";
import { print } from "./terminal.js";
import { placeOf } from "./text-format.js";

const escapeData = (text: string) => printable(text).replace(/%/g, encodeURIComponent);
const escapeProperty = (text: string) => printable(text).replace(/[%:,]/g, encodeURIComponent);

// GitHub looks for the file from the repository's root, whatever the step's working directory.
const repositoryPath = (file: string) => relative(process.env.GITHUB_WORKSPACE ?? "", file).replaceAll(sep, "/");

function annotate(severity: string, properties: Record<string, string | number>, message: string): void {
  const list = Object.entries(properties).map(([name, value]) => `${name}=${escapeProperty(String(value))}`);
  print(`::${severity} ${list.join(",")}::${escapeData(message)}`);
}

function placeProperties({ source, range }: Finding): Record<string, string | number> {
  if (!source.origin.isFile) return {};
  const [start, end] = [source.position(range.start), source.position(range.end)];
  const lines = { file: repositoryPath(source.origin.name), line: start.line, endLine: end.line };
  // GitHub takes columns only for an annotation of one line.
  return start.line === end.line ? { ...lines, col: start.column, endColumn: end.column } : lines;
}

export function githubFormat(describe: Describe): Format {
  return {
    finding(finding) {
      const { severity, code, source, range, message, note } = finding;
      // The job's log shows the message alone, so it repeats the place.
      const text = `${placeOf(source, range)}: ${message}${note ? ` (${note})` : ""}`;
      annotate(severity, { title: `targetkit (${code})`, ...placeProperties(finding) }, text);
    },
    failure: (file, message) => annotate("error", { title: "targetkit", file: repositoryPath(file) }, message),
    end: (summary) => print(describe(summary)),
  };
}
