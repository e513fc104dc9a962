import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import {
  CompilationConfig,
  DeviceType,
  getKind,
  listKinds,
  registerKind,
  registerTag,
  Target,
  unregisterKind,
  unregisterTag,
  validate,
} from "targetkit";
import { codesOf, forEachCase, refuses } from "../support/assertions.mjs";

const hip = {
  name: "hip",
  deviceType: DeviceType.ROCM,
  defaultKeys: ["hip", "gpu"],
  options: {
    mcpu: { type: "string", description: "The architecture." },
    thread_warp_size: { type: "int", default: 64 },
    tiles: { type: "int[]" },
  },
  attributes: { vendor: "amd" },
  canonicalize(config) {
    if (!config.mcpu?.startsWith("gfx")) throw new Error("mcpu must start with gfx");
    return { ...config, "feature.has_wmma": config.mcpu.startsWith("gfx11") };
  },
};
const gpu = { kind: "hip", mcpu: "gfx1100" };
const withCanonicalizer = (canonicalize) => registerKind({ ...hip, canonicalize }, { override: true });

afterEach(() => {
  unregisterTag("acme/hip");
  unregisterKind("hip");
  assert.equal(new Target("cuda -arch=sm_80").attrs.arch, "sm_80", "the module is sound");
});

test("retired kinds are listed on request", () => {
  assert.ok(!listKinds().includes("stackvm"));
  assert.ok(listKinds({ retired: true }).includes("stackvm"));
  assert.equal(getKind("stackvm").until, "0.19");
  assert.equal(getKind("cuda").options.max_num_threads.default, 1024);
  assert.equal(getKind("hip"), undefined);
});

test("a user's kind gets all that a built-in one gets", () => {
  registerKind(hip);
  const target = new Target("hip -mcpu=gfx1100 -tiles=4,8");
  assert.deepEqual(target.toConfig(), {
    ...gpu,
    tag: "",
    keys: ["hip", "gpu"],
    "feature.has_wmma": true,
    thread_warp_size: 64,
    tiles: [4, 8],
  });
  assert.deepEqual(new Target(target.toOptionString()), target);
  assert.deepEqual(codesOf(validate({ ...gpu, tiles: ["4"] })), ["wrong-type"]);
  assert.deepEqual(validate({ ...gpu, tile: [] }).diagnostics[0].suggestions, ["tiles"]);
  assert.deepEqual(validate("HIP").diagnostics[0].suggestions, ["hip"]);
  assert.deepEqual(codesOf(validate(gpu, { tvm: "0.12" })), []);
  assert.equal(registerTag("acme/hip", gpu).features.has_wmma, true);
  assert.equal(new CompilationConfig(["acme/hip", "llvm"]).targetForDevice(DeviceType.ROCM).kind, "hip");
  assert.deepEqual(getKind("hip").attributes, { vendor: "amd" });
});

test("override replaces a user's kind, never a built-in one", () => {
  registerKind(hip);
  refuses(() => registerKind(hip), "duplicate-kind");
  refuses(() => registerKind({ ...hip, name: "cuda" }, { override: true }), "duplicate-kind");
  registerTag("acme/hip", gpu);
  assert.equal(new Target("acme/hip").deviceType, 10);
  registerKind({ ...hip, deviceType: 12 }, { override: true });
  assert.equal(new Target("acme/hip").deviceType, 12);
  assert.equal(unregisterKind("cuda"), false);
});

test("a kind that a tag needs stays as it is", () => {
  registerKind(hip);
  registerTag("acme/hip", gpu);
  refuses(() => unregisterKind("hip"), "in-use");
  refuses(() => registerKind({ name: "hip", deviceType: 10 }, { override: true }), "in-use");
  assert.equal(new Target("acme/hip").features.has_wmma, true);
});

test("a target outlives its kind", () => {
  registerKind(hip);
  const target = new Target(gpu);
  unregisterKind("hip");
  assert.equal(target.withHost("llvm").deviceType, DeviceType.ROCM);
  assert.equal(new Target(target).attrs.mcpu, "gfx1100");
});

test("a wrong definition registers nothing", () => {
  refuses(() => registerKind({ ...hip, name: "a b" }), "invalid-value");
  refuses(() => registerKind({ ...hip, options: { n: { type: "int", default: "1" } } }), "wrong-type");
  assert.throws(() => registerKind({ ...hip, options: { n: { type: "float" } } }), TypeError);
  assert.ok(!listKinds().includes("hip"));
});

test("what a canonicalizer throws becomes invalid-value", () => {
  registerKind(hip);
  assert.match(refuses(() => new Target("hip"), "invalid-value").message, /mcpu must start with gfx/);
  withCanonicalizer(() => {
    throw Object.create(null);
  });
  refuses(() => new Target(gpu), "invalid-value");
});

test("nonsense from a canonicalizer is an error", () => {
  const results = [undefined, null, 4, "hip", [], { kind: "cuda" }, { ...gpu, mcpu: 1 }, { ...gpu, x: 1 }];
  forEachCase([...results, Promise.resolve(gpu)], (result) => {
    withCanonicalizer(() => result);
    assert.equal(validate(gpu).ok, false);
  });
});

test("a canonicalizer may call back into the library", () => {
  withCanonicalizer((config) => {
    // Large enough to grow the module's memory under the outer call.
    validate({ kind: "llvm", keys: Array.from({ length: 50_000 }, (_, index) => `k${index}`) });
    return { ...config, thread_warp_size: new Target("amd/radeon-rx-7600").attrs.thread_warp_size };
  });
  const target = new Target('{"kind": "hip", "host": "llvm -mcpu=znver3", "model": "m"}');
  assert.deepEqual([target.attrs.thread_warp_size, target.attrs.model, target.host.attrs.mcpu], [32, "m", "znver3"]);
});

test("a canonicalizer that calls itself without end is refused", () => {
  const deepest = Array.from({ length: 30 }).reduce((host) => ({ kind: "llvm", host }), gpu);
  withCanonicalizer(() => new Target(deepest));
  refuses(() => new Target(deepest), "invalid-value");
});

test("a canonicalizer cannot change the registry in the middle of a change", () => {
  withCanonicalizer((config) => unregisterKind("hip") && config);
  refuses(() => registerTag("acme/hip", gpu), "invalid-value");
  assert.ok(listKinds().includes("hip"));
});
