// Installs the compilers of environment.yml once, in the user's cache folder.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, root, run, step } from "./run.mjs";

// Emscripten 4.0.9 pins Binaryen 117, which cannot link its output above -O1.
const BINARYEN = "binaryen=121";

/** @param {string} prefix */
function install(prefix) {
  const conda = ["micromamba", "mamba", "conda"].find((name) => spawnSync(name, ["--version"]).status === 0);
  if (!conda) {
    fail(
      "building targetkit needs micromamba, mamba or conda on PATH, to install Emscripten and CMake.\n" +
        "Install micromamba (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html) " +
        "and run this command again.",
    );
  }
  step(`Installing the C++ toolchain in ${prefix} (once; about 2.5 GB)`);
  rmSync(prefix, { recursive: true, force: true });
  run(conda, ["env", "create", "--yes", "--prefix", prefix, "--file", "environment.yml"]);
  const channel = ["--override-channels", "--channel", "conda-forge"];
  run(conda, ["install", "--yes", "--prefix", prefix, ...channel, "--no-deps", BINARYEN]);
}

/**
 * The toolchain's folder, and an environment that has its programs on PATH.
 * @returns {{ prefix: string, env: NodeJS.ProcessEnv }}
 */
export function toolchain() {
  const recipe = readFileSync(join(root, "environment.yml"), "utf8") + BINARYEN;
  const key = createHash("sha256").update(recipe).digest("hex").slice(0, 12);
  const prefix = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "targetkit", `toolchain-${key}`);
  // Written last, so that an interrupted installation starts again.
  const stamp = join(prefix, ".complete");
  if (!existsSync(stamp)) {
    install(prefix);
    writeFileSync(stamp, "");
  }
  return { prefix, env: { ...process.env, PATH: `${join(prefix, "bin")}${delimiter}${process.env.PATH}` } };
}
