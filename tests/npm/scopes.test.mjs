import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { Target } from "targetkit";
import { refuses } from "../support/assertions.mjs";

const [cpu, gpu] = [new Target("llvm"), new Target("cuda")];

afterEach(() => assert.equal(Target.current(), undefined, "a scope was left open"));

test("scopes nest, and run() returns its body's result", () => {
  const seen = cpu.run(() => [Target.current(), gpu.run(() => Target.current()), Target.current({ required: true })]);
  assert.deepEqual(seen, [cpu, gpu, cpu]);
});

test("a body that throws still closes its scope", () => {
  assert.throws(() => cpu.run(() => JSON.parse("{")), SyntaxError);
  refuses(() => Target.current({ required: true }), "no-scope");
});

test("a promise is refused", () => {
  refuses(() => cpu.run(async () => {}), "async-scope");
});

test("a scope closes only after those inside it", () => {
  const [outer, inner] = [cpu.enter(), gpu.enter()];
  refuses(() => outer.exit(), "scope-order");
  assert.equal(Target.current(), gpu);
  inner[Symbol.dispose]();
  inner.exit();
  assert.equal(Target.current(), cpu);
  outer.exit();
  refuses(() => cpu.run(() => gpu.enter()), "scope-order");
});
