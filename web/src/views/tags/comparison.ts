import { diff, explain, type Path, type ResolveOptions } from "targetkit";
import { count, pathText } from "../../text.ts";
import { breakable, button, type Child, h, hiddenText } from "../../ui/dom.ts";
import { table, valueCell } from "../../ui/values.ts";

const startsWith = (path: Path, start: Path) => start.every((step, index) => step === path[index]);

/** Two tags side by side, with what differs first. Both must resolve. */
export function comparison(
  names: [string, string],
  options: ResolveOptions,
  open: (name: string) => void,
  action: Child,
): Child {
  const differences = diff(...names, options);
  const sides = names.map((name) => new Map(explain(name, options).map((each) => [pathText(each.path), each])));
  const rows = [...new Map(sides.flatMap((side) => [...side]))].map(([option, { path }]) => ({
    option,
    differs: differences.some((difference) => startsWith(path, difference.path)),
  }));
  const differing = rows.filter(({ differs }) => differs);

  function row({ option, differs }: (typeof rows)[number]): HTMLElement {
    const cells = sides.map((side) => {
      const found = side.get(option);
      return found ? valueCell(found.value) : h("td", { class: "hint" }, "not set");
    });
    const name = h("th", { scope: "row" }, breakable(option), differs && hiddenText(" (differs)"));
    return h("tr", { class: differs && "differs" }, name, cells);
  }

  const headings = names.map((name) =>
    button(breakable(name), () => open(name), { class: "link", title: "Open in the editor" }),
  );
  const title = differing.length > 0 ? count(differing.length, "difference") : "No differences";
  const ordered = [...differing, ...rows.filter(({ differs }) => !differs)];
  return [
    h("div", { class: "card-head" }, h("h2", {}, title), action),
    h("div", { class: "part" }, table("Comparison", "values comparison", ["Option", ...headings], ordered.map(row))),
  ];
}
