import { createRequire } from "node:module";
import { Ajv } from "ajv";
import { listTagNames, Target, validate } from "targetkit";
import { cases } from "../support/cases.mjs";
import { fastest, report } from "./measure.mjs";

const ROUNDS = 25;

const resolvable = cases("resolve").filter(
  ({ input, config }) => String(input).startsWith('{"kind') && config && !config.model,
);
const isArm = ({ config }) => JSON.stringify(config).includes("is_aarch64");
const plain = resolvable.filter((each) => !isArm(each));
const optionStrings = cases("option-strings")
  .filter(({ config }) => config && !config.model)
  .map(({ input, written, config }) => ({ input: JSON.stringify(written), config, words: input }));
const tags = listTagNames();
const ajv = new Ajv().compile(createRequire(import.meta.url)("targetkit/schema.json"));

let serial = 0;
// Through a Buffer, so that V8 does not join the pieces during the timing.
const flat = (text) => Buffer.from(text).toString();

/** No input repeats, so a cache of results cannot help. */
function freshItem({ input, config, words = "" }, index) {
  const model = `m${serial++}`;
  const text = flat(`${input.trimEnd().slice(0, -1)},"model":"${model}"}`);
  return {
    text,
    object: JSON.parse(text),
    words: flat(words.replace(/^\s*\S+/, `$& -model=${model}`)),
    config: { ...config, model },
    tag: tags[index % tags.length],
  };
}

const floor = ({ text, config }) => JSON.parse(text).kind.length + JSON.stringify(config).length;

function measure(name, pool, work, count = 4000) {
  let sum = 0;
  const [floorTime, time] = fastest(ROUNDS, () => {
    const items = Array.from({ length: count }, (_, index) => freshItem(pool[index % pool.length], index));
    return [floor, work].map((job) => () => {
      for (const item of items) sum += job(item);
    });
  });
  if (!(sum > 0)) throw new Error(`${name} computed nothing`);
  report(name, (time / floorTime).toFixed(2));
}

const print = ({ text }) => new Target(text).toString().length;

console.log("Time, as a multiple of JSON.parse of the input plus JSON.stringify of the answer");
measure("JSON to toString()", plain, print);
measure("JSON to attrs", plain, ({ text }) => new Target(text).attrs.model.length);
measure("Arm JSON to toString()", resolvable.filter(isArm), print);
measure("Tag to keys", plain, ({ tag }) => new Target(tag).keys.length);
measure("Config object to toString()", plain, ({ object }) => new Target(object).toString().length);
measure("Option string to toString()", optionStrings, ({ words }) => new Target(words).toString().length);
measure("validate(JSON)", plain, ({ text }) => Number(validate(text).ok), 1000);
measure("validate(a misspelt tag)", plain, ({ tag }) => validate(`${tag}x`).diagnostics.length, 200);
measure("Peer: JSON.parse and Ajv on schema.json", plain, ({ text }) => Number(ajv(JSON.parse(text))));
