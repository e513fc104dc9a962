import { execFileSync } from "node:child_process";
import { installedProject } from "../support/install.mjs";
import { writeFiles } from "../support/main-job.mjs";
import { librarySize } from "../support/size.mjs";
import { fastest, report } from "./measure.mjs";

const project = installedProject();
const scripts = {
  "empty.mjs": "",
  "one-tag.mjs": 'import { Target } from "targetkit"; new Target("nvidia/nvidia-a100").keys;',
};
writeFiles(project, scripts);

// With no environment: NODE_OPTIONS or extra certificates would slow both, and flatter the ratio.
const start = (file) => () => execFileSync(process.execPath, [file], { cwd: project, env: {} });
const [empty, oneTag] = fastest(60, () => Object.keys(scripts).map(start));

console.log("Start-up and size");
report("Import and one tag, over an empty module", (oneTag / empty).toFixed(2));
report("Bundled, minified and gzipped", `${(librarySize() / 1000).toFixed(1)} kB`);
