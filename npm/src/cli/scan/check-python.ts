import { findingOf } from "../input/spec.js";
import { DictSpec } from "../python/dict-spec.js";
import { findTargets, type PythonTarget } from "../python/find-targets.js";
import type { DictValue } from "../python/read-value.js";
import type { Recogniser } from "../python/recognise.js";
import { rewriteString } from "../python/rewrite-string.js";
import { Module } from "../python/syntax.js";
import type { CheckedTarget, Finding, FindingCode } from "../report/finding.js";
import type { Rules } from "../rules.js";
import type { Range } from "../text/range.js";
import type { Source } from "../text/source.js";

const IGNORE_COMMENT = /#\s*targetkit:\s*ignore\b/;

/** The findings that a member which only Python knows could make untrue. */
const OF_THE_WHOLE_CONFIG = new Set<FindingCode>([
  "exceeds-hardware",
  "ignored-option",
  "machine-dependent",
  "missing-abi",
  "missing-kind",
  "warp-size",
]);

function checkPartialDict(source: Source, dict: DictValue, rules: Rules): CheckedTarget {
  const known = rules.check(new DictSpec(source, dict, "omit"));
  const withKeys = new DictSpec(source, dict, "null");
  const ofKeys = rules
    .diagnose(withKeys.excerpt.text)
    .map((diagnostic) => findingOf(withKeys, diagnostic))
    .filter(({ code, range }) => code !== "wrong-type" && withKeys.isInKeyOfUnknown(range.start));
  const findings = [...known.findings, ...ofKeys].filter(({ code, message }) =>
    code === "invalid-value" ? !withKeys.mayConcernUnknown(message) : !OF_THE_WHOLE_CONFIG.has(code),
  );
  return { ...known, findings: findings.sort((a, b) => a.range.start - b.range.start) };
}

function checkBuilt(source: Source, range: Range, reason: string, rules: Rules): CheckedTarget {
  const code = "dynamic-target";
  const message = `${reason}, so it cannot be checked or rewritten; build a dict instead`;
  const findings: Finding[] = rules.reports(code) ? [{ code, severity: "warning", message, source, range }] : [];
  return { source, range, spec: undefined, findings };
}

function checkTarget(source: Source, target: PythonTarget, rules: Rules): CheckedTarget {
  if (target.type === "built") return checkBuilt(source, target.range, target.reason, rules);
  if (target.type === "dict") {
    const { dict, isPartial } = target;
    return isPartial ? checkPartialDict(source, dict, rules) : rules.check(new DictSpec(source, dict, "omit"));
  }
  const { literal } = target;
  return rules.check({
    source,
    excerpt: literal.excerpt,
    rewrite: (edit) => rewriteString(source.text, literal, edit),
  });
}

/** A fix that is safe for the target may not be so for the code around it. */
function withCaution(finding: Finding, target: PythonTarget): Finding {
  const { fix } = finding;
  if (!fix) return finding;
  if (target.frozen) return { ...finding, fix: undefined, note: `it is not rewritten, because ${target.frozen}` };
  if (target.type !== "string" || !target.isReadAsText || !fix.safe) return finding;
  return {
    ...finding,
    fix: { ...fix, safe: false },
    note: "this string is compared, searched, split or put in a file's name, so its spelling may matter",
  };
}

export function checkPython(source: Source, rules: Rules, recogniser: Recogniser): CheckedTarget[] {
  const module = new Module(source.text);
  const lineOf = (offset: number) => source.position(offset).line;
  const ignoreComments = module.comments.filter((comment) => IGNORE_COMMENT.test(source.slice(comment)));
  const ignoredLines = new Set(ignoreComments.map(({ start }) => lineOf(start)));
  return findTargets(module, recogniser)
    .filter(({ range }) => !ignoredLines.has(lineOf(range.start)) && !ignoredLines.has(lineOf(range.end)))
    .map((target) => {
      const checked = checkTarget(source, target, rules);
      return { ...checked, findings: checked.findings.map((finding) => withCaution(finding, target)) };
    });
}
