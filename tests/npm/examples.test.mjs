import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { root } from "../support/paths.mjs";

const run = (example, ...args) =>
  spawnSync(process.execPath, [`examples/${example}.mjs`, ...args], { cwd: root, encoding: "utf8" });

test("the compiler front end prints its plan", () => {
  assert.deepEqual(run("compiler-front-end").stdout.split("\n"), [
    "host: llvm",
    "tokenize: llvm:0, global memory, 128-bit vectors",
    "matmul: hip:0, global memory, 256 threads",
    "softmax: hip:0, shared memory, 256 threads",
    "",
  ]);
});

test("the compiler front end reports its user's mistakes", () => {
  const { status, stderr } = run("compiler-front-end", "hip");
  assert.equal(status, 1);
  assert.match(stderr, /^error\[invalid-value\]: target 0: .*set `mcpu` to an architecture/);
});
