// Tells targets from the other strings and dicts of a program. Whether they are right is for the library.
import { getKind, listKinds, listTagNames, validate } from "targetkit";
import { isObject, tryParseJson } from "../text/json.js";
import { HOLE } from "./built-string.js";
import type { Role } from "./context.js";

// `test -f x` is a shell command, and {"kind": "metal"} may be a material.
const EVERYDAY_WORDS = new Set(["c", "composite", "hybrid", "metal", "test"]);

/** Made after the user's tags are registered. */
export class Recogniser {
  readonly #optionsOfKind = new Map(
    listKinds({ retired: true }).map((kind) => [kind, new Set(Object.keys(getKind(kind)?.options ?? {}))]),
  );
  readonly #everyOption = new Set([...this.#optionsOfKind.values()].flatMap((options) => [...options]));
  readonly #tags = new Set(listTagNames());
  readonly #vendors = new Set([...this.#tags].flatMap((tag) => /^[^/]+\//.exec(tag) ?? []));

  isString(text: string, role: Role): boolean {
    if (role === "constructed") return true;
    const spec = text.trim();
    if (spec.startsWith("{")) return this.#isJson(spec, role);
    if (/\s/.test(spec)) return !this.#isList(spec) && this.#isOptionString(spec, role);
    if (role === "named") return this.#optionsOfKind.has(spec) || this.#tags.has(spec) || this.#hasVendor(spec);
    return spec.includes("/") && this.#tags.has(spec);
  }

  /** For a string that is built at run time. */
  isTemplate(template: string, role: Role): boolean {
    const spec = template.trim();
    if (role === "constructed") return true;
    if (spec.startsWith("{")) return this.#startsWithKind(spec.replace("{{", "{"));
    const [word = ""] = spec.split(/[\s\0]/, 1);
    const isKindAndHole = role === "named" && this.#optionsOfKind.has(word) && spec.slice(word.length).trim() === HOLE;
    return isKindAndHole || this.#isOptionString(spec, role) || (role === "named" && this.#hasVendor(spec));
  }

  /** `config` has the dict's literal keys, with the values that are strings. */
  isConfig(config: Readonly<Record<string, unknown>>, role: Role): boolean {
    const { kind, tag, ...others } = config;
    const keys = Object.keys(others);
    if (typeof kind !== "string") {
      return !("kind" in config) && typeof tag === "string" && (role === "constructed" || this.#tags.has(tag));
    }
    if (role === "constructed") return true;
    const options = this.#optionsOfKind.get(kind);
    if (!options) return role === "named" && keys.some((key) => this.#everyOption.has(key));
    return role === "named" || !EVERYDAY_WORDS.has(kind) || keys.length === 0 || keys.some((key) => options.has(key));
  }

  // TVM_TEST_TARGETS has several targets, with `;` between them.
  #isList(text: string): boolean {
    return [...text.matchAll(/;\s*([\w-]+)/g)].some(([, word = ""]) => this.#optionsOfKind.has(word));
  }

  #hasVendor(name: string): boolean {
    return this.#vendors.has(name.slice(0, name.indexOf("/") + 1));
  }

  #startsWithKind(text: string): boolean {
    return this.#optionsOfKind.has(/^\{\s*["']?kind["']?\s*:\s*["']([^"']*)/.exec(text)?.[1] ?? "");
  }

  #isJson(text: string, role: Role): boolean {
    if (!text.includes("kind") && !text.includes("tag")) return false;
    const config = tryParseJson(text);
    return isObject(config) ? this.isConfig(config, role) : this.#startsWithKind(text) || validate(text).ok;
  }

  #isOptionString(text: string, role: Role): boolean {
    const [, kind = ""] = /^([\w\0-]+)\s+-+[a-z\0]/i.exec(text) ?? [];
    const options = this.#optionsOfKind.get(kind);
    if (!options && (role === "none" || kind === "")) return false;
    if (options && role === "named" && !EVERYDAY_WORDS.has(kind)) return true;

    const words = text
      .replace(/\\./g, "_")
      .replace(/'[^']*'/g, "_")
      .split(/\s+/)
      .slice(1);
    const isBareKey = (word = "") => /^-[^=]*$/.test(word);
    const isProse = words.some((word, index) => !/^[-\0]|=/.test(word) && !isBareKey(words[index - 1]));
    const isOption = (word: string) => {
      const [, name = "", equals] = /^-+([^=]*)(=?)/.exec(word) ?? [];
      const isSurelyOption = options && !EVERYDAY_WORDS.has(kind) && (equals || name.includes(HOLE));
      return isSurelyOption || (options ?? this.#everyOption).has(name);
    };
    return !isProse && words.some(isOption);
  }
}
