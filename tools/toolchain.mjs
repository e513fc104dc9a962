// Installs the compilers of environment.yml once, in the user's cache folder.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, root, run, step } from "./run.mjs";

// Emscripten 4.0.9 pins Binaryen 117, which cannot link its output above -O1.
const BINARYEN = "binaryen=121";

const CHANNEL = ["--override-channels", "--channel", "conda-forge"];

function findConda() {
  const conda = ["micromamba", "mamba", "conda"].find((name) => spawnSync(name, ["--version"]).status === 0);
  return (
    conda ??
    fail(
      "building targetkit needs micromamba, mamba or conda on PATH, to install Emscripten and CMake.\n" +
        "Install micromamba (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html) " +
        "and run this command again.",
    )
  );
}

/**
 * The folder of a conda environment, which `commands` make the first time.
 * @param {string} name
 * @param {string[][]} commands
 */
function environment(name, ...commands) {
  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "targetkit", name);
  // Written last, so that an interrupted installation starts again.
  const stamp = join(prefix, ".complete");
  if (existsSync(stamp)) return prefix;
  const conda = findConda();
  step(`Installing ${name} in ${prefix}; this happens once`);
  rmSync(prefix, { recursive: true, force: true });
  for (const command of commands) run(conda, [...command, "--yes", "--prefix", prefix]);
  writeFileSync(stamp, "");
  return prefix;
}

/**
 * The toolchain's folder, and an environment that has its programs on PATH.
 * @returns {{ prefix: string, env: NodeJS.ProcessEnv }}
 */
export function toolchain() {
  const recipe = readFileSync(join(root, "environment.yml"), "utf8") + BINARYEN;
  const prefix = environment(
    `toolchain-${createHash("sha256").update(recipe).digest("hex").slice(0, 12)}`,
    ["env", "create", "--file", "environment.yml"],
    ["install", ...CHANNEL, "--no-deps", BINARYEN],
  );
  return { prefix, env: { ...process.env, PATH: `${join(prefix, "bin")}${delimiter}${process.env.PATH}` } };
}

/**
 * The path of another Node, for the tests of runtimes.
 * @param {number} major
 */
export function nodeOfVersion(major) {
  return join(environment(`node-${major}`, ["create", ...CHANNEL, `nodejs=${major}`]), "bin/node");
}
