// What the code around an expression says about it. It is handed down the tree, from parent to child.
import type { SyntaxNode } from "@lezer/common";
import { type Range, touches } from "../text/range.js";
import { readString } from "./read-string.js";
import { childrenOf, entriesOf, itemsOf, type Module, rangeOf } from "./syntax.js";

/** How surely a value is a target: it is passed to `Target`, it goes by a name like `target`, or neither. */
export type Role = "constructed" | "named" | "none";

/** A name that a value is given, and the code that may use it by that name. */
export interface Binding {
  readonly name: string;
  readonly scope: Range;
}

export interface Context {
  readonly role: Role;
  readonly bindings: readonly Binding[];
  /** "part" goes into another string; "text" is matched against other text, so its spelling matters. */
  readonly use: "value" | "part" | "text";
  /** The innermost function, or the file. */
  readonly scope: Range;
  readonly functionName: string | undefined;
  /** Why nothing here may be rewritten. */
  readonly frozen: string | undefined;
}

export type Visit = readonly [SyntaxNode, Context];

const TARGET_NAME = /(^|_)(target|tgt)s?(_host|_str|_string)?$/i;
const TEXT_METHODS = /^(r?split|r?partition|r?find|r?index|startswith|endswith|replace|removeprefix|removesuffix)$/;

export const isTargetName = (name: string | undefined) => TARGET_NAME.test(name ?? "");
export const isTextMethod = (name: string | undefined) => TEXT_METHODS.test(name ?? "");

/** The name by which a function's positional argument is followed into it. */
export const argumentName = (callee: string | undefined, index: number) => `${callee}(${index})`;

/** TVM's own functions that take the first word of a string for its kind. */
export const SPLITTING_FUNCTIONS = ["device", "context", "device_enabled"];

/** The context of an expression whose parent says nothing about it. */
export const plain = (context: Context): Context => ({ ...context, role: "none", bindings: [], use: "value" });

/** Works out the contexts of the nodes of one file. */
export class Contexts {
  readonly root: Context;
  /** Other libraries have a class of that name too. */
  #hasForeignTarget = false;

  constructor(private readonly module: Module) {
    this.root = {
      role: "none",
      bindings: [],
      use: "value",
      scope: rangeOf(module.root),
      functionName: undefined,
      frozen: undefined,
    };
  }

  /** The node's children, each with its context. Nodes must come in the order of the text. */
  childrenOf(node: SyntaxNode, context: Context): Visit[] {
    const own = this.enter(node, context);
    const all = (each: Context) => childrenOf(node).map((child): Visit => [child, each]);
    switch (node.name) {
      case "ParenthesizedExpression":
        return all(own);
      case "ArrayExpression":
      case "TupleExpression":
      case "SetExpression":
        return all({ ...own, role: own.role === "none" ? "none" : "named", use: "value" });
      case "ConditionalExpression":
        return childrenOf(node).map((child, index) => [child, index === 2 ? plain(own) : own]);
      case "BinaryExpression":
        return this.#operands(node, own);
      case "AssignStatement":
      case "NamedExpression":
        return this.#assignment(node, "AssignOp", own);
      case "UpdateStatement":
        return this.#assignment(node, "UpdateOp", own);
      case "ReturnStatement":
        return all(this.#bound(this.#everywhere(own.functionName ? [own.functionName] : []), own));
      case "ArrayComprehensionExpression":
      case "ComprehensionExpression":
      case "DictionaryComprehensionExpression":
      case "SetComprehensionExpression":
      case "ForStatement":
        return this.#assignment(node, "in", plain(own));
      case "ParamList":
        return entriesOf(node).flatMap((entry) => this.#keyword(entry, own.scope, plain(own)));
      case "CallExpression":
      case "Decorator":
        return this.#call(node, own);
      case "DictionaryExpression":
        return entriesOf(node).flatMap((entry) => this.#member(entry, own));
      case "ExpressionStatement":
        // A string on its own is a docstring, or serves as a comment.
        return all(own).filter(([child]) => !child.name.endsWith("String"));
      default:
        return all(plain(own));
    }
  }

  /** The context inside the node, which only a statement changes. */
  enter(node: SyntaxNode, context: Context): Context {
    if (!node.type.is("Statement")) return context;
    const { module } = this;
    if (node.name === "ImportStatement") {
      const text = module.textOf(node);
      if (/\bTarget\b/.test(text)) this.#hasForeignTarget = !/tvm|from\s+\.+target\b/.test(text);
    } else if (node.name === "ClassDefinition" && module.nameOf(node.getChild("VariableName")) === "Target") {
      this.#hasForeignTarget = true;
    }
    const header = { start: node.from, end: (node.getChild("Body") ?? node.getChild("MatchBody"))?.from ?? node.to };
    return {
      ...plain(context),
      ...(node.name === "FunctionDefinition" && {
        scope: rangeOf(node),
        functionName: module.nameOf(node.getChild("VariableName")),
      }),
      frozen: touches(module.errors, header) ? "its statement could not be parsed" : undefined,
    };
  }

  #everywhere(names: readonly string[]): Binding[] {
    return names.map((name) => ({ name, scope: this.root.scope }));
  }

  #bound(bindings: readonly Binding[], context: Context): Context {
    const isNamed = context.role === "none" && bindings.some(({ name }) => isTargetName(name));
    return { ...context, bindings, role: isNamed ? "named" : context.role };
  }

  #operands(node: SyntaxNode, context: Context): Visit[] {
    const children = childrenOf(node);
    const [left, right] = [children[0], children.at(-1)];
    const operator = children.at(-2)?.name;
    const contextOf = (child: SyntaxNode): Context => {
      // Any `+` that comes here joins lists.
      if (operator === "or" || operator === "and" || operator === "ArithOp") return context;
      const isSearchedFor = operator === "in" && child === left && !/^(Array|Tuple|Set)/.test(right?.name ?? "");
      // As in `str(target) == "llvm -keys=cpu"`, where old TVM prints an option string.
      const isPrinted = operator === "CompareOp" && (child === left ? right : left)?.name === "CallExpression";
      return { ...plain(context), use: isSearchedFor || isPrinted ? "text" : "value" };
    };
    return children.map((child) => [child, contextOf(child)]);
  }

  #assignment(node: SyntaxNode, operator: string, context: Context): Visit[] {
    const children = childrenOf(node);
    const at = children.findLastIndex(({ name }) => name === operator);
    const bindings = children
      .slice(0, Math.max(at, 0))
      .flatMap((child) => (/^(Tuple|Array)Expression$/.test(child.name) ? itemsOf(child) : [child]))
      .flatMap((child) => {
        const name = this.module.nameOf(child);
        return name ? { name, scope: child.name === "VariableName" ? context.scope : this.root.scope } : [];
      });
    const bound = this.#bound([...context.bindings, ...bindings], context);
    return children.map((child, index) => [child, index > at ? bound : plain(context)]);
  }

  /** A parameter or an argument, which may be `name=value`. */
  #keyword(entry: readonly SyntaxNode[], scope: Range, context: Context): Visit[] {
    const name = entry.at(-2)?.name === "AssignOp" ? this.module.nameOf(entry[0]) : undefined;
    const last = name ? this.#bound([...context.bindings, { name, scope }], context) : context;
    return entry.map((child) => [child, child === entry.at(-1) ? last : plain(context)]);
  }

  #constructsTarget(callee: SyntaxNode): boolean {
    const name = this.module.nameOf(callee);
    if (callee.name === "VariableName") return name === "Target" && !this.#hasForeignTarget;
    const owner = this.module.nameOf(callee.firstChild);
    return /^(_?target\.Target|target\.create|T\.target)$/.test(`${owner}.${name}`);
  }

  #call(node: SyntaxNode, context: Context): Visit[] {
    // A decorator's name is a row of children, of which the last is enough.
    const list = node.getChild("ArgList");
    const callee = node.name === "Decorator" ? node.getChildren("VariableName").at(-1) : node.firstChild;
    if (!callee || !list) return childrenOf(node).map((child) => [child, plain(context)]);
    const entries = entriesOf(list);
    const calleeName = this.module.nameOf(callee);
    const isConstructor = this.#constructsTarget(callee);
    const contextOf = ([first, second]: SyntaxNode[], index: number): Context => {
      const keyword = second?.name === "AssignOp" ? this.module.nameOf(first) : undefined;
      const isSpec = keyword ? keyword === "target" || keyword === "host" : index < 2 && !second;
      if (isConstructor && isSpec) return { ...plain(context), role: "constructed" };
      const isDeclared =
        calleeName === "add_argument" ? keyword === "default" : calleeName === "parametrize" && index === 1;
      if (isDeclared) return this.#bound(this.#everywhere(this.#declaredNames(entries)), plain(context));
      const bindings = this.#everywhere(keyword ? [] : [argumentName(calleeName, index)]);
      return { ...plain(context), bindings, use: isTextMethod(calleeName) ? "text" : "value" };
    };
    const visits = entries.flatMap((entry, index) => this.#keyword(entry, this.root.scope, contextOf(entry, index)));
    return [[callee, plain(context)], ...visits];
  }

  /** The variables that argparse makes of `"--target"`, and pytest of `"target, dev"`. */
  #declaredNames(entries: readonly SyntaxNode[][]): string[] {
    const texts = entries.flatMap(([first]) => (first && readString(this.module, first)?.excerpt.text) ?? []);
    return texts.flatMap((text) => text.replaceAll("-", "_").match(/[a-z]\w*/gi) ?? []);
  }

  #member(entry: readonly SyntaxNode[], context: Context): Visit[] {
    const key = entry[0] && readString(this.module, entry[0])?.excerpt.text;
    const inner: Context = { ...plain(context), bindings: context.bindings };
    return entry.map((child, index) => [child, index > 0 && isTargetName(key) ? { ...inner, role: "named" } : inner]);
  }
}
