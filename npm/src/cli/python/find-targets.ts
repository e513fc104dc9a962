import type { SyntaxNode } from "@lezer/common";
import type { Range } from "../text/range.js";
import { type BuiltString, HOLE, readBuiltString, withHoles } from "./built-string.js";
import { type Context, Contexts, isTargetName, plain, type Visit } from "./context.js";
import { readString, type StringLiteral } from "./read-string.js";
import { type DictValue, ValueReader } from "./read-value.js";
import type { Recogniser } from "./recognise.js";
import { entriesOf, type Module, rangeOf, withoutParentheses } from "./syntax.js";
import { Variables } from "./variables.js";

export type PythonTarget = { range: Range; frozen?: string | undefined } & (
  | { type: "string"; literal: StringLiteral; isReadAsText: boolean }
  | { type: "dict"; dict: DictValue; isPartial: boolean }
  | { type: "built"; reason: string }
);

const BUILT = "this target is built at run time";

class Finder {
  readonly #contexts: Contexts;
  readonly #variables: Variables;
  readonly #targets: PythonTarget[] = [];
  readonly #strings: { literal: StringLiteral; context: Context }[] = [];

  constructor(
    private readonly module: Module,
    private readonly recogniser: Recogniser,
  ) {
    this.#contexts = new Contexts(module);
    this.#variables = new Variables(module);
  }

  find(): PythonTarget[] {
    const pending: Visit[] = [[this.module.root, this.#contexts.root]];
    for (let next = pending.pop(); next; next = pending.pop()) {
      for (const child of this.#visit(...next).reverse()) pending.push(child);
    }
    this.#variables.followAliases();
    // What becomes of a string is known only now, since its variable is used further down.
    const strings = this.#strings.map(({ literal, context }) => this.#stringTarget(literal, context));
    return [...this.#targets, ...strings].sort((a, b) => a.range.start - b.range.start);
  }

  /** Returns the nodes inside it that are still to be searched. */
  #visit(node: SyntaxNode, context: Context): Visit[] {
    const literal = readString(this.module, node);
    if (literal) {
      if (this.recogniser.isString(literal.excerpt.text, context.role)) this.#strings.push({ literal, context });
      return [];
    }
    const built = readBuiltString(this.module, node);
    if (built) return this.#visitBuilt(node, built, context);
    if (node.name === "DictionaryExpression" && this.#isTargetDict(node, context))
      return this.#visitDict(node, context);
    this.#variables.note(node, context);
    return this.#contexts.childrenOf(node, context);
  }

  #visitBuilt(node: SyntaxNode, built: BuiltString, outer: Context): Visit[] {
    const context = this.#contexts.enter(node, outer);
    const extendsTarget = built.template.startsWith(HOLE) && isTargetName(this.module.nameOf(built.parts[0]));
    const role = context.role === "none" && extendsTarget ? "named" : context.role;
    const isTarget = this.recogniser.isTemplate(built.template, role);
    if (isTarget) this.#targets.push({ type: "built", range: rangeOf(node), reason: BUILT });
    this.#variables.noteBuilt(node, built, isTarget);
    return built.parts.map((part) => {
      // Before Python 3.12, a field cannot hold the f-string's own quote, nor a backslash.
      const frozen = part.parent?.name === "FormatReplacement" ? "it is inside an f-string" : context.frozen;
      return [part, { ...plain(context), bindings: context.bindings, use: "part", frozen }];
    });
  }

  #isTargetDict(node: SyntaxNode, { role }: Context): boolean {
    const textOf = (each?: SyntaxNode) => each && readString(this.module, withoutParentheses(each))?.excerpt.text;
    const entries = entriesOf(node).map(([key, , value]) => [textOf(key), textOf(value)] as const);
    const config = Object.fromEntries(entries.filter(([key]) => key !== undefined));
    const isWhole = entries.every(([key]) => key !== undefined);
    const lacksKind = role === "constructed" && isWhole && !("kind" in config) && !("tag" in config);
    return lacksKind || this.recogniser.isConfig(config, role);
  }

  #visitDict(node: SyntaxNode, context: Context): Visit[] {
    const reader = new ValueReader(this.module);
    const dict = reader.dict(node);
    const isPartial = reader.unknown.length > 0;
    this.#targets.push({ type: "dict", range: dict.range, dict, isPartial, frozen: context.frozen });
    return reader.unknown.map((unknown) => [unknown, plain(context)]);
  }

  #stringTarget(literal: StringLiteral, { bindings, use, frozen }: Context): PythonTarget {
    const { text, whole: range } = literal.excerpt;
    const { extended, takenApart } = this.#variables;
    if (use === "part" || (!text.trimStart().startsWith("{") && withHoles(text) !== text)) {
      return { type: "built", range, reason: BUILT };
    }
    if (/\s/.test(text) && extended.has(bindings)) {
      return { type: "built", range, reason: "the code adds to this target at run time" };
    }
    const isReadAsText = use === "text" || takenApart.has(bindings);
    return { type: "string", range, literal, frozen, isReadAsText };
  }
}

/** The targets of a file, in the order of its text. */
export function findTargets(module: Module, recogniser: Recogniser): PythonTarget[] {
  return new Finder(module, recogniser).find();
}
