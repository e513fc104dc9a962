import base64 from "#wasm-base64";

export function compile(): WebAssembly.Module {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    throw new Error(
      "targetkit could not compile its WebAssembly. If a Content-Security-Policy forbids that, add 'wasm-unsafe-eval' to its script-src.",
      { cause },
    );
  }
}
