import { DeviceType, type Path, type Target } from "targetkit";

export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const shorten = (text: string, most = 60): string => (text.length > most ? `${text.slice(0, most)}…` : text);

/** The first few names, each in backticks. */
export function nameList(names: Iterable<string>): string {
  const all = [...names];
  const shown = all.slice(0, 5).map((name) => `\`${shorten(name)}\``);
  if (all.length > shown.length) shown.push(`${all.length - shown.length} more`);
  return new Intl.ListFormat("en-GB").format(shown);
}

/** `devices[0].host` */
export const pathText = (path: Path): string =>
  path.map((step, index) => (typeof step === "number" ? `[${step}]` : index > 0 ? `.${step}` : step)).join("");

export function deviceName(deviceType: number): string {
  return Object.entries(DeviceType).find(([, number]) => number === deviceType)?.[0] ?? `device type ${deviceType}`;
}

/** The one option that tells a target from others of its kind at a glance. */
export const chipOption = ({ attrs }: Target): string | undefined =>
  ["arch", "mcpu", "model", "mtriple", "device"].find((option) => attrs[option] !== undefined);

export function chipName(target: Target): string {
  const option = chipOption(target);
  return option ? String(target.attrs[option]) : "";
}

export const targetName = (target: Target): string => shorten(`${target.kind} ${chipName(target)}`.trim());

const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Indented JSON, with each list of plain values on one line. */
export function formatJson(value: unknown, indent = ""): string {
  if (!isNested(value)) return JSON.stringify(value);
  const inner = `${indent}  `;
  const block = (lines: string[]) => (lines.length > 0 ? `\n${inner}${lines.join(`,\n${inner}`)}\n${indent}` : "");
  if (Array.isArray(value)) {
    const items = value.map((item) => formatJson(item, inner));
    return `[${value.some(isNested) ? block(items) : items.join(", ")}]`;
  }
  return `{${block(Object.entries(value).map(([key, member]) => `${JSON.stringify(key)}: ${formatJson(member, inner)}`))}}`;
}
