import assert from "node:assert/strict";
import { test } from "node:test";
import { CompilationConfig, DeviceType, Target, VirtualDevice } from "targetkit";
import { codesOf, refuses } from "../support/assertions.mjs";

const gpu = "nvidia/nvidia-a100";

test("a composite stands for its devices, and lends its host", () => {
  const config = new CompilationConfig([{ kind: "composite", host: "c", devices: [gpu, "llvm"] }]);
  assert.deepEqual(
    config.primitiveTargets.map(({ kind }) => kind),
    ["cuda", "llvm"],
  );
  assert.equal(config.hostTarget.kind, "c");
  assert.equal(config.targetForKind("cuda"), config.targetForDevice(DeviceType.CUDA));
  assert.equal(config.targetForKind("metal"), undefined);
});

test("the host option wins, with a warning for the host that it replaces", () => {
  const config = new CompilationConfig(["llvm", "nvidia/jetson-agx-xavier"], { host: "c" });
  assert.equal(config.hostTarget.kind, "c");
  assert.deepEqual(codesOf(config), ["host-replaced"]);
  assert.deepEqual(config.diagnostics[0].path, [1, "host"]);
});

test("a GPU as the host gets a warning", () => {
  assert.deepEqual(codesOf(new CompilationConfig(["llvm"], { host: gpu })), ["host-not-cpu"]);
});

test("the mistakes of every target come at once", () => {
  const { diagnostics } = refuses(() => new CompilationConfig(["lvm", { kind: "metal", x: 1 }]), "unknown-kind");
  assert.deepEqual(
    diagnostics.map(({ path }) => path[0]),
    [0, 1],
  );
});

test("the tags option reaches every target and the host", () => {
  const tags = { "my/cpu": { kind: "llvm", mcpu: "znver3" }, "my/gpu": { tag: gpu } };
  const config = new CompilationConfig(["my/gpu"], { tags, host: "my/cpu" });
  assert.equal(config.homogeneousTarget.host.attrs.mcpu, "znver3");
});

test("equal devices come back as one object", () => {
  const config = new CompilationConfig([gpu]);
  const canonical = config.canonicalVirtualDevice(new VirtualDevice({ deviceType: DeviceType.CUDA, id: 0 }));
  assert.equal(canonical, config.defaultPrimitiveVirtualDevice);
  assert.ok(canonical.isFullyConstrained);
});

test("a virtual device checks its fields", () => {
  assert.ok(new VirtualDevice().isFullyUnconstrained);
  assert.ok(Object.isFrozen(new VirtualDevice()));
  assert.equal(new VirtualDevice({ target: new Target(gpu) }).deviceType, DeviceType.CUDA);
  refuses(() => new VirtualDevice({ deviceType: DeviceType.CPU, target: gpu }), "invalid-value");
  refuses(() => new VirtualDevice({ id: -1 }), "invalid-value");
  assert.throws(() => new VirtualDevice({ id: 1.5 }), TypeError);
});
