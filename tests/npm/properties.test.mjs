import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import * as kit from "targetkit";
import { specTexts } from "../support/cases.mjs";

const { Target, TargetError, validate } = kit;

const check = (...property) =>
  fc.assert(fc.property(...property), {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 2000),
  });

const awkward = fc.constantFrom(..." '\"\\,=-{}:\n\t#/é😀a1");
const text = fc.oneof(
  fc.constantFrom("sm_80", "gfx90a", "skylake", "cortex-m55", "aarch64-linux-gnu", "+neon", "-sve", "true", "4"),
  fc.string({ unit: awkward, maxLength: 6 }),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const integer = fc.oneof(fc.nat(64), fc.maxSafeInteger());

function configs(spec) {
  const values = {
    string: text,
    int: integer,
    bool: fc.boolean(),
    "string[]": fc.array(text, { maxLength: 3 }),
    "int[]": fc.array(integer, { maxLength: 3 }),
    target: spec,
    "target[]": fc.array(spec, { maxLength: 2 }),
  };
  const feature = fc.tuple(
    text.map((name) => `feature.${name}`),
    fc.oneof(text, fc.boolean(), fc.double({ min: -1e9, max: 1e9, noNaN: true }), values["int[]"]),
  );
  const ofKind = (kind) => {
    const options = Object.entries(kit.getKind(kind).options).map(([name, { type }]) =>
      fc.tuple(fc.constant(name), values[type]),
    );
    return fc
      .array(fc.oneof(feature, ...options), { maxLength: 4 })
      .map((entries) => ({ kind, ...Object.fromEntries(entries) }));
  };
  return fc.oneof(...kit.listKinds({ retired: true }).map(ofKind));
}

const config = configs(fc.oneof(fc.constantFrom("llvm", "apple/m1-gpu"), configs(fc.constant("c"))));
const damagedText = fc
  .tuple(fc.constantFrom(...specTexts()), fc.nat(120), fc.nat(3), text)
  .map(([spec, at, cut, insert]) => spec.slice(0, at) + insert + spec.slice(at + cut));
const anyText = fc.oneof(damagedText, config.map(JSON.stringify), text);
const anyValue = fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true, withSparseArray: true });
const anySpec = fc.oneof(
  anyText,
  config,
  anyValue,
  fc
    .tuple(config, fc.constantFrom("host", "keys", "tag", "feature.x"), anyValue)
    .map(([c, k, v]) => ({ ...c, [k]: v })),
);
const release = fc.constantFrom(undefined, ...kit.listReleases());

/** The result of `action`, or the TargetError that it throws. */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof TargetError) return error;
    throw error;
  }
}

test("each printed form reads back equal, or is refused as not-representable", () => {
  check(config, (spec) => {
    const { target } = validate(spec);
    fc.pre(target !== undefined);
    for (const form of [target.toString(), target.toConfig(), target.toPython()]) {
      assert.deepEqual(new Target(form), target);
    }
    const printed = attempt(() => target.toOptionString());
    if (printed instanceof TargetError) assert.equal(printed.code, "not-representable");
    else assert.deepEqual(new Target(printed), target);
  });
});

test("validate never throws, and agrees with the constructor and supportedReleases", () => {
  check(anySpec, release, (spec, tvm) => {
    const { ok, target, diagnostics } = validate(spec, { tvm });
    const made = attempt(() => new Target(spec, { tvm }));
    assert.deepEqual(ok ? made : made.diagnostics, ok ? target : diagnostics);
    assert.equal(ok, !diagnostics.some(({ severity }) => severity === "error"));
    if (tvm) assert.equal(kit.supportedReleases(spec).includes(tvm), ok);
  });
});

test("ranges lie inside the text, in its order", () => {
  check(anyText, release, (spec, tvm) => {
    let previous = 0;
    for (const { range } of validate(spec, { tvm }).diagnostics) {
      assert.ok(previous <= range.start && range.start <= range.end && range.end <= spec.length);
      previous = range.start;
    }
  });
});

test("the fixes of a spec that resolves leave one that resolves", () => {
  check(anyText, (spec) => {
    const { ok, diagnostics } = validate(spec);
    fc.pre(ok);
    assert.ok(validate(kit.applyFixes(spec, diagnostics, { unsafe: true })).ok);
  });
});

test("any sequence of registry calls matches a plain model", () => {
  const names = ["m/a", "m/b", "m/c", "m/d"];
  const name = fc.constantFrom(...names);
  const entry = fc.oneof(
    fc.record({ kind: fc.constantFrom("llvm", "metal") }),
    fc.record({ kind: fc.constant("metal"), host: name }),
    fc.record({ tag: name, mcpu: fc.constant("znver3") }, { requiredKeys: ["tag"] }),
  );
  const change = fc.oneof(
    fc.record({ remove: name }),
    fc.record({ add: fc.dictionary(name, entry, { minKeys: 1, maxKeys: 3 }), override: fc.boolean() }),
  );

  /** The kind that a tag resolves to in the model, if it resolves. */
  function kindIn(tags, tag, open = []) {
    if (!tags[tag] || open.includes(tag)) return undefined;
    const inner = (other) => kindIn(tags, other, [...open, tag]);
    const { kind = inner(tags[tag].tag), host, mcpu } = tags[tag];
    return (host && !inner(host)) || (mcpu && kind !== "llvm") ? undefined : kind;
  }

  check(fc.array(change, { maxLength: 12 }), (changes) => {
    let model = {};
    try {
      for (const { remove, add = {}, override } of changes) {
        const next = Object.fromEntries(Object.entries({ ...model, ...add }).filter(([tag]) => tag !== remove));
        const isAllowed =
          (override || Object.keys(add).every((tag) => !model[tag])) &&
          Object.keys(next).every((tag) => kindIn(next, tag));
        const result = attempt(() => (remove ? kit.unregisterTag(remove) : kit.registerTags(add, { override })));
        assert.equal(result instanceof TargetError, !isAllowed);
        if (isAllowed) model = next;
        for (const tag of names) {
          assert.deepEqual(kit.getTagConfig(tag), model[tag] && { ...model[tag] });
          assert.equal(kit.getTag(tag)?.kind, kindIn(model, tag));
        }
      }
    } finally {
      kit.registerTags(Object.fromEntries(names.map((tag) => [tag, { kind: "c" }])), { override: true });
      for (const tag of names) kit.unregisterTag(tag);
    }
  });
});
