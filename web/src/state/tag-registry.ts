// Makes the library's registry hold exactly a given set of user's tags.
import { describeTag, listTagNames, registerTags, TargetError, unregisterTag } from "targetkit";
import type { Tags } from "./tag-set.ts";

function tryToUnregister(name: string): boolean {
  try {
    return unregisterTag(name);
  } catch (error) {
    if (error instanceof TargetError) return false;
    throw error;
  }
}

// A tag cannot go while another needs it, so this takes one round for each link of a chain.
function unregisterAll(names = listTagNames().filter((name) => describeTag(name)?.source === "user")): void {
  const left = names.filter((name) => !tryToUnregister(name));
  if (left.length > 0 && left.length < names.length) unregisterAll(left);
}

/** Registers every tag that resolves, and returns why each of the others does not. */
export function resetRegistry(tags: Tags): Map<string, string> {
  unregisterAll();
  const refused = new Map<string, string>();
  for (;;) {
    const rest = [...tags].filter(([name]) => !refused.has(name));
    try {
      registerTags(Object.fromEntries(rest), { override: true });
      return refused;
    } catch (error) {
      if (!(error instanceof TargetError)) throw error;
      const errors = error.diagnostics.filter(({ severity }) => severity === "error");
      const blamed = rest.flatMap(([name]) => {
        const reason = errors.find(({ path }) => path[0] === name);
        return reason ? [[name, reason.message] as const] : [];
      });
      if (blamed.length === 0) return new Map([...refused, ...rest.map(([name]) => [name, error.message] as const)]);
      for (const [name, message] of blamed) refused.set(name, message);
    }
  }
}
