import { type Diagnostic, TargetError } from "../diagnostics.js";
import { MAX_TEXT_BYTES } from "../generated/constants.js";
import { core, inputFor, REPLY, read, write } from "./core.js";
import { encodeArguments } from "./encode.js";
import { Handle, TARGET_KEY } from "./handle.js";
import type { Operations } from "./operations.js";

/** There is no `value` if the operation failed. */
export interface Reply<Value> {
  value?: Value;
  diagnostics?: Diagnostic[];
}

/** A spec that is text travels beside the arguments, so that ranges refer to it as it is. */
export interface Request {
  readonly text?: string | undefined;
  readonly [argument: string]: unknown;
}

const ENCODED_TARGET_KEY = JSON.stringify(TARGET_KEY);

function reviveHandle(_key: string, value: unknown): unknown {
  const isHandle = typeof value === "object" && value !== null && TARGET_KEY in value;
  return isHandle ? new Handle(...(value[TARGET_KEY] as [string, string?])) : value;
}

export function readReply<Value>(): Reply<Value> {
  const json = read(REPLY);
  return JSON.parse(json, json.includes(ENCODED_TARGET_KEY) ? reviveHandle : undefined);
}

/** Writes a request to the input, and passes the lengths of its two parts to `enter`. */
export function send<Result>(request: Request, enter: (textBytes: number, argumentBytes: number) => Result): Result {
  const { text, ...rest } = request;
  const json = encodeArguments(rest);
  // Enough of it for the core to see that it is too long.
  const clipped = text?.slice(0, MAX_TEXT_BYTES + 1);
  const buffer = inputFor(json.length + (clipped?.length ?? 0));
  if (clipped === undefined) return enter(-1, write(json, buffer));
  const textBytes = write(clipped, buffer);
  return enter(textBytes, json === "{}" ? 0 : write(json, buffer.subarray(textBytes)));
}

/** Runs an operation, and throws `TargetError` if it fails. */
export function callWithWarnings<Name extends keyof Operations>(
  operation: Name,
  request: Request = {},
): { value: Operations[Name]; diagnostics: Diagnostic[] } {
  send({ ...request, operation }, core.call);
  const { value, diagnostics = [] } = readReply<Operations[Name]>();
  if (value === undefined) throw new TargetError(diagnostics);
  return { value, diagnostics };
}

export function call<Name extends keyof Operations>(operation: Name, request?: Request): Operations[Name] {
  return callWithWarnings(operation, request).value;
}
