// What tools/bundle.mjs supplies from the WebAssembly build.

declare module "#glue" {
  /** Emscripten's factory, which adds the exports to `module`. */
  export default function instantiate(module: object): unknown;
}

declare module "#wasm" {
  /** One of the loaders beside this file, chosen for the runtime. */
  export function compile(): WebAssembly.Module;
}

declare module "#wasm-base64" {
  const base64: string;
  export default base64;
}

declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}
