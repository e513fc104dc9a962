import { listReleases, type Release } from "targetkit";
import { nameList } from "../../text.ts";
import { fill, h, prose } from "../../ui/dom.ts";

function summarize(accepting: Release[]): string {
  const all = listReleases();
  if (accepting.length === 0) return "No release accepts it as written";
  if (accepting.length === all.length) return "Every release accepts it";
  const runs: Release[][] = [];
  for (const release of accepting) {
    const run = runs.at(-1);
    if (run && run.at(-1) === all[all.indexOf(release) - 1]) run.push(release);
    else runs.push([release]);
  }
  return `Accepted by ${runs.map((run) => (run.length > 1 ? `${run[0]} to ${run.at(-1)}` : run[0])).join(", ")}`;
}

/** Shows which releases accept the spec, and picks the one to check against. */
export function releaseStrip(onPick: (release: Release | undefined) => void) {
  const summary = h("small");
  const assumption = h("p", { class: "assumption" });
  const hint = h("p", { class: "hint" });
  const cells = [undefined, ...listReleases()].map((release) => {
    const input = h("input", { type: "radio", name: "release", onchange: () => onPick(release) });
    return { release, input, label: h("label", {}, input, release ?? "any") };
  });
  const strip = h(
    "div",
    { class: "strip", role: "radiogroup", "aria-label": "Release to check against" },
    cells.map(({ label }) => label),
  );

  return {
    element: h("section", { class: "part releases" }, h("h3", {}, "TVM releases ", summary), assumption, strip, hint),
    render(accepting: Release[], picked: Release | undefined, userTags: string[]): void {
      summary.textContent = summarize(accepting);
      assumption.hidden = userTags.length === 0 || accepting.length === 0;
      fill(assumption, prose(`This assumes that you register ${nameList(userTags)} in that TVM.`));
      hint.textContent = picked
        ? `Checking against TVM ${picked}. Choose “any” to stop.`
        : "Pick a release to check against it.";
      for (const { release, input, label } of cells) {
        input.checked = release === picked;
        const stance = release && (accepting.includes(release) ? "accepts" : "refuses");
        label.className = stance ?? "";
        input.ariaLabel = label.title = release ? `TVM ${release} ${stance} it` : "Check against any release";
      }
    },
  };
}
