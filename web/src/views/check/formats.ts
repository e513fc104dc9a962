import type { PrintOptions, Target } from "targetkit";
import { formatJson } from "../../text.ts";

/** Each may throw `TargetError`, for a target that it cannot carry. */
export const FORMATS = {
  JSON: (target, options) => formatJson(target.toConfig(options)),
  Python: (target, options) => `import tvm\n\ntarget = tvm.target.Target(${target.toPython(options)})`,
  JavaScript(target, options) {
    // Escaped, so that a value cannot end a script element that the code is pasted into.
    const config = formatJson(target.toConfig(options)).replaceAll("<", "\\u003c");
    return `import { Target } from "targetkit";\n\nconst target = new Target(${config});`;
  },
  "Option string": (target, options) => target.toOptionString(options),
} satisfies Record<string, (target: Target, options: PrintOptions) => string>;

export type Format = keyof typeof FORMATS;
