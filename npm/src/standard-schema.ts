import { validate } from "./analysis.js";
import type { TargetSpec } from "./config.js";
import type { Path } from "./diagnostics.js";
import type { Target } from "./target.js";

/** The shape that https://standardschema.dev asks of a validator. */
export interface TargetSchema {
  readonly "~standard": {
    readonly version: 1;
    readonly vendor: "targetkit";
    readonly validate: (
      value: unknown,
    ) =>
      | { readonly value: Target; readonly issues?: undefined }
      | { readonly issues: readonly { message: string; path: Path }[] };
    readonly types?: { readonly input: TargetSpec; readonly output: Target } | undefined;
  };
}

/** A Standard Schema: spec in, Target out. Warnings are not issues. */
export const targetSchema: TargetSchema = {
  "~standard": {
    version: 1,
    vendor: "targetkit",
    validate(value) {
      const { target, diagnostics } = validate(value);
      if (target) return { value: target };
      return {
        issues: diagnostics
          .filter(({ severity }) => severity === "error")
          .map(({ message, path }) => ({ message, path })),
      };
    },
  },
};
