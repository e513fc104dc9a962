import { h } from "./dom.ts";

export function download(fileName: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}
