import type { Target } from "targetkit";
import { checkWebGPU, targetFromWebGPU } from "targetkit/webgpu";
import type { Store } from "../../state/store.ts";
import { formatJson, messageOf } from "../../text.ts";
import { copyButton } from "../../ui/clipboard.ts";
import { button, type Child, fill, h } from "../../ui/dom.ts";
import { notice } from "../../ui/notice.ts";
import { problemList } from "../../ui/problems.ts";

const GENERIC_TAG = "web/webgpu";

async function requestAdapter(): Promise<GPUAdapter> {
  if (!isSecureContext) throw new Error("browsers offer it only to pages on HTTPS or localhost");
  if (!navigator.gpu) throw new Error("this browser does not have it, or has it turned off");
  // The adapter that TVM's web runtime asks for.
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) throw new Error("the browser found no GPU that it may use");
  return adapter;
}

// A browser may withhold any of these, and early ones have no `info`.
function adapterName({ info }: Partial<GPUAdapter>): string {
  return info?.description || [info?.vendor, info?.architecture].filter(Boolean).join(" ") || "This GPU";
}

function comparison(target: Target | undefined, adapter: GPUAdapter): Child {
  if (!target) return notice("info", "There is no valid target in the editor to check against this device.");
  const problems = checkWebGPU(target, adapter);
  if (problems.some(({ path }) => path[0] === "kind")) {
    return notice(
      "info",
      `The editor has a \`${target.kind}\` target. Only WebGPU targets are checked against this device.`,
    );
  }
  return problems.length === 0
    ? notice("ok", "This device can run the target in the editor.")
    : [notice("error", "This device cannot run the target in the editor."), problemList(problems)];
}

/** Makes a target from the browser's GPU, and checks the editor's against it from then on. */
export function deviceCard(store: Store) {
  let adapter: GPUAdapter | undefined;
  let current: Target | undefined;
  const own = h(
    "div",
    {},
    h("p", { class: "hint card-body" }, "Make a target from this browser's GPU, and check yours against it."),
  );
  const result = h("div", { class: "outcome", role: "status" });

  function render(target: Target | undefined): void {
    current = target;
    if (adapter) fill(result, comparison(target, adapter));
  }

  function open(spec: string): void {
    store.go({ spec });
    // The editor and its answer are far above this card.
    scrollTo(0, 0);
  }

  async function detect(): Promise<void> {
    try {
      adapter = await requestAdapter();
      const spec = formatJson(targetFromWebGPU(adapter).toJSON());
      const copy = copyButton({
        label: "Copy JSON",
        icon: "copy",
        class: "",
        text: () => spec,
        onFailure: (reason) => fill(result, notice("error", reason)),
      });
      fill(
        own,
        h(
          "div",
          { class: "card-head" },
          h("h3", {}, adapterName(adapter)),
          h(
            "div",
            { class: "row" },
            button("Open in the editor", () => open(spec), { class: "button primary" }),
            copy,
          ),
        ),
        h("pre", { class: "code", role: "group", "aria-label": "This device's target" }, spec),
      );
      render(current);
    } catch (error) {
      adapter = undefined;
      fill(own);
      const advice = `The tag \`${GENERIC_TAG}\` is a WebGPU target that needs no device at hand.`;
      const next = button(`Open ${GENERIC_TAG}`, () => open(GENERIC_TAG));
      fill(result, notice("warning", `WebGPU is not available: ${messageOf(error)}\n${advice}`, next));
    }
  }

  const head = h("div", { class: "card-head" }, h("h2", {}, "WebGPU"), button("Use this device", detect));
  return { element: h("section", { class: "card device", "aria-label": "WebGPU" }, head, own, result), render };
}
