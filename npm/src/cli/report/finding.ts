import type { DiagnosticCode, Path } from "targetkit";
import type { Edit, Range } from "../text/range.js";
import type { Source } from "../text/source.js";

export type FindingCode = DiagnosticCode | "broken-record";

/** A diagnostic whose range and fix are those of the source that the user sees. */
export interface Finding {
  readonly code: FindingCode;
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly source: Source;
  readonly range: Range;
  readonly path?: Path;
  readonly suggestions?: readonly string[];
  readonly fix?: (Edit & { readonly safe: boolean }) | undefined;
  readonly note?: string | undefined;
}

/** A target that was found, and what is wrong with it. */
export interface CheckedTarget {
  readonly source: Source;
  readonly range: Range;
  /** Undefined for a string that is built at run time. */
  readonly spec: string | undefined;
  /** For a log, how many of its records have this target. */
  readonly records?: number;
  readonly findings: readonly Finding[];
}
