import type { SyntaxNode } from "@lezer/common";
import { Excerpt } from "../text/excerpt.js";
import { decodeBody, pieceOf } from "./read-string.js";
import { childrenOf, entriesOf, itemsOf, type Module, withoutParentheses } from "./syntax.js";

/** Stands in a template for text that only Python knows. */
export const HOLE = "\0";

/** What is known of a string that is put together at run time. */
export interface BuiltString {
  template: string;
  /** The expressions that go into it. */
  readonly parts: SyntaxNode[];
}

const PLACEHOLDER = /%(?:\(\w*\))?[-+#0-9.]*[sdrixf]|\$?\{[\w.[\]]*(?:[!:][^{}"']*)?\}|\$\w+/g;

/** The text with a hole for each placeholder of `%`, `str.format` and `string.Template`. */
export const withHoles = (text: string) => text.replace(PLACEHOLDER, HOLE);

const isString = ({ name }: SyntaxNode) => name === "String" || name === "FormatString" || name === "ContinuedString";
const isList = ({ name }: SyntaxNode) => /^(Array|ArrayComprehension|Tuple)Expression$/.test(name);
const valuesOf = (list: SyntaxNode) => entriesOf(list).flatMap((entry) => entry.slice(-1));

function addLiteral(module: Module, node: SyntaxNode, built: BuiltString): void {
  const piece = pieceOf(module, node);
  if (!piece) return;
  const excerpt = new Excerpt(piece.range);
  let start = piece.body.start;
  for (const field of node.getChildren("FormatReplacement")) {
    decodeBody(piece, `${module.text.slice(start, field.from)}${HOLE}`, start, excerpt);
    built.parts.push(...itemsOf(field));
    start = field.to;
  }
  decodeBody(piece, module.text.slice(start, piece.body.end), start, excerpt);
  built.template += excerpt.text;
}

/** What one operation joins, in order, and what it fills the placeholders with. */
type Operands = { joined: (SyntaxNode | string)[]; filling?: SyntaxNode[] };

function operandsOf(module: Module, node: SyntaxNode): Operands | undefined {
  if (node.name === "ContinuedString") return { joined: childrenOf(node) };
  if (node.name === "BinaryExpression" || node.name === "UpdateStatement") {
    const [left, operator, right] = childrenOf(node);
    const sign = operator && module.textOf(operator);
    if (!left || !right || isList(left) || (sign !== "%" && isList(right))) return undefined;
    if (sign === "+" || sign === "+=") return { joined: [left, right] };
    if (sign !== "%") return undefined;
    return { joined: [left], filling: right.name === "TupleExpression" ? valuesOf(right) : [right] };
  }
  const call = module.methodCall(node);
  if (!call) return undefined;
  const values = valuesOf(call.arguments);
  const isOfLiteral = isString(withoutParentheses(call.receiver));
  if (call.method === "join" && isOfLiteral && /^(Array|Tuple)Expression$/.test(values[0]?.name ?? "")) {
    return { joined: values.flatMap(valuesOf).flatMap((item, index) => (index > 0 ? [" ", item] : [item])) };
  }
  return isOfLiteral || call.method === "format" ? { joined: [call.receiver], filling: values } : undefined;
}

/** Undefined unless the node is an f-string, `+`, `+=`, `%`, `.format`, or a method of a literal. */
export function readBuiltString(module: Module, node: SyntaxNode): BuiltString | undefined {
  if (node.name !== "FormatString" && !operandsOf(module, node)) return undefined;
  const built: BuiltString = { template: "", parts: [] };
  let hasPlaceholders = false;
  // Generated code has sums too long for recursion.
  const pending: (SyntaxNode | string)[] = [node];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === "string") {
      built.template += next;
      continue;
    }
    const inner = withoutParentheses(next);
    const operands = operandsOf(module, inner);
    if (operands) {
      for (const operand of operands.joined.toReversed()) pending.push(operand);
      for (const value of operands.filling ?? []) built.parts.push(value);
      hasPlaceholders ||= operands.filling !== undefined;
    } else if (isString(inner)) {
      addLiteral(module, inner, built);
    } else {
      built.template += HOLE;
      built.parts.push(inner);
    }
  }
  if (hasPlaceholders) built.template = withHoles(built.template);
  return built;
}
