import { expectArray, expectInteger, expectString, specRequest } from "./arguments.js";
import { call, callWithWarnings, type Reply, type Request } from "./bridge/call.js";
import type { Handle } from "./bridge/handle.js";
import { validateRequest } from "./bridge/resolve.js";
import type { PlainConfig, Release, ResolveOptions, TargetSpec } from "./config.js";
import { type Diagnostic, type Path, TargetError } from "./diagnostics.js";
import { RELEASES } from "./generated/constants.js";
import { Target, targetOf } from "./target.js";

export type Validation =
  | { ok: true; target: Target; diagnostics: Diagnostic[] }
  | { ok: false; target?: undefined; diagnostics: Diagnostic[] };

/** One resolved value. "assumed" is a value that TVM takes from the build machine. */
export interface Explanation {
  path: Path;
  value: unknown;
  origin: "input" | "tag" | "default" | "derived" | "assumed";
}

/** One value in which two targets differ. A side that lacks it is left out. */
export interface Difference {
  path: Path;
  a?: unknown;
  b?: unknown;
}

/** The options that matter where no target comes back. */
export type TagOptions = Pick<ResolveOptions, "tags">;

// A spec that cannot even be written down is a bad spec like any other.
function requestOrDiagnostics(spec: unknown, options: ResolveOptions | undefined): Request | Diagnostic[] {
  try {
    return specRequest(spec, options);
  } catch (error) {
    if (error instanceof TargetError) return [...error.diagnostics];
    throw error;
  }
}

/** Every problem with a spec, and its target unless one is an error. Never throws for a bad spec. */
export function validate(spec: unknown, options?: ResolveOptions): Validation {
  const request = requestOrDiagnostics(spec, options);
  const { value, diagnostics = [] }: Reply<Handle> = Array.isArray(request)
    ? { diagnostics: request }
    : validateRequest(request);
  return value ? { ok: true, target: targetOf(value), diagnostics } : { ok: false, diagnostics };
}

/**
 * Applies the safe fixes, or all of them, that do not overlap. Checking the result again may find
 * more to fix.
 */
export function applyFixes(text: string, diagnostics: readonly Diagnostic[], options?: { unsafe?: boolean }): string {
  expectString("text", text);
  const fixes = expectArray("diagnostics", diagnostics).flatMap(({ range, fix }) =>
    range && fix ? { ...range, ...fix } : [],
  );
  const places = fixes.map(({ start, end, safe }) => {
    if (
      expectInteger("a range's start", start) < 0 ||
      expectInteger("a range's end", end) < start ||
      end > text.length
    ) {
      throw new RangeError("a fix lies outside the text; pass the text that the diagnostics are for");
    }
    return { start, end, safe: safe === true };
  });
  let fixed = "";
  let copied = 0;
  for (const index of call("chooseFixes", { fixes: places, unsafe: options?.unsafe === true })) {
    const fix = fixes[index] as (typeof fixes)[number];
    fixed += text.slice(copied, fix.start) + fix.text;
    copied = fix.end;
  }
  return fixed + text.slice(copied);
}

/**
 * What the user wrote, as a config for current TVM, with no defaults added. The diagnostics say
 * what was dropped and what is still amiss. Throws `TargetError` if the spec does not resolve.
 */
export function migrate(spec: TargetSpec, options?: TagOptions): { config: PlainConfig; diagnostics: Diagnostic[] } {
  const { value, diagnostics } = callWithWarnings("migrate", specRequest(spec, { tags: options?.tags }));
  return { config: value, diagnostics };
}

/** The TVM releases that accept the spec as it is written, oldest first. None for a bad spec. */
export function supportedReleases(spec: TargetSpec, options?: Pick<ResolveOptions, "tags" | "host">): Release[] {
  const request = requestOrDiagnostics(spec, options);
  return Array.isArray(request) ? [] : call("supportedReleases", request);
}

/** Every release that the `tvm` option knows, oldest first. */
export function listReleases(): Release[] {
  return [...RELEASES];
}

/** Where each resolved value came from. Throws `TargetError`. */
export function explain(spec: TargetSpec, options?: ResolveOptions): Explanation[] {
  return call("explain", specRequest(spec, options));
}

/** The resolved values in which two specs differ. Throws `TargetError`. */
export function diff(a: TargetSpec, b: TargetSpec, options?: ResolveOptions): Difference[] {
  return call("diff", { target: new Target(a, options), other: new Target(b, options) });
}
