// Every string that passes through here becomes a text node, never markup.

export type Child = Node | string | false | undefined | readonly Child[];

/** `true` sets an empty attribute, `false` leaves it out, and a function listens: `onclick`. */
type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;

const nodes = (child: Child): (Node | string)[] =>
  Array.isArray(child) ? child.flatMap(nodes) : child ? [child as Node | string] : [];

export function h<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key.slice("on".length), value);
    else if (value !== false && value !== undefined) element.setAttribute(key, value === true ? "" : `${value}`);
  }
  for (const node of nodes(children)) element.append(node);
  return element;
}

/** Replaces the children. Focus passes to the new element with the same `data-key`, if there is one. */
export function fill(parent: Element, ...children: Child[]): void {
  const key = parent.contains(document.activeElement) ? document.activeElement?.getAttribute("data-key") : undefined;
  parent.replaceChildren(...nodes(children));
  if (key) parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export const button = (label: Child, onclick: () => void, attributes: Attributes = {}): HTMLButtonElement =>
  h("button", { type: "button", class: "button", onclick, ...attributes }, label);

/** Text in which backticks mark code, as in the library's messages. */
export const prose = (text: string): Child =>
  text.split(/`([^`]*)`/).map((part, index) => (index % 2 === 1 ? h("code", {}, part || "“”") : part));

/** The library's messages are clauses. */
export const sentence = (text: string): Child =>
  prose(text.replace(/^[a-z]/, (letter) => letter.toUpperCase()).replace(/[^.?!]$/, "$&."));

/** A long name, which may wrap between its words. */
export const breakable = (name: string): Child =>
  name.length > 200 ? name : name.split(/(?<=[_./])/).map((word, index) => [index > 0 && h("wbr"), word]);

export const hiddenText = (text: string): HTMLElement => h("span", { class: "visually-hidden" }, text);
