const SVG = "http://www.w3.org/2000/svg";

const RING = "M8 1.5a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13Z";

/** Strokes on a 16 by 16 grid. */
const PATHS = {
  ok: `${RING}M5.2 8.2l2 2l3.6-4`,
  error: `${RING}M5.8 5.8l4.4 4.4M10.2 5.8l-4.4 4.4`,
  warning: "M8 2L14.6 13.6H1.4ZM8 6.5v3M8 11.6v.1",
  info: `${RING}M8 7.5V11M8 5v.1`,
  link: "M6.5 9.5l3-3M7 4.5l1.2-1.2a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.2 3.2 0 0 1-4.5-4.5L4.5 7",
  copy: "M5.5 5.5h8v8h-8ZM10.5 3v-.5h-8v8H3",
  close: "M4 4l8 8M12 4l-8 8",
  moon: "M13.5 9.6A5.8 5.8 0 0 1 6.4 2.5a5.8 5.8 0 1 0 7.1 7.1Z",
};

export function icon(name: keyof typeof PATHS): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
