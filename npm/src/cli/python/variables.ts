import type { SyntaxNode } from "@lezer/common";
import { touches } from "../text/range.js";
import { type BuiltString, HOLE } from "./built-string.js";
import { type Binding, isTextMethod } from "./context.js";
import { readString } from "./read-string.js";
import { childrenOf, type Module } from "./syntax.js";

/** Where each name is used in one way. */
class Uses {
  readonly #offsets = new Map<string, number[]>();
  #isSorted = true;

  add(name: string | undefined, offset: number): void {
    if (name === undefined) return;
    if (!this.#offsets.get(name)?.push(offset)) this.#offsets.set(name, [offset]);
    this.#isSorted = false;
  }

  /** The name by which a value with these bindings is used so. */
  of(bindings: readonly Binding[]): string | undefined {
    if (!this.#isSorted) for (const offsets of this.#offsets.values()) offsets.sort((a, b) => a - b);
    this.#isSorted = true;
    return bindings.find(({ name, scope }) => touches(this.#offsets.get(name) ?? [], scope))?.name;
  }
}

// After an unknown start come more options, more items of a list, or more that is unknown.
const EXTENSION = new RegExp(`^${HOLE}(\\s+-+[a-z${HOLE}]|,[+\\-${HOLE}]|\\s*${HOLE}+$)`, "i");

/** The variables whose code would break if their option string became JSON. */
export class Variables {
  /** As in `target += " -mattr=+neon"`. */
  readonly extended = new Uses();
  /** As in `target.split()[0]`. */
  readonly takenApart = new Uses();

  constructor(private readonly module: Module) {}

  noteBuilt(node: SyntaxNode, { template, parts }: BuiltString, isTarget: boolean): void {
    const isUpdate = node.name === "UpdateStatement";
    const extended = isTarget || EXTENSION.test(template) ? parts : isUpdate ? [node.firstChild] : [];
    for (const part of extended) this.extended.add(this.module.nameOf(part), node.from);
  }

  note(node: SyntaxNode): void {
    const { module } = this;
    const call = module.methodCall(node);
    if (call && isTextMethod(call.method)) this.takenApart.add(module.nameOf(call.receiver), node.from);
    if (node.name !== "BinaryExpression") return;
    // `"cudnn" in target` holds for JSON as well, but `"-libs=cudnn" in target` does not.
    const children = childrenOf(node);
    const sought = children.at(-2)?.name === "in" && children[0] && readString(module, children[0]);
    if (sought && /^-|[ =,]/.test(sought.excerpt.text)) this.takenApart.add(module.nameOf(children.at(-1)), node.from);
  }
}
