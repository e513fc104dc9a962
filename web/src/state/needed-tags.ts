import { type TargetConfig, validate } from "targetkit";
import type { Tags } from "./tag-set.ts";

const BROKEN = { kind: "(a probe)" } as unknown as TargetConfig;

/**
 * The tags that resolving the specs reads, directly or through other tags. Only the library knows
 * where a name counts as a tag, so this breaks half of the candidates at a time and sees whether
 * the answer changes.
 */
export function neededTags(specs: readonly string[], saved: Tags, linkTags: Tags): Tags {
  const candidates = [...new Map([...saved, ...linkTags])];
  if (candidates.length === 0) return new Map();

  function answerWithout(broken: typeof candidates): string {
    const tags = Object.fromEntries([...linkTags, ...broken.map(([name]) => [name, BROKEN] as const)]);
    return JSON.stringify(specs.map((spec) => validate(spec.trim(), { tags })));
  }
  const answer = answerWithout([]);

  function neededAmong(group: typeof candidates): typeof candidates {
    if (answerWithout(group) === answer) return [];
    if (group.length === 1) return group;
    const middle = group.length >> 1;
    return [...neededAmong(group.slice(0, middle)), ...neededAmong(group.slice(middle))];
  }
  return new Map(neededAmong(candidates));
}
