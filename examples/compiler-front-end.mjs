// A model compiler's front end, with a back end of its own and no target code.
// Usage: node examples/compiler-front-end.mjs [spec...]
import { CompilationConfig, DeviceType, registerKind, TargetError, VirtualDevice } from "targetkit";

registerKind({
  name: "hip",
  deviceType: DeviceType.ROCM,
  defaultKeys: ["hip", "gpu"],
  options: {
    mcpu: { type: "string", description: "The GPU's architecture, such as gfx90a." },
    max_num_threads: { type: "int", default: 256 },
  },
  canonicalize(config) {
    if (!config.mcpu?.startsWith("gfx")) throw new Error("set `mcpu` to an architecture such as gfx90a");
    return config;
  },
});

// What the model asks for. The rest is the compiler's to decide.
const operators = [
  { name: "tokenize", wants: { deviceType: DeviceType.CPU } },
  { name: "matmul", wants: {}, isParallel: true },
  { name: "softmax", wants: { memoryScope: "shared" }, isParallel: true },
];

function printPlan(config) {
  const gpu = config.primitiveTargets.find((target) => target.hasKey("gpu"));
  const fastest = gpu ? new VirtualDevice({ target: gpu, id: 0 }) : config.defaultPrimitiveVirtualDevice;
  console.log(`host: ${config.hostTarget.kind}`);
  for (const { name, wants, isParallel } of operators) {
    const placed = new VirtualDevice(wants).withDefaults(isParallel ? fastest : config.hostVirtualDevice);
    const { target, id, memoryScope = "global" } = config.canonicalVirtualDevice(placed);
    const width = target.hasKey("gpu")
      ? `${target.getAttr("max_num_threads", 1)} threads`
      : `${target.vectorBits()}-bit vectors`;
    console.log(`${name}: ${target.kind}:${id}, ${memoryScope} memory, ${width}`);
  }
}

const report = (diagnostics) => {
  for (const { severity, code, message } of diagnostics) console.error(`${severity}[${code}]: ${message}`);
};

const given = process.argv.slice(2);
try {
  const config = new CompilationConfig(
    given.length > 0 ? given : [{ kind: "hip", mcpu: "gfx90a" }, "aws/cpu/graviton3"],
  );
  report(config.diagnostics);
  printPlan(config);
} catch (error) {
  if (!(error instanceof TargetError)) throw error;
  report(error.diagnostics);
  process.exitCode = 1;
}
