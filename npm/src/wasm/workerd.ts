// Cloudflare Workers compile no bytes at run time, only imported files.
import module from "./core.wasm";

export function compile(): WebAssembly.Module {
  return module;
}
