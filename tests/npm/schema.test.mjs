import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { createEnv } from "@t3-oss/env-core";
import { Ajv } from "ajv";
import { getTagConfig, listTagNames, Target, targetSchema } from "targetkit";
import { forEachCase } from "../support/assertions.mjs";
import { cases } from "../support/cases.mjs";

const accepts = new Ajv({ strict: true }).compile(createRequire(import.meta.url)("targetkit/schema.json"));

const configOf = (input) => (typeof input === "string" && input.startsWith("{") ? JSON.parse(input) : input);

test("schema.json accepts every valid config", () => {
  const valid = ["resolve", "option-strings"].flatMap(cases).filter(({ error }) => !error);
  const configs = valid.flatMap(({ input, config, written = config }) => [configOf(input), config, written]);
  forEachCase([...configs, ...listTagNames().map(getTagConfig)], (config) => assert.ok(accepts(config)));
});

test("schema.json refuses unknown options and wrong types", () => {
  const wrong = [
    {},
    { kind: "lvm" },
    { kind: "cuda", mcpuu: "x" },
    { kind: "metal", mabi: "lp64" },
    { kind: "llvm", "num-cores": "4" },
    { kind: "llvm", mattr: "+avx2" },
    { kind: "cuda", host: { kind: "llvm", mcpu: 1 } },
    { kind: "composite", devices: [{ kind: "llvm", x: 1 }] },
    { tag: "nvidia/nvidia-a100", arhc: "sm_80" },
  ];
  forEachCase(wrong, (config) => assert.ok(!accepts(config)));
});

test("a library that consumes Standard Schemas takes targetSchema", () => {
  const read = (TARGET) =>
    createEnv({
      server: { TARGET: targetSchema },
      runtimeEnv: { TARGET },
      onValidationError(issues) {
        throw new AggregateError(issues);
      },
    }).TARGET;
  assert.deepEqual(read("llvm -mcpu=skylak"), new Target({ kind: "llvm", mcpu: "skylak" }));
  assert.throws(() => read("llvm -num-cores=x"), {
    errors: [
      {
        message: "`num-cores` must be an integer, but it is the string `x`; replace it with an integer",
        path: ["TARGET", "num-cores"],
      },
    ],
  });
});
