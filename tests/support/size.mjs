import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { root } from "./paths.mjs";

/** The whole library as a user's bundler would ship it, in gzipped bytes. */
export function librarySize() {
  const stdin = { contents: 'export * from "targetkit"; export * from "targetkit/webgpu";', resolveDir: root };
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false });
  return gzipSync(outputFiles[0].contents).length;
}
