// What the library knows about the config that the cursor is in.
import { getKind, listKinds, listTagNames, type OptionDefinition, type Target, validate } from "targetkit";
import type { Tags } from "../state/tag-set.ts";
import type { Config } from "./outline.ts";

/** The target that the config's kind or tag gives, before any of its other options. */
export function baseTarget(config: Config, tags: Tags): Target | undefined {
  const kind = config.get("kind");
  return validate(kind ? { kind } : { tag: config.get("tag") }, { tags: Object.fromEntries(tags) }).target;
}

export function optionsOf(config: Config, tags: Tags): Map<string, OptionDefinition> {
  const kind = getKind(baseTarget(config, tags)?.kind ?? "");
  return new Map<string, OptionDefinition>([
    [
      "kind",
      {
        type: "string",
        description: `The code generator: ${listKinds()
          .map((name) => `\`${name}\``)
          .join(", ")}.`,
      },
    ],
    ["tag", { type: "string", description: "The tag whose config the other fields override." }],
    ...Object.entries(kind?.options ?? {}),
  ]);
}

export const tagNames = (tags: Tags): string[] => [...new Set([...tags.keys(), ...listTagNames()])];
