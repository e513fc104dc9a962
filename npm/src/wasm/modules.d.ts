// What tools/bundle.mjs supplies from the WebAssembly build.

declare module "#glue" {
  /** Emscripten's factory, which adds the exports to `module`. */
  export default function instantiate(module: object): unknown;
}

declare module "#wasm" {
  /** One of the loaders beside this file, chosen for the runtime. */
  export function compile(): WebAssembly.Module;
}

// Compressed before it is encoded, because base64 hides its patterns from a server's gzip.
declare module "#wasm-deflated" {
  export const deflated: string;
  export const inflatedLength: number;
}

declare module "tiny-inflate" {
  export default function inflate<Output extends Uint8Array>(input: Uint8Array, output: Output): Output;
}

declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}
