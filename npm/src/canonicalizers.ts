// Runs users' canonicalizers for the core. Nothing may be thrown through the WebAssembly frames
// below, which would never unwind.
import { core, inputFor, REPLY, read, write } from "./bridge/core.js";
import { Encoder, encodeArguments } from "./bridge/encode.js";
import { messageOf } from "./diagnostics.js";

type Canonicalizer = (config: never) => unknown;

/** The module's stack has room for this many calls inside each other. */
const MAX_NESTING = 8;

const byId = new Map<number, Canonicalizer>();
const idsByKind = new Map<string, number>();
let nextId = 0;
let nesting = 0;

function answer(id: number, config: unknown): object {
  const canonicalize = byId.get(id);
  if (!canonicalize) return { thrown: "it was replaced or removed while this spec was being resolved" };
  if (nesting === MAX_NESTING) return { thrown: `canonicalizers call each other over ${MAX_NESTING} deep` };
  nesting++;
  try {
    return { returned: new Encoder().encode(canonicalize(config as never)) };
  } catch (error) {
    return { thrown: messageOf(error).replace(/[\ud800-\udfff]/gu, "\ufffd") };
  } finally {
    nesting--;
  }
}

core.onCanonicalize = () => {
  const { id, config } = JSON.parse(read(REPLY));
  const json = encodeArguments(answer(id, config));
  return write(json, inputFor(json.length));
};

export function canonicalizerOf(kind: string): Canonicalizer | undefined {
  return byId.get(idsByKind.get(kind) ?? -1);
}

/** Makes `canonicalize` the kind's, if `change` succeeds. The core calls it by id while it tries the change. */
export function withCanonicalizer<Result>(
  kind: string,
  canonicalize: Canonicalizer | undefined,
  change: (id: number | undefined) => Result,
): Result {
  const id = nextId++;
  if (canonicalize) byId.set(id, canonicalize);
  let unused = id;
  try {
    const result = change(canonicalize && id);
    unused = idsByKind.get(kind) ?? -1;
    if (canonicalize) idsByKind.set(kind, id);
    else idsByKind.delete(kind);
    return result;
  } finally {
    byId.delete(unused);
  }
}
