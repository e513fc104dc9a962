import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { installedProject } from "../support/install.mjs";
import { root } from "../support/paths.mjs";

function assertCompiles(cwd, ...args) {
  const { stdout, status } = spawnSync(join(root, "node_modules/.bin/tsc"), args, { cwd, encoding: "utf8" });
  assert.equal(stdout, "");
  assert.equal(status, 0);
}

test("right configs compile, and wrong ones do not", () => assertCompiles(root, "--project", "tests/npm/types"));

test("the installed typings need no other package, and no DOM", () => {
  const project = installedProject();
  const source = `
    import { Target, type TagName } from "targetkit";
    export { checkWebGPU } from "targetkit/webgpu";
    export const target = new Target("nvidia/nvidia-a100" satisfies TagName);`;
  writeFileSync(join(project, "main.ts"), source);
  assertCompiles(project, "--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022", "main.ts");
});
