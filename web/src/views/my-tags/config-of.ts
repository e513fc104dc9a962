import { applyFixes, describeTag, type TargetConfig, validate } from "targetkit";

/** The config that a valid spec writes, as near to the user's own words as JSON can be. */
export function configOf(spec: string): TargetConfig {
  const rewrite = validate(spec).diagnostics.find(
    ({ code, path, fix }) => fix && path.length === 0 && (code === "legacy-syntax" || code === "loose-syntax"),
  );
  const rewritten = rewrite ? applyFixes(spec, [rewrite], { unsafe: true }) : spec;
  if (rewritten !== spec) return configOf(rewritten);
  // Not `migrate`, which writes out the user's tags and so would cut this one loose from them.
  if (spec.startsWith("{")) return JSON.parse(spec);
  return describeTag(spec) ? { tag: spec } : ({ kind: spec } as TargetConfig);
}
