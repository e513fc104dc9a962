import inflate from "tiny-inflate";
import { deflated, inflatedLength } from "#wasm-deflated";

interface Server {
  process?: {
    getBuiltinModule?(name: "node:zlib"): {
      inflateRawSync(data: Uint8Array, options: object): Uint8Array<ArrayBuffer>;
    };
  };
  Buffer?: { from(text: string, encoding: "base64"): Uint8Array };
}

// JavaScript that has never run inflates 20 times slower than zlib, which would double Node's start-up.
// A static import of zlib would keep this file from loading in a browser.
function wasmBytes(): Uint8Array<ArrayBuffer> {
  const { process, Buffer } = globalThis as Server;
  const zlib = process?.getBuiltinModule?.("node:zlib");
  if (zlib && Buffer) return zlib.inflateRawSync(Buffer.from(deflated, "base64"), { chunkSize: inflatedLength + 1 });
  const input = Uint8Array.from(atob(deflated), (character) => character.charCodeAt(0));
  return inflate(input, new Uint8Array(inflatedLength));
}

export function compile(): WebAssembly.Module {
  const bytes = wasmBytes();
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw new Error(
      "targetkit could not compile its WebAssembly. If a Content-Security-Policy forbids that, add 'wasm-unsafe-eval' to its script-src.",
      { cause },
    );
  }
}
