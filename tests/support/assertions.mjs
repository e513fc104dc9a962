import assert from "node:assert/strict";
import { TargetError } from "targetkit";

export const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

/** Asserts that `action` throws a TargetError that has the code, and returns the error. */
export function refuses(action, code) {
  let thrown;
  assert.throws(action, (error) => {
    thrown = error;
    return error instanceof TargetError;
  });
  assert.ok(codesOf(thrown).includes(code), `expected ${code}, got ${codesOf(thrown)}: ${thrown.message}`);
  return thrown;
}

/** Runs `check` on each item, and names the one that fails. */
export function forEachCase(items, check) {
  assert.ok(items.length > 0, "there are no cases");
  for (const item of items) {
    try {
      check(item);
    } catch (cause) {
      throw new Error(`failed on ${JSON.stringify(item)}`, { cause });
    }
  }
}
