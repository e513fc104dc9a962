import { type Diagnostic, type Release, supportedReleases, type Target } from "targetkit";
import { resolveOptions, type State, tagOptions } from "../../state/state.ts";
import { pathText } from "../../text.ts";
import { validateTrimmed } from "../../trimmed.ts";

/** What the library says of the editor's spec. */
export interface Findings {
  /** Undefined if there are errors, those of the picked release included. */
  target: Target | undefined;
  /** What the spec resolves to, even if the picked release refuses the way it is written. */
  resolved: Target | undefined;
  diagnostics: Diagnostic[];
  accepting: Release[];
}

const subjectOf = ({ code, path }: Diagnostic) => `${code} ${pathText(path)}`;

/** The library says why TVM refuses a spec only when it is asked about one release. */
function whyNoneAccepts(state: State, known: Diagnostic[]): Diagnostic[] {
  const subjects = new Set(known.map(subjectOf));
  return (validateTrimmed(state.spec, { ...tagOptions(state), tvm: "main" })?.diagnostics ?? [])
    .filter((each) => !subjects.has(subjectOf(each)))
    .map((each) => ({ ...each, severity: "warning" }));
}

/** Undefined for blank text. */
export function findingsFor(state: State): Findings | undefined {
  const validation = validateTrimmed(state.spec, resolveOptions(state));
  if (!validation) return undefined;
  const { target, diagnostics } = validation;
  const accepting = supportedReleases(state.spec.trim(), tagOptions(state));
  const reasons = target && accepting.length === 0 ? whyNoneAccepts(state, diagnostics) : [];
  return {
    target,
    resolved: target ?? (state.release && validateTrimmed(state.spec, tagOptions(state))?.target),
    diagnostics: [...diagnostics, ...reasons],
    accepting,
  };
}
