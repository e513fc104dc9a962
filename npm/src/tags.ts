// One registry for the module, kept in the core.
import { encodeTags, expectString, expectText } from "./arguments.js";
import { call } from "./bridge/call.js";
import { Encoder } from "./bridge/encode.js";
import type { TagName } from "./built/tag-names.js";
import type { AnyString, PlainConfig, TargetConfig } from "./config.js";
import { changingRegistry } from "./tag-cache.js";
import { Target, targetOf } from "./target.js";

export interface TagDescription {
  source: "tvm" | "targetkit" | "user";
  /** What a user of the tag should know. */
  note?: string;
}

export interface RegisterOptions {
  /** Replaces an entry of the same name. */
  override?: boolean | undefined;
}

const named = (name: string) => ({ name: expectString("name", name) });

/** Every tag, resolved, sorted by name. */
export function listTags(): Map<string, Target> {
  return new Map(listTagNames().map((name) => [name, new Target(name)]));
}

export function listTagNames(): string[] {
  return call("listTagNames");
}

export function getTag(name: TagName | AnyString): Target | undefined {
  return describeTag(name) && new Target(name);
}

/** The config as it was registered. */
export function getTagConfig(name: TagName | AnyString): PlainConfig | undefined {
  return call("getTagConfig", named(name)) ?? undefined;
}

/** Adds a tag and returns its target. If it throws `TargetError`, nothing has changed. */
export function registerTag(name: string, config: TargetConfig, options?: RegisterOptions): Target {
  const request = {
    name: expectText("name", name),
    config: new Encoder().encode(config),
    override: options?.override === true,
  };
  return targetOf(changingRegistry(() => call("registerTag", request)));
}

/** All or none. The tags may refer to each other in any order. */
export function registerTags(tags: Readonly<Record<string, TargetConfig>>, options?: RegisterOptions): void {
  const request = { tags: encodeTags(new Encoder(), "tags", tags), override: options?.override === true };
  changingRegistry(() => call("registerTags", request));
}

/** Removes a user's tag, uncovering the built-in one that it overrode. False if there was none. */
export function unregisterTag(name: string): boolean {
  return changingRegistry(() => call("unregisterTag", named(name)));
}

/** Whose a tag is. */
export function describeTag(name: TagName | AnyString): TagDescription | undefined {
  return call("describeTag", named(name)) ?? undefined;
}

/** Tag names, best first, for a product, a board or an architecture: "rtx 4090", "pi 5", "sm_89". */
export function searchTags(query: string): string[] {
  return call("searchTags", { name: expectString("query", query) });
}

/** The tag for a name as a driver prints it ("NVIDIA A100-SXM4-80GB"). Never a near match. */
export function tagForDevice(name: string): string | undefined {
  return call("tagForDevice", named(name)) ?? undefined;
}
