import type { Difference, Explanation } from "../analysis.js";
import type { PlainConfig, Release } from "../config.js";
import type { KindDescription } from "../kinds.js";
import type { TagDescription } from "../tags.js";
import type { Handle } from "./handle.js";

export interface DeviceReply {
  deviceType?: number;
  id?: number;
  target?: Handle;
  memoryScope?: string;
  isFullyConstrained: boolean;
  isFullyUnconstrained: boolean;
}

export interface ConfigReply {
  hostTarget: Handle;
  primitiveTargets: Handle[];
  hostVirtualDevice: DeviceReply;
  defaultPrimitiveVirtualDevice: DeviceReply;
  homogeneousTarget?: Handle;
}

/** What each operation in bindings/ answers. */
export interface Operations {
  toConfig: PlainConfig;
  toPython: string;
  toOptionString: string;
  withHost: Handle;
  withoutHost: Handle;
  cpuFeatures: string[];
  vectorBits: number;
  migrate: PlainConfig;
  supportedReleases: Release[];
  explain: Explanation[];
  diff: Difference[];
  chooseFixes: number[];

  listTagNames: string[];
  getTagConfig: PlainConfig | null;
  registerTag: Handle;
  registerTags: null;
  unregisterTag: boolean;
  describeTag: TagDescription | null;
  searchTags: string[];
  tagForDevice: string | null;

  listKinds: string[];
  getKind: KindDescription | null;
  registerKind: null;
  unregisterKind: boolean;

  makeDevice: DeviceReply;
  join: DeviceReply | null;
  withDefaults: DeviceReply;
  makeConfig: ConfigReply;
  targetForDevice: Handle;
  targetForKind: Handle | null;
  canonicalDevice: DeviceReply;

  constants: unknown;
  parseRelease: number | null;
  listCpus: string[];
  listCpuFeatures: string[];
}
