import { countBelow, touches } from "../text/range.js";
import type { Binding } from "./context.js";

/** A place where a variable's value gets other names, as in `target = DEFAULT`. */
export interface Alias {
  readonly name: string;
  readonly offset: number;
  readonly bindings: readonly Binding[];
}

/** Where each name is used in one way. */
export class Uses {
  readonly #offsets = new Map<string, number[]>();

  add(name: string | undefined, offset: number): void {
    if (name === undefined) return;
    const offsets = this.#offsets.get(name) ?? [];
    this.#offsets.set(name, offsets);
    offsets.splice(countBelow(offsets, offset), 0, offset);
  }

  /** Whether a value with these bindings is used so. */
  has(bindings: readonly Binding[]): boolean {
    return bindings.some(({ name, scope }) => touches(this.#offsets.get(name) ?? [], scope));
  }

  /** A use by the new name is a use by the old one. */
  follow(aliases: readonly Alias[]): void {
    const waiting = new Map<string, Set<Alias>>();
    for (const alias of aliases) {
      for (const { name } of alias.bindings) waiting.set(name, (waiting.get(name) ?? new Set()).add(alias));
    }
    // A set's iterator also visits what is added on the way.
    const changed = new Set(this.#offsets.keys());
    for (const name of changed) {
      changed.delete(name);
      for (const alias of waiting.get(name) ?? []) {
        if (!this.has(alias.bindings)) continue;
        waiting.get(name)?.delete(alias);
        this.add(alias.name, alias.offset);
        changed.add(alias.name);
      }
    }
  }
}
