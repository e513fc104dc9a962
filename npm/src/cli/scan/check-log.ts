import { Failure } from "../failure.js";
import { readLines } from "../input/read.js";
import type { CheckedTarget, Finding } from "../report/finding.js";
import type { Rules } from "../rules.js";
import { plural } from "../text/escape.js";
import { rangeAtPath, specOfJson } from "../text/json.js";
import { Source, type SourceName } from "../text/source.js";
import { parseRecord, type RecordTarget, targetsOfRecord } from "./log-record.js";

const MAX_DISTINCT_TARGETS = 10_000;
const MAX_BROKEN_LINES_SHOWN = 10;

interface Tally extends RecordTarget {
  readonly source: Source;
  records: number;
}

function checkTally({ source, path, records }: Tally, rules: Rules): CheckedTarget {
  const checked = rules.check({ source, excerpt: specOfJson(source.text, rangeAtPath(source.text, path)) });
  const note = `in ${plural(records, "record")} of this log, first on line ${source.firstLine}`;
  return { ...checked, records, findings: checked.findings.map((finding) => ({ ...finding, note })) };
}

function brokenLine(source: Source, isJson: boolean): Finding {
  const problem = isJson ? "is not a tuning record" : "is not JSON, and may have been cut short";
  const range = { start: 0, end: source.text.length };
  return { code: "broken-record", severity: "error", message: `this line ${problem}; remove it`, source, range };
}

/** Each distinct target of a tuning log, and its broken lines. The log is never held whole. */
export async function checkLog(
  origin: SourceName,
  rules: Rules,
  onProgress: (lines: number) => void,
): Promise<{ targets: CheckedTarget[]; broken: Finding[] }> {
  const tallies = new Map<string, Tally>();
  const broken: Finding[] = [];
  let brokenCount = 0;
  let number = 0;
  // The copy lets go of the chunk that the line is a slice of.
  const keep = (line: string) => new Source(origin, structuredClone(line).replace(/^\ufeff/, ""), number);

  for await (const lines of readLines(origin)) {
    for (const line of lines) {
      number++;
      const text = line.trim();
      // TVM's readers skip comments too.
      if (text === "" || text.startsWith("#")) continue;
      const record = parseRecord(text);
      const targets = targetsOfRecord(record);
      if (!targets && ++brokenCount <= MAX_BROKEN_LINES_SHOWN)
        broken.push(brokenLine(keep(line), record !== undefined));
      for (const target of targets ?? []) {
        const tally = tallies.get(target.spec);
        if (tally) tally.records++;
        else tallies.set(target.spec, { ...target, source: keep(line), records: 1 });
      }
    }
    if (tallies.size > MAX_DISTINCT_TARGETS) {
      throw new Failure(
        `cannot read ${origin.name}: it has over ${MAX_DISTINCT_TARGETS} distinct targets, which is the limit`,
      );
    }
    onProgress(number);
  }

  if (brokenCount > broken.length) {
    broken.push({
      ...(broken.pop() as Finding),
      note: `the log has ${brokenCount} broken lines; the rest are not shown`,
    });
  }
  const targets = Array.from(tallies.values(), (tally) => checkTally(tally, rules));
  return { targets, broken: rules.reports("broken-record") ? broken : [] };
}
