// Crossing into WebAssembly costs more than a whole look-up here, so resolved tags are kept until
// the registry changes.
import type { Target } from "./target.js";

export const resolvedTags: Map<string, Target> = new Map();

/** Runs a change of the registry. A canonicalizer may resolve tags in the middle of it. */
export function changingRegistry<Result>(change: () => Result): Result {
  try {
    return change();
  } finally {
    resolvedTags.clear();
  }
}
