import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { inspect } from "node:util";
import { DeviceType, dataVersions, diff, explain, listCpuFeatures, listCpus, Target } from "targetkit";
import { refuses } from "../support/assertions.mjs";

test("a target is deeply immutable", () => {
  const target = new Target({ kind: "cuda", libs: ["cudnn"], host: "raspberry-pi/4b-aarch64" });
  for (const part of [target, target.keys, target.attrs, target.attrs.libs, target.host, target.host.features]) {
    assert.ok(Object.isFrozen(part));
  }
  target.toConfig().libs.push("cublas");
  assert.deepEqual(target.toConfig().libs, ["cudnn"]);
});

test("deepEqual agrees with equals, whatever has been read", () => {
  const [read, unread] = [new Target("cuda -arch=sm_80"), new Target({ arch: "sm_80", kind: "cuda" })];
  assert.equal(read.attrs.arch, "sm_80");
  assert.ok(read.equals(unread));
  assert.deepEqual(read, unread);
  assert.ok(!read.equals(new Target("cuda -arch=sm_90")));
  assert.notDeepEqual(read, new Target("cuda -arch=sm_90"));
});

test("an undefined option is absent, and a null host is none", () => {
  assert.deepEqual(new Target({ kind: "llvm", mcpu: undefined, host: null }), new Target("llvm"));
});

test("getAttr narrows by its fallback", () => {
  const target = new Target({ kind: "cuda", arch: "sm_80", libs: ["cudnn"] });
  assert.equal(target.getAttr("arch", ""), "sm_80");
  assert.equal(target.getAttr("model", "none"), "none");
  assert.equal(target.getAttr("constructor"), undefined);
  assert.deepEqual(target.getAttr("libs", []), ["cudnn"]);
  refuses(() => target.getAttr("arch", 0), "wrong-type");
  refuses(() => target.getAttr("libs", [1]), "wrong-type");
});

test("a host is added, replaced and removed", () => {
  const gpu = new Target("nvidia/nvidia-a100");
  assert.equal(gpu.withHost("llvm").withHost("c").host.kind, "c");
  assert.deepEqual(gpu.withHost("llvm"), new Target("nvidia/nvidia-a100", { host: "llvm" }));
  assert.deepEqual(gpu.withHost("llvm").withoutHost(), gpu);
});

test("a composite's devices are targets", () => {
  const { devices } = new Target({ kind: "composite", devices: ["llvm", new Target("metal")] }).attrs;
  assert.deepEqual(devices, [new Target("llvm"), new Target("metal")]);
});

test("the device type is the kind's unless it is set", () => {
  assert.equal(new Target("webgpu").deviceType, DeviceType.WebGPU);
  assert.equal(new Target({ kind: "llvm", target_device_type: 12 }).deviceType, DeviceType.ExtDev);
});

test("llvm gets a triple only from systemTriple", () => {
  assert.equal(new Target("llvm").attrs.mtriple, undefined);
  assert.equal(new Target("llvm", { systemTriple: "aarch64-linux-gnu" }).features.is_aarch64, true);
});

test("Python reads toPython() as the config", () => {
  const model = "a'b\"c\\d\n\u2028\u001b😀{x}";
  const target = new Target({ kind: "llvm", model, "fast-math": true, host: "c", "feature.list": [1.5, false] });
  const script = "import ast, json, sys; print(json.dumps(ast.literal_eval(sys.stdin.buffer.read().decode())))";
  const read = execFileSync("python3", ["-c", script], { input: target.toPython() });
  assert.deepEqual(JSON.parse(read), target.toConfig());
});

test("toPython() escapes what would disguise the code around it", () => {
  assert.match(new Target({ kind: "c", model: "é\u009b\u202e" }).toPython(), /"é\\u009b\\u202e"/);
});

test("an option string refuses what it cannot carry", () => {
  for (const config of [{ keys: [] }, { "feature.mine": 1 }]) {
    refuses(() => new Target({ kind: "llvm", ...config }).toOptionString(), "not-representable");
  }
});

test("console.log shows the fields", () => {
  assert.equal(inspect(new Target("llvm -mcpu=skylake")), "Target { kind: 'llvm', keys: [ 'cpu' ], mcpu: 'skylake' }");
});

test("vectorBits is the widest vector that is certain", () => {
  const widths = {
    "llvm -mtriple=x86_64-linux-gnu": 128,
    "llvm -mtriple=x86_64-linux-gnu -mcpu=haswell": 256,
    "llvm -mtriple=x86_64-linux-gnu -mcpu=skylake-avx512": 512,
    "llvm -mtriple=x86_64-linux-gnu -mcpu=skylake-avx512 -vector-width=256": 256,
    "llvm -mtriple=aarch64-linux-gnu -mcpu=neoverse-v1": 128,
    "llvm -mtriple=riscv64-linux-gnu -mattr=+v,+zvl256b": 256,
    "web/wasm32": 0,
    "web/wasm32-simd": 128,
    cuda: 0,
  };
  for (const [spec, bits] of Object.entries(widths)) assert.equal(new Target(spec).vectorBits(), bits, spec);
});

test("Hexagon's Z registers come with two CPUs, not with their versions", () => {
  const hasThem = (mcpu) => new Target({ kind: "llvm", mtriple: "hexagon", mcpu }).hasCpuFeature("zreg");
  assert.deepEqual(["hexagonv66", "hexagonv67", "hexagonv67t", "hexagonv68"].map(hasThem), [true, true, false, false]);
});

test("CPUs and features are listed by triple", () => {
  assert.ok(listCpus("arm64-apple-macos").includes("apple-m1"));
  assert.ok(!listCpus("arm64-apple-macos").includes("skylake"));
  assert.ok(listCpus().includes("skylake"));
  assert.ok(listCpus("nvptx64-nvidia-cuda").includes("sm_90a"));
  assert.ok(listCpuFeatures("wasm32-unknown-unknown").includes("simd128"));
  assert.match(dataVersions.llvm, /^22\./);
});

test("explain gives each value's origin", () => {
  const origins = (spec) => Object.fromEntries(explain(spec).map(({ path, origin }) => [path.join("."), origin]));
  const board = origins({ tag: "raspberry-pi/4b-aarch64", "num-cores": 2 });
  assert.deepEqual([board["num-cores"], board.mcpu, board["feature.has_asimd"]], ["input", "tag", "derived"]);
  const gpu = origins("cuda -host=c");
  assert.deepEqual([gpu.arch, gpu.max_num_threads, gpu["host.kind"]], ["assumed", "default", "input"]);
});

test("diff goes into hosts, and leaves out the side that lacks a value", () => {
  assert.deepEqual(diff("cuda -host='llvm -mcpu=znver3'", "cuda -model=x -host='llvm -mcpu=znver4'"), [
    { path: ["model"], b: "x" },
    { path: ["host", "mcpu"], a: "znver3", b: "znver4" },
  ]);
  assert.deepEqual(diff("llvm", { kind: "llvm" }), []);
});
