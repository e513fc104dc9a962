import { applyFixes, migrate, type TargetConfig, validate } from "targetkit";

/** The config that a valid spec writes, as near to the user's own words as JSON can be. */
export function configOf(spec: string): TargetConfig {
  const rewrite = validate(spec).diagnostics.find(
    ({ code, path, fix }) => fix && path.length === 0 && (code === "legacy-syntax" || code === "loose-syntax"),
  );
  const rewritten = rewrite ? applyFixes(spec, [rewrite], { unsafe: true }) : spec;
  if (rewritten !== spec) return configOf(rewritten);
  // Migrating JSON would write out the user's tags that it extends, and so cut it loose from them.
  return spec.startsWith("{") ? JSON.parse(spec) : migrate(spec).config;
}
