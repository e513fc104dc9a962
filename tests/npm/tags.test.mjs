import assert from "node:assert/strict";
import { test } from "node:test";
import {
  describeTag,
  getTag,
  getTagConfig,
  listTagNames,
  registerTag,
  registerTags,
  Target,
  unregisterTag,
  validate,
} from "targetkit";
import { codesOf, refuses } from "../support/assertions.mjs";

const override = { override: true };
const cores = (count) => ({ kind: "llvm", "num-cores": count });

test("TVM's documented example works, because its tag is retired", () => {
  assert.equal(registerTag("nvidia/gtx1080ti", { kind: "cuda", arch: "sm_61" }).attrs.arch, "sm_61");
  assert.deepEqual(describeTag("nvidia/gtx1080ti"), { source: "user" });
  assert.deepEqual(codesOf(validate("nvidia/gtx1080ti", { tvm: "main" })), []);
  assert.ok(unregisterTag("nvidia/gtx1080ti"));
});

test("a tag of targetkit's gives way, and one of TVM's needs override", () => {
  registerTag("nvidia/nvidia-l4", cores(1));
  refuses(() => registerTag("nvidia/nvidia-l4", cores(2)), "duplicate-tag");
  refuses(() => registerTag("nvidia/nvidia-a100", cores(1)), "duplicate-tag");
  const before = new Target("nvidia/nvidia-a100");
  registerTag("nvidia/nvidia-a100", cores(1), override);
  assert.equal(new Target("nvidia/nvidia-a100").kind, "llvm");
  assert.equal(before.kind, "cuda");
  assert.ok(unregisterTag("nvidia/nvidia-a100") && unregisterTag("nvidia/nvidia-l4"));
  assert.deepEqual(new Target("nvidia/nvidia-a100"), before);
  assert.equal(unregisterTag("nvidia/nvidia-a100"), false);
});

test("a tag follows the tag that it extends", () => {
  registerTags({ "chain/top": { tag: "chain/middle" }, "chain/middle": { tag: "chain/base" }, "chain/base": cores(1) });
  assert.equal(new Target("chain/top").attrs["num-cores"], 1);
  registerTag("chain/base", cores(2), override);
  assert.equal(new Target("chain/top").attrs["num-cores"], 2);
  assert.equal(new Target("chain/top").tag, "chain/middle");
  assert.equal(new Target({ tag: "chain/top" }).tag, "chain/top");
  assert.deepEqual(getTagConfig("chain/top"), { tag: "chain/middle" });
});

test("a change that would break a tag changes nothing", () => {
  registerTags({ "kept/base": cores(1), "kept/user": { tag: "kept/base", mcpu: "skylake" } });
  const before = listTagNames();
  refuses(() => unregisterTag("kept/base"), "in-use");
  refuses(() => registerTag("kept/base", { kind: "metal" }, override), "in-use");
  refuses(() => registerTag("kept/base", { tag: "kept/user" }, override), "tag-cycle");
  refuses(() => registerTags({ "new/good": cores(1), "new/wrong": { kind: "lvm" } }), "unknown-kind");
  refuses(() => registerTag("new/self", { kind: "cuda", host: "new/self" }), "tag-cycle");
  assert.deepEqual(listTagNames(), before);
  assert.deepEqual(getTagConfig("kept/base"), cores(1));
});

test("a refusal names a few of the tags in the way, and a bad batch stops at 100 problems", () => {
  const many = (prefix, config) => Object.fromEntries(Array.from({ length: 500 }, (_, n) => [prefix + n, config]));
  registerTags({ "many/base": cores(1), ...many("many/", { tag: "many/base" }) });
  assert.equal(refuses(() => unregisterTag("many/base"), "in-use").diagnostics.length, 5);
  assert.equal(refuses(() => registerTags(many("bad/", { kind: "lvm" })), "unknown-kind").diagnostics.length, 100);
});

test("the registry keeps its own copy of a config", () => {
  const config = { kind: "llvm", mattr: ["+avx2"] };
  registerTag("own/copy", config);
  config.mattr.push("+fma");
  assert.deepEqual(getTag("own/copy").attrs.mattr, ["+avx2"]);
});

test("the tags option lies over the registry for one call", () => {
  const tags = { "nvidia/nvidia-t4": { tag: "call/base" }, "call/base": cores(3) };
  assert.equal(new Target("nvidia/nvidia-t4").kind, "cuda");
  assert.equal(new Target("nvidia/nvidia-t4", { tags }).attrs["num-cores"], 3);
  assert.equal(new Target("nvidia/nvidia-t4").kind, "cuda");
  assert.equal(getTag("call/base"), undefined);
  assert.deepEqual(validate("call/bsae", { tags }).diagnostics[0].suggestions, ["call/base"]);
});

test("getTag takes only tags", () => {
  assert.equal(getTag("llvm"), undefined);
  assert.equal(getTagConfig("constructor"), undefined);
});
