import { type Diagnostic, type Path, Target, type TargetSpec } from "./index.js";

/** A GPUAdapter, a GPUDevice, or plain data of the same shape. */
export interface WebGPUSource {
  readonly limits: object;
  readonly features: Iterable<string>;
  /** An adapter's `info`. */
  readonly info?: object | undefined;
  /** The same, as a device calls it. */
  readonly adapterInfo?: object | undefined;
}

/** What the standard gives a device that asks for nothing. Plain data may leave these out. */
const DEFAULT_LIMITS = {
  maxComputeWorkgroupStorageSize: 16384,
  maxComputeInvocationsPerWorkgroup: 256,
  maxStorageBuffersPerShaderStage: 8,
  maxStorageBufferBindingSize: 134217728,
  maxBufferSize: 268435456,
};

type Limit = keyof typeof DEFAULT_LIMITS;

/** TVM's web runtime does not start with less. */
const RUNTIME_NEEDS: Partial<Record<Limit, number>> = {
  maxComputeWorkgroupStorageSize: 32768,
  maxStorageBuffersPerShaderStage: 10,
  maxStorageBufferBindingSize: 134217728,
  maxBufferSize: 268435456,
};

const OPTIONS: Partial<Record<Limit, string>> = {
  maxComputeWorkgroupStorageSize: "max_shared_memory_per_block",
  maxComputeInvocationsPerWorkgroup: "max_num_threads",
};

const HOST = { kind: "llvm", mtriple: "wasm32-unknown-unknown-wasm" } as const;

class Gpu {
  readonly #source: WebGPUSource;
  readonly hasSubgroups: boolean;

  constructor(source: WebGPUSource) {
    if (typeof source?.limits !== "object" || source.limits === null || !source.features?.[Symbol.iterator]) {
      throw new TypeError(
        "gpu must be a GPUAdapter, a GPUDevice, or an object with limits and features; requestAdapter() gives null if there is no GPU",
      );
    }
    this.#source = source;
    this.hasSubgroups = [...source.features].includes("subgroups");
  }

  limit(name: Limit): number {
    const value: unknown = Reflect.get(this.#source.limits, name) ?? DEFAULT_LIMITS[name];
    if (typeof value !== "number" || !Number.isSafeInteger(value) || value < 0)
      throw new TypeError(`limits.${name} must be a whole number`);
    return value;
  }

  /** The least and the most lanes of a subgroup, if the browser tells. */
  get subgroupSizes(): [number, number] | undefined {
    const info = this.#source.info ?? this.#source.adapterInfo ?? {};
    const [least, most]: unknown[] = [Reflect.get(info, "subgroupMinSize"), Reflect.get(info, "subgroupMaxSize")];
    return typeof least === "number" && typeof most === "number" ? [least, most] : undefined;
  }

  alwaysHasSubgroupsOf(lanes: number): boolean {
    return this.hasSubgroups && this.subgroupSizes?.every((size) => size === lanes) === true;
  }
}

/**
 * The target for an adapter or a device, with a wasm32 host. An adapter's limits are what may be
 * requested; a device has the defaults unless it asked for more.
 */
export function targetFromWebGPU(gpu: WebGPUSource): Target {
  const device = new Gpu(gpu);
  const config = {
    kind: "webgpu",
    max_num_threads: device.limit("maxComputeInvocationsPerWorkgroup"),
    max_shared_memory_per_block: device.limit("maxComputeWorkgroupStorageSize"),
    host: HOST,
  } as const;
  const withSubgroups = new Target({ ...config, supports_subgroups: true });
  return device.alwaysHasSubgroupsOf(withSubgroups.getAttr("thread_warp_size", 0)) ? withSubgroups : new Target(config);
}

function problem(code: Diagnostic["code"], message: string, path: Path): Diagnostic {
  return { code, severity: "error", message, path, suggestions: [] };
}

function checkLimit(name: Limit, target: Target, gpu: Gpu): Diagnostic[] {
  const has = gpu.limit(name);
  const option = OPTIONS[name];
  const forTarget = option ? target.getAttr(option, 0) : 0;
  const forRuntime = RUNTIME_NEEDS[name] ?? 0;
  const needs = [
    ...(forTarget > has ? [`the target's \`${option}\` needs ${forTarget}`] : []),
    ...(forRuntime > has ? [`TVM's web runtime needs ${forRuntime}`] : []),
  ];
  if (needs.length === 0) return [];
  const otherwise = forRuntime > has ? "use another GPU" : `lower \`${option}\``;
  const message = `\`${name}\` is ${has} on this GPU, but ${needs.join(" and ")}; ask for it in \`requiredLimits\` if the adapter has it, or ${otherwise}`;
  return [problem("device-limit", message, option && forTarget > has ? [option] : [])];
}

function checkSubgroups(target: Target, gpu: Gpu): Diagnostic[] {
  const lanes = target.getAttr("thread_warp_size", 0);
  if (!target.getAttr("supports_subgroups", false) || gpu.alwaysHasSubgroupsOf(lanes)) return [];
  const sizes = gpu.subgroupSizes;
  const found = sizes
    ? `has subgroups of ${[...new Set(sizes)].join(" to ")}`
    : "does not say how many lanes its subgroups have";
  const message = gpu.hasSubgroups
    ? `the target needs subgroups of exactly ${lanes} lanes, but this GPU ${found}; turn \`supports_subgroups\` off`
    : "the target needs the feature `subgroups`, which this GPU lacks; ask for it in `requiredFeatures` if the adapter has it, or turn `supports_subgroups` off";
  return [problem("device-feature", message, ["supports_subgroups"])];
}

/**
 * Every limit or feature that code compiled for `spec`, or TVM's web runtime, needs and `gpu` lacks.
 * Throws `TargetError` if the spec does not resolve.
 */
export function checkWebGPU(spec: TargetSpec, gpu: WebGPUSource): Diagnostic[] {
  const device = new Gpu(gpu);
  const given = new Target(spec);
  const candidates = [
    given,
    ...(given.kind === "composite" ? (given.getAttr("devices", []) as readonly unknown[] as Target[]) : []),
  ];
  const target = candidates.find(({ kind }) => kind === "webgpu");
  if (!target) {
    return [
      problem("invalid-value", `WebGPU cannot run code for a \`${given.kind}\` target; use the kind \`webgpu\``, [
        "kind",
      ]),
    ];
  }
  const limits = Object.keys(DEFAULT_LIMITS) as Limit[];
  return [...limits.flatMap((name) => checkLimit(name, target, device)), ...checkSubgroups(target, device)];
}
