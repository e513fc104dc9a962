// Builds a target's fields from the numbers that bindings/slots.cpp writes.
import { core, REPLY, read, readAt, SLOTS, word } from "./core.js";
import { Handle } from "./handle.js";
import { hold } from "./resolve.js";

// bindings/slots.cpp's Slot.
const BOOLEAN = 1;
const INTEGER = 2;
const STRING = 3;
const DECIMAL = 4;
const CONSTANT = 5;
const LIST = 6;
const TARGET = 7;

const constants = new Map<number, string>();

export class SlotReader {
  readonly #slots: Float64Array;
  readonly #text: string;
  readonly #toTarget: (handle: Handle) => unknown;
  #slot: number;
  #offset = 0;

  constructor(handle: Handle, part: "attrs" | "head", toTarget: (handle: Handle) => unknown) {
    hold(handle);
    core.describeHeld(part === "attrs" ? 1 : 0);
    this.#slots = core.HEAPF64;
    this.#slot = word(SLOTS) >>> 3;
    this.#text = read(REPLY);
    this.#toTarget = toTarget;
  }

  /** The next value, frozen. The caller knows its type. */
  next<Value>(): Value {
    return this.#value(this.#number() | 0, this.#number()) as Value;
  }

  #number(): number {
    return this.#slots[this.#slot++] as number;
  }

  #string(length: number): string {
    this.#offset += length;
    return this.#text.slice(this.#offset - length, this.#offset);
  }

  #constant(address: number, length: number): string {
    let text = constants.get(address);
    if (text === undefined) {
      text = readAt(address, length);
      constants.set(address, text);
    }
    return text;
  }

  // `| 0` tells V8 that a slot's double is a small integer, which it then need not box.
  #value(slot: number, number: number): unknown {
    switch (slot) {
      case CONSTANT:
        return this.#constant(number | 0, this.#number());
      case INTEGER:
        return number;
      case STRING:
        return this.#string(number | 0);
      case BOOLEAN:
        return number !== 0;
      case LIST: {
        const items = [];
        while (items.length < number) items.push(this.next());
        return Object.freeze(items);
      }
      case DECIMAL:
        return Number(this.#string(number));
      case TARGET:
        return this.#toTarget(new Handle(this.next(), number ? this.next() : undefined));
      default:
        return undefined;
    }
  }
}
