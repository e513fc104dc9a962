// Takes docs/playground.png from the built page.
import { join } from "node:path";
import { launchBrowser, serve } from "../support/browser.mjs";
import { root } from "../support/paths.mjs";

const [browser, server] = await Promise.all([launchBrowser(), serve(join(root, "web/dist"))]);
const page = await browser.newPage({ viewport: { width: 1280, height: 810 }, deviceScaleFactor: 1.4 });
const spec = '{\n  "tag": "nvidia/jetson-agx-orin-64gb",\n  "max_num_threads": 2048,\n  "libs": ["cudnn"]\n}';
await page.goto(`${server.url}#${new URLSearchParams({ v: 1, spec })}`);
await page.screenshot({ path: join(root, "docs/playground.png") });
await browser.close();
server.close();
