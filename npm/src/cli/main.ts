#!/usr/bin/env node
import { parseArgs } from "node:util";
import { validate } from "targetkit";

const [command, spec] = parseArgs({ allowPositionals: true, strict: false }).positionals;
if (command !== "resolve" || spec === undefined) {
  console.error("usage: targetkit resolve <spec>");
  process.exit(2);
}
const { target, diagnostics } = validate(spec.trim());
for (const { severity, code, message } of diagnostics) console.error(`${severity}[${code}]: ${message}`);
if (target) console.log(JSON.stringify(target, null, 2));
else process.exitCode = 1;
