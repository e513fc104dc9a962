import {
  expectArray,
  expectInteger,
  expectObject,
  expectRelease,
  expectString,
  expectText,
  misuse,
  optional,
} from "./arguments.js";
import { call } from "./bridge/call.js";
import { Encoder } from "./bridge/encode.js";
import { Handle } from "./bridge/handle.js";
import { canonicalizerOf, withCanonicalizer } from "./canonicalizers.js";
import type { AnyString, AttrValue, KindConfig, KindName, Release } from "./config.js";
import { quote } from "./diagnostics.js";
import { OPTION_TYPES } from "./generated/constants.js";
import { changingRegistry } from "./tag-cache.js";
import type { RegisterOptions } from "./tags.js";
import { targetOf } from "./target.js";

export interface OptionDefinition {
  type: (typeof OPTION_TYPES)[number];
  default?: AttrValue;
  description?: string;
  /** The first and last TVM release that have it. Without `until`, it is still in main. */
  since?: Release;
  until?: Release;
}

/** What a canonicalizer takes and returns: exact if the kind is merged into `KindOptions`. */
export type CanonicalConfig<Name extends string> = Name extends KindName
  ? KindConfig<Name>
  : { readonly [option: string]: unknown };

export interface KindDefinition<Name extends string = string> {
  name: Name;
  /** DLPack's number; see `DeviceType`. */
  deviceType: number;
  defaultKeys?: readonly string[];
  /** Every kind also has `keys`, `tag`, `device`, `model`, `libs`, `host` and a few more. */
  options?: Record<string, OptionDefinition>;
  /** Whether it shares its device with another target, and takes only some operators. */
  externalCodegen?: boolean;
  /** Anything else that a compiler wants to attach to the kind. */
  attributes?: Record<string, AttrValue>;
  /**
   * Runs after type checks and defaults, on the config without its host. What it returns is checked
   * again; what it throws becomes an `invalid-value` error.
   */
  canonicalize?(config: CanonicalConfig<Name>): CanonicalConfig<Name>;
}

/** A kind as the registry has it, with the options that every kind has. */
export interface KindDescription extends KindDefinition {
  defaultKeys: readonly string[];
  options: Record<string, OptionDefinition>;
  externalCodegen: boolean;
  attributes: Record<string, AttrValue>;
  since: Release;
  /** Set for a retired kind. */
  until?: Release;
}

/** The names of the current kinds and the user's, sorted; with `retired`, the retired ones too. */
export function listKinds(options?: { retired?: boolean }): string[] {
  return call("listKinds", { retired: options?.retired === true });
}

function withTargets(value: unknown): unknown {
  if (Handle.is(value)) return targetOf(value);
  if (Array.isArray(value)) return value.map(withTargets);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, withTargets(member)]));
}

export function getKind(name: KindName | AnyString): KindDescription | undefined {
  const kind = withTargets(call("getKind", { name: expectString("name", name) })) as KindDescription | null;
  const canonicalize = canonicalizerOf(name) as KindDescription["canonicalize"];
  return kind ? { ...kind, ...(canonicalize && { canonicalize }) } : undefined;
}

function optionRequest(encoder: Encoder, name: string, option: OptionDefinition): object {
  const label = `the option ${quote(name)}`;
  const type = OPTION_TYPES.indexOf(expectObject(label, option).type);
  if (type < 0) throw new TypeError(`the type of ${label} must be one of ${OPTION_TYPES.join(", ")}`);
  const since = optional(expectRelease, `"since" of ${label}`, option.since);
  const until = optional(expectRelease, `"until" of ${label}`, option.until);
  if (since !== undefined && until !== undefined && until < since)
    throw new RangeError(`${label} ends before it starts`);
  return {
    name,
    type,
    since,
    until,
    default: option.default === undefined ? undefined : encoder.encode(option.default, "options", name),
    description: optional(expectText, `the description of ${label}`, option.description),
  };
}

/** Adds a kind. `override` replaces a user's kind, as a hot reload needs; never a built-in one. */
export function registerKind<const Name extends string>(kind: KindDefinition<Name>, options?: RegisterOptions): void {
  const {
    name,
    deviceType,
    defaultKeys = [],
    options: definitions = {},
    attributes = {},
    canonicalize,
  } = expectObject("kind", kind);
  if (canonicalize !== undefined && typeof canonicalize !== "function")
    throw misuse("canonicalize", "a function", canonicalize);
  const encoder = new Encoder();
  const request = {
    name: expectText("name", name),
    deviceType: expectInteger("deviceType", deviceType),
    defaultKeys: expectArray("defaultKeys", defaultKeys).map((key) => expectText("each default key", key)),
    options: Object.entries(expectObject("options", definitions)).map(([key, option]) =>
      optionRequest(encoder, key, option),
    ),
    externalCodegen: kind.externalCodegen === true,
    attributes: encoder.encode(expectObject("attributes", attributes), "attributes"),
    override: options?.override === true,
  };
  changingRegistry(() =>
    withCanonicalizer(name, canonicalize, (id) => call("registerKind", { ...request, canonicalizer: id })),
  );
}

/** Removes a user's kind. False if there was none; `in-use` if a tag needs it. Its targets stay valid. */
export function unregisterKind(name: string): boolean {
  expectString("name", name);
  return changingRegistry(() => withCanonicalizer(name, undefined, () => call("unregisterKind", { name })));
}
