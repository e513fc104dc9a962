import { type Child, fill, h, sentence } from "./dom.ts";
import { icon } from "./icons.ts";

export type Tone = "ok" | "info" | "warning" | "error";

/** Each line of `text` is a paragraph. */
export function notice(tone: Tone, text: string, ...actions: Child[]): HTMLElement {
  return h(
    "div",
    { class: `notice ${tone}` },
    icon(tone),
    h(
      "div",
      { class: "notice-text" },
      text.split("\n").map((line) => h("p", {}, sentence(line))),
    ),
    actions.some(Boolean) && h("div", { class: "row" }, actions),
  );
}

/** A place for the outcome of what the user just did, which screen readers announce. */
export class Outcome {
  readonly element = h("div", { class: "outcome", role: "status", tabindex: -1 });
  readonly #group: Set<Outcome>;

  /** Of the outcomes in one group, only the latest shows. */
  constructor(group = new Set<Outcome>()) {
    this.#group = group.add(this);
  }

  show(tone: Tone, text: string, ...actions: Child[]): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.clearGroup();
    fill(this.element, notice(tone, text, ...actions));
    // The button that was pressed is gone, or there is a new one to answer with.
    if (hadFocus || actions.length > 0) this.element.focus();
  }

  clear(): void {
    fill(this.element);
  }

  clearGroup(): void {
    for (const each of this.#group) each.clear();
  }
}
