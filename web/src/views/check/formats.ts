import type { PrintOptions, Target, TargetSpec } from "targetkit";
import { formatJson } from "../../text.ts";

/** A Python dict with a line for each option. Strings are matched so that they are passed over whole. */
function overLines(dict: string): string {
  const open: string[] = [];
  const newLine = () => `\n${"    ".repeat(open.filter((bracket) => bracket === "{").length)}`;
  return dict.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|, |[{}[\]]/g, (token) => {
    if (token === "{" || token === "[") open.push(token);
    if (token === "}" || token === "]") open.pop();
    if (token === "{") return `{${newLine()}`;
    if (token === "}") return `${newLine()}}`;
    return token === ", " && open.at(-1) === "{" ? `,${newLine()}` : token;
  });
}

/** Each may throw `TargetError`, for a target that it cannot carry. */
export const FORMATS = {
  JSON: (target, options) => formatJson(target.toConfig(options)),
  // One expression, so that it pastes back into the editor too.
  Python: (target, options) => `tvm.target.Target(${overLines(target.toPython(options))})`,
  JavaScript(target, options) {
    // Escaped, so that a value cannot end a script element that the code is pasted into.
    const config = formatJson(target.toConfig(options)).replaceAll("<", "\\u003c");
    return `import { Target } from "targetkit";\n\nconst target = new Target(${config});`;
  },
  "Option string": (target, options) => target.toOptionString(options),
} satisfies Record<string, (target: Target, options: PrintOptions) => string>;

export type Format = keyof typeof FORMATS;

/** What TVM is given when the copied text is used. */
export const specIn = (format: Format, target: Target, options: PrintOptions): TargetSpec =>
  format === "Option string" ? target.toOptionString(options) : target.toConfig(options);
