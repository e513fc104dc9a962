import { writeFileSync } from "node:fs";
import { applyFixes, type Diagnostic } from "targetkit";
import writeFileAtomic from "write-file-atomic";
import { Failure, fileFailure } from "../failure.js";
import type { CheckedTarget } from "../report/finding.js";
import { Source } from "../text/source.js";

export interface Fixed {
  readonly source: Source;
  /** The targets as they are now. */
  readonly targets: readonly CheckedTarget[];
  readonly fixedCount: number;
}

// A pass makes at least one fix in every target, and a target has at most 100 diagnostics.
const MAX_PASSES = 128;

function fixesOf({ findings }: CheckedTarget, unsafe: boolean): Diagnostic[] {
  return findings.flatMap(({ fix, code, severity, message }) =>
    fix && (fix.safe || unsafe) && code !== "broken-record"
      ? {
          code,
          severity,
          message,
          path: [],
          suggestions: [],
          range: fix.range,
          fix: { text: fix.text, safe: fix.safe },
        }
      : [],
  );
}

/** Fixes and checks again until nothing changes, since one fix can cover or uncover another. */
export function fixSource(original: Source, check: (source: Source) => CheckedTarget[], unsafe: boolean): Fixed {
  let source = original;
  let fixedCount = 0;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const targets = check(source);
    const fixes = targets.map((target) => fixesOf(target, unsafe)).filter((each) => each.length > 0);
    const text = applyFixes(source.text, fixes.flat(), { unsafe });
    if (text === source.text) return { source, targets, fixedCount };
    if (pass === 0) fixedCount = fixes.length;
    source = new Source(source.origin, text);
  }
  throw new Failure(`cannot fix ${original.origin.name}: its fixes do not come to an end, so it is left as it was`);
}

/** Replaces a file at one stroke, and keeps its mode, its owner and any symbolic link to it. */
export function replaceFile(name: string, text: string): void {
  try {
    // write-file-atomic takes a short write for a whole one, which on a full disk would cut the file.
    writeFileAtomic.sync(name, "", { tmpfileCreated: (temporary) => writeFileSync(temporary, text) });
  } catch (error) {
    throw fileFailure("write", name, error);
  }
}
