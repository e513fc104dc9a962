import { chmodSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./run.mjs";

/** The command carries its libraries inside it, so that the package has no dependency. */
export async function bundleCli() {
  const outfile = join(root, "npm/dist/cli.js");
  await build({
    absWorkingDir: root,
    entryPoints: ["npm/src/cli/main.ts"],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["targetkit"],
    logLevel: "warning",
  });
  chmodSync(outfile, 0o755);
}
