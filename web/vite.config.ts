import { defineConfig, type Plugin } from "vite";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
].join("; ");

/** The built page carries its own policy. The dev server cannot: it needs a socket for reloading. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy],
  build: {
    // The policy forbids data: URLs.
    assetsInlineLimit: 0,
    // One script, all of which the first screen needs. The tests hold it to a gzipped budget.
    chunkSizeWarningLimit: 1000,
    modulePreload: false,
    license: { fileName: "licenses.md" },
  },
});
