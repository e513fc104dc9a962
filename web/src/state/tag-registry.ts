// Makes the library's registry hold exactly a given set of user's tags.
import { describeTag, listTagNames, registerTags, TargetError, unregisterTag } from "targetkit";
import type { Tags } from "./tag-set.ts";

// Read before any user's tag is registered, since the library describes an override as the user's alone.
export const BUILT_IN_TAGS: ReadonlySet<string> = new Set(listTagNames());

/** Registers all of the tags, or none and returns the reason for each tag that is to blame. */
function tryToRegister(tags: Tags): Map<string, string> {
  try {
    registerTags(Object.fromEntries(tags), { override: true });
    return new Map();
  } catch (error) {
    if (!(error instanceof TargetError)) throw error;
    const blamed = error.diagnostics.flatMap(({ severity, path: [name], message }) =>
      severity === "error" && typeof name === "string" && tags.has(name) ? [[name, message] as const] : [],
    );
    return new Map(blamed.length > 0 ? blamed : [...tags.keys()].map((name) => [name, error.message]));
  }
}

/** Registers every tag that resolves, and returns why each of the others does not. */
export function resetRegistry(tags: Tags): Map<string, string> {
  // A tag cannot go while another needs it. Once each stands alone, they can go in any order.
  const before = listTagNames().filter((name) => describeTag(name)?.source === "user");
  registerTags(Object.fromEntries(before.map((name) => [name, { kind: "llvm" }])), { override: true });
  for (const name of before) if (!tags.has(name)) unregisterTag(name);

  const rest = new Map(tags);
  const refused = new Map<string, string>();
  for (let blamed = tryToRegister(rest); blamed.size > 0; blamed = tryToRegister(rest)) {
    for (const [name, reason] of blamed) {
      unregisterTag(name);
      rest.delete(name);
      refused.set(name, reason);
    }
  }
  return refused;
}
