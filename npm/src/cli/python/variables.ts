import type { SyntaxNode } from "@lezer/common";
import { type BuiltString, HOLE } from "./built-string.js";
import { argumentName, type Context, isTextMethod, SPLITTING_FUNCTIONS } from "./context.js";
import { readString } from "./read-string.js";
import { childrenOf, entriesOf, type Module, rangeOf } from "./syntax.js";
import { type Alias, Uses } from "./uses.js";

// After an unknown start come more options, more items of a list, or more that is unknown.
const EXTENSION = new RegExp(`^${HOLE}(\\s+-+[a-z${HOLE}]|,[+\\-${HOLE}]|\\s*${HOLE}+$)`, "i");
// As in `"resnet-%s.log" % target`, which would no longer find the old file.
const FILE_NAME = /^[^\s./]*[./]\S*$/;

/** Finds the variables of a file whose code would break if their option string became JSON. */
export class Variables {
  /** As in `target += " -mattr=+neon"`. */
  readonly extended = new Uses();
  /** As in `target.split()[0]`. */
  readonly takenApart = new Uses();
  readonly #aliases: Alias[] = [];

  constructor(private readonly module: Module) {
    for (const name of SPLITTING_FUNCTIONS) this.takenApart.add(argumentName(name, 0), module.root.from);
  }

  noteBuilt(node: SyntaxNode, { template, parts }: BuiltString, isTarget: boolean): void {
    const isUpdate = node.name === "UpdateStatement";
    const extended = isTarget || EXTENSION.test(template) ? parts : isUpdate ? [node.firstChild] : [];
    for (const part of extended) this.extended.add(this.#nameOf(part), node.from);
    if (FILE_NAME.test(template)) for (const part of parts) this.takenApart.add(this.#nameOf(part), node.from);
  }

  note(node: SyntaxNode, { bindings }: Context): void {
    const name = bindings.length > 0 ? this.#nameOf(node) : undefined;
    if (name) this.#aliases.push({ name, offset: node.from, bindings });
    if (node.name === "FunctionDefinition") this.#noteParameters(node);
    if (node.name === "BinaryExpression") this.#noteSearch(node);
    const call = this.module.methodCall(node);
    if (call && isTextMethod(call.method)) this.takenApart.add(this.#nameOf(call.receiver), node.from);
  }

  /** Call it once the whole file is noted. */
  followAliases(): void {
    this.extended.follow(this.#aliases);
    this.takenApart.follow(this.#aliases);
  }

  /** What a function returns goes by the function's name. */
  #nameOf(node: SyntaxNode | null | undefined): string | undefined {
    return this.module.nameOf(node?.name === "CallExpression" ? node.firstChild : node);
  }

  #noteParameters(definition: SyntaxNode): void {
    const callee = this.module.nameOf(definition.getChild("VariableName"));
    const list = definition.getChild("ParamList");
    const names = list ? entriesOf(list).map(([first]) => this.module.nameOf(first)) : [];
    for (const [index, name] of names.filter((each) => each !== "self" && each !== "cls").entries()) {
      const bindings = name ? [{ name, scope: rangeOf(definition) }] : [];
      this.#aliases.push({ name: argumentName(callee, index), offset: definition.from, bindings });
    }
  }

  // `"cudnn" in target` holds for JSON as well, but `"-libs=cudnn" in target` does not.
  #noteSearch(node: SyntaxNode): void {
    const children = childrenOf(node);
    const sought = children.at(-2)?.name === "in" && children[0] && readString(this.module, children[0]);
    if (sought && /^-|[ =,]/.test(sought.excerpt.text)) this.takenApart.add(this.#nameOf(children.at(-1)), node.from);
  }
}
