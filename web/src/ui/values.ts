// The resolved values of a target and of each target within it.
import { type Explanation, explain, type Path, type ResolveOptions, Target } from "targetkit";
import { count, formatJson, pathText } from "../text.ts";
import { breakable, type Child, h } from "./dom.ts";

const MAX_PARTS = 40;

const ORIGINS: Record<Explanation["origin"], [label: string, meaning: string]> = {
  input: ["you", "Written in the spec"],
  tag: ["tag", "From the tag's config"],
  default: ["default", "The kind's default"],
  derived: ["derived", "Worked out from the other values"],
  assumed: ["assumed", "TVM takes it from the build machine, where it may differ"],
};

export function valueCell(value: unknown): HTMLElement {
  return h("td", {}, h("code", { class: `value ${typeof value}` }, breakable(formatJson(value))));
}

export function table(label: string, className: string, headings: Child[], rows: Child): HTMLElement {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h("table", { class: className, "aria-label": label }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}

function valueRow({ path, value, origin }: Explanation): HTMLElement {
  const [label, title] = ORIGINS[origin];
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, breakable(`${path.at(-1)}`)),
    valueCell(value),
    h("td", {}, h("span", { class: `badge ${origin}`, title }, label)),
  );
}

function legend(): HTMLElement {
  const entries = Object.entries(ORIGINS).map(([origin, [label, meaning]]) =>
    h("div", {}, h("dt", { class: `badge ${origin}` }, label), h("dd", {}, meaning)),
  );
  return h("dl", { class: "legend" }, entries);
}

function cpuFeatures(target: Target): Child {
  const features = target.cpuFeatures();
  if (features.length === 0) return undefined;
  const bits = target.vectorBits();
  const summary = `${count(features.length, "feature")}, ${bits > 0 ? `${bits}-bit vectors` : "no vectors"}`;
  const items = features.map((name) => h("li", {}, name));
  return h("div", { class: "features" }, h("h4", {}, "CPU features ", h("small", {}, summary)), h("ul", {}, items));
}

function targetAt(root: Target, path: Path): Target | undefined {
  let found: unknown = root;
  for (const step of path) {
    if (found instanceof Target) found = step === "host" ? found.host : found.attrs[step];
    else if (Array.isArray(found)) found = found[Number(step)];
  }
  return found instanceof Target ? found : undefined;
}

function part(root: Target, place: string, values: Explanation[]): HTMLElement {
  const title = { "": "Resolved values", host: "Host" }[place] ?? place.replace(/^devices\[(\d+)\]$/, "Device $1");
  const target = targetAt(root, values[0]?.path.slice(0, -1) ?? []);
  return h(
    "section",
    { class: "part" },
    h("h3", {}, title),
    table(title, "values", ["Option", "Value", "From"], values.map(valueRow)),
    place === "" && legend(),
    target && cpuFeatures(target),
  );
}

/** The spec must resolve. */
export function resolvedValues(spec: string, options: ResolveOptions): Child {
  const target = new Target(spec, options);
  const parts = new Map<string, Explanation[]>();
  for (const explanation of explain(spec, options)) {
    const place = pathText(explanation.path.slice(0, -1));
    if (!parts.has(place)) parts.set(place, []);
    parts.get(place)?.push(explanation);
  }
  return [
    [...parts].slice(0, MAX_PARTS).map(([place, values]) => part(target, place, values)),
    parts.size > MAX_PARTS &&
      h("p", { class: "part hint" }, `Only the first ${MAX_PARTS} of ${parts.size} targets are shown.`),
  ];
}
