import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";
import type { Range } from "../text/range.js";

export const rangeOf = (node: SyntaxNode): Range => ({ start: node.from, end: node.to });

const PUNCTUATION = new Set(["Comment", "(", ")", "[", "]", "{", "}", ","]);

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.name !== "Comment") children.push(child);
  }
  return children;
}

/** The children other than brackets and commas. */
export const itemsOf = (node: SyntaxNode) => childrenOf(node).filter(({ name }) => !PUNCTUATION.has(name));

/** The children between the commas of a bracketed node: `a`, `b=1` and `*c` of `(a, b=1, *c)`. */
export function entriesOf(node: SyntaxNode): SyntaxNode[][] {
  const entries: SyntaxNode[][] = [[]];
  for (const child of childrenOf(node)) {
    if (child.name === ",") entries.push([]);
    else if (!PUNCTUATION.has(child.name)) entries.at(-1)?.push(child);
  }
  return entries.filter((entry) => entry.length > 0);
}

export function withoutParentheses(node: SyntaxNode): SyntaxNode {
  let inner = node;
  while (inner.name === "ParenthesizedExpression") {
    const [only, other] = itemsOf(inner);
    if (!only || other) break;
    inner = only;
  }
  return inner;
}

/** Valid Python that the grammar stumbles on, respelt so that no offset and no string's extent moves. */
function respell(text: string): string {
  return text
    .replace(/\\\r\n/g, " \\\n")
    .replace(/\r\n/g, " \n")
    .replace(/\r/g, "\n")
    .replace(/(?<![\w.])(\d[\d_]*)\.(?!\d)/g, (_, digits) => `${digits}0`)
    .replace(/\byield(?= *[\n#)])/g, "YIELD");
}

/** A parsed Python file. */
export class Module {
  readonly root: SyntaxNode;
  /** Where the parser lost its way, in order. It still does so on some valid Python. */
  readonly errors: number[] = [];
  readonly comments: Range[] = [];

  constructor(readonly text: string) {
    const tree = parser.parse(respell(text));
    this.root = tree.topNode;
    tree.iterate({
      enter: ({ type, from, to }) => {
        if (type.isError) this.errors.push(from);
        else if (type.name === "Comment") this.comments.push({ start: from, end: to });
      },
    });
  }

  textOf(node: SyntaxNode): string {
    return this.text.slice(node.from, node.to);
  }

  /** `target`, for each of `target`, `self.target` and `target[0]`. */
  nameOf(node: SyntaxNode | null | undefined): string | undefined {
    let named = node;
    while (named?.name === "MemberExpression") {
      named = named.lastChild?.name === "PropertyName" ? named.lastChild : named.firstChild;
    }
    return named?.name === "VariableName" || named?.name === "PropertyName" ? this.textOf(named) : undefined;
  }

  /** The parts of `receiver.method(arguments)`. */
  methodCall(node: SyntaxNode): { receiver: SyntaxNode; method: string; arguments: SyntaxNode } | undefined {
    const callee = node.name === "CallExpression" ? node.firstChild : null;
    if (!callee?.firstChild || callee.lastChild?.name !== "PropertyName" || !node.lastChild) return undefined;
    return { receiver: callee.firstChild, method: this.textOf(callee.lastChild), arguments: node.lastChild };
  }
}
