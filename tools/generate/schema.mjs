import { ownOptions } from "./tables.mjs";

/** @typedef {import("./tables.mjs").Option} Option */

/** @param {string} name */
const ref = (name) => ({ $ref: `#/definitions/${name}` });

// TVM takes an integer for a boolean, and a boolean for an integer.
const TYPES = {
  string: { type: "string" },
  int: { allOf: [ref("int")] },
  bool: { allOf: [ref("bool")] },
  "string[]": { type: "array", items: { type: "string" } },
  "int[]": { type: "array", items: ref("int") },
  target: { allOf: [ref("spec")] },
  "target[]": { type: "array", items: ref("spec") },
};

/** @param {[string, Option][]} options */
function properties(options) {
  return Object.fromEntries(
    options.map(([name, option]) => {
      const description = option.until
        ? `${option.description} The last TVM that has it is ${option.until}.`
        : option.description;
      const type = name === "host" ? { anyOf: [{ type: "null" }, ref("spec")] } : TYPES[option.type];
      return [name, { description, ...type, default: option.default }];
    }),
  );
}

/**
 * JSON Schema draft-07 for a spec. Common options are checked once, in `config`; each kind then allows them.
 * @param {import("./tables.mjs").Tables} tables
 */
export function schema(tables) {
  const { kinds, common, tags } = tables;
  const allowed = Object.fromEntries(["kind", ...Object.keys(common)].map((name) => [name, true]));
  /** @param {[string, Option][]} options */
  const only = (options) => ({
    type: "object",
    properties: { ...allowed, ...properties(options) },
    patternProperties: { "^feature\\.": ref("feature") },
    additionalProperties: false,
  });
  const everyOption = kinds
    .flatMap((kind) => ownOptions(kind, tables))
    .map(([name, { default: _, ...option }]) => /** @type {[string, Option]} */ ([name, option]));
  const commonProperties = properties(Object.entries(common));

  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Apache TVM target",
    allOf: [ref("spec")],
    definitions: {
      spec: { if: { type: "string" }, then: ref("text"), else: ref("config") },
      text: { description: "A tag, a kind, JSON text or an option string.", type: "string", examples: tags },
      config: {
        type: "object",
        properties: {
          kind: { description: "The back end.", enum: kinds.map(({ name }) => name) },
          ...commonProperties,
          tag: { ...commonProperties.tag, examples: tags },
        },
        allOf: [
          { if: { properties: { kind: true }, required: ["kind"] }, else: { ...only(everyOption), required: ["tag"] } },
          ...kinds.map((kind) => ({
            if: { properties: { kind: { const: kind.name } }, required: ["kind"] },
            then: only(ownOptions(kind, tables)),
          })),
        ],
      },
      int: { anyOf: [{ type: "integer" }, { type: "boolean" }] },
      bool: { anyOf: [{ type: "boolean" }, { type: "integer" }] },
      feature: {
        anyOf: [{ type: "boolean" }, { type: "number" }, { type: "string" }, { type: "array", items: ref("feature") }],
      },
    },
  };
}
