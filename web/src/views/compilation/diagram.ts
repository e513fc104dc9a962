import { type CompilationConfig, getKind, type Target } from "targetkit";
import { chipName, deviceName, shorten } from "../../text.ts";
import { type Child, h } from "../../ui/dom.ts";

function targetLine(target: Target): HTMLElement {
  return h(
    "p",
    { class: "node-target" },
    h("strong", {}, target.kind),
    " ",
    shorten(chipName(target)),
    getKind(target.kind)?.externalCodegen && h("span", { class: "badge" }, "external codegen"),
  );
}

function node(className: string, title: Child, targets: Target[]): HTMLElement {
  return h("div", { class: `node ${className}` }, h("h3", {}, title), targets.map(targetLine));
}

/** The host, joined to each device. It is a list, so it reads aloud as well as it looks. */
export function diagram({
  hostTarget,
  primitiveTargets,
  defaultPrimitiveVirtualDevice,
}: CompilationConfig): HTMLElement {
  const deviceTypes = [...new Set(primitiveTargets.map(({ deviceType }) => deviceType))];
  const devices = deviceTypes.map((type) => {
    const isDefault = type === defaultPrimitiveVirtualDevice.deviceType;
    const title = [deviceName(type), " ", isDefault && h("span", { class: "badge input" }, "default")];
    const targets = primitiveTargets.filter(({ deviceType }) => deviceType === type);
    return h("li", {}, node(isDefault ? "default" : "", title, targets));
  });
  return h(
    "figure",
    { class: "part" },
    h("div", { class: "diagram" }, node("host", "Host", [hostTarget]), h("ul", { "aria-label": "Devices" }, devices)),
    h("figcaption", { class: "hint" }, "The host's code launches the kernels of every device."),
  );
}
