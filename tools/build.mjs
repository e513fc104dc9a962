// Builds the package into npm/dist, and installs whatever that needs.
import { parseArgs } from "node:util";
import { buildWasm } from "./cmake.mjs";
import { installDependencies } from "./dependencies.mjs";
import { fail, run, step } from "./run.mjs";

const { values } = parseArgs({ options: { generate: { type: "boolean", default: false } } });

installDependencies();
buildWasm();

step("Bundling the package");
const { generate } = await import("./generate/index.mjs");
const stale = await generate({ update: values.generate });
if (stale.length > 0) fail(`${stale.join(" and ")} no longer match the C++ tables; run \`npm run generate\``);

const { bundleLibrary } = await import("./bundle.mjs");
const { bundleCli } = await import("./bundle-cli.mjs");
await bundleLibrary();
await bundleCli();
run("node_modules/.bin/tsc", ["--project", "npm/tsconfig.json"]);
