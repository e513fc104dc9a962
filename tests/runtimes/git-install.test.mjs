// Builds the last commit from nothing, as npm does for a git URL, which takes minutes.
import { test } from "node:test";
import { installedProject } from "../support/install.mjs";
import { assertMainJobRuns } from "../support/main-job.mjs";
import { root } from "../support/paths.mjs";

test("the main job runs from a git URL", () => assertMainJobRuns(installedProject(`git+file://${root}`)));
