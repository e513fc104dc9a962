import { type Diagnostic, type ReleaseName, validate } from "targetkit";
import { findingOf, type Spec } from "./input/spec.js";
import type { CheckedTarget, FindingCode } from "./report/finding.js";

export type ReleaseChoice = ReleaseName | "any";

/** The library's `tvm` option. */
export const releaseOf = (choice: ReleaseChoice) => (choice === "any" ? undefined : choice);

/** What `check` and `scan` hold a target to. */
export class Rules {
  constructor(
    private readonly release: ReleaseChoice,
    private readonly ignored: readonly FindingCode[] = [],
  ) {}

  reports(code: FindingCode): boolean {
    return !this.ignored.includes(code);
  }

  diagnose(text: string): Diagnostic[] {
    return validate(text, { tvm: releaseOf(this.release) }).diagnostics.filter(({ code }) => this.reports(code));
  }

  check(spec: Spec): CheckedTarget {
    const { text, whole } = spec.excerpt;
    const findings = this.diagnose(text).map((diagnostic) => findingOf(spec, diagnostic));
    return { source: spec.source, range: whole, spec: text, findings };
  }
}
