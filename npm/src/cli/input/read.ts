import { createReadStream } from "node:fs";
import { Failure, fileFailure } from "../failure.js";
import { Source, type SourceName } from "../text/source.js";

/** For a file that is read whole, and for one line of a log. */
export const MAX_MEBIBYTES = 16;
export const MAX_BYTES = MAX_MEBIBYTES * 1024 * 1024;

export const BYTE_ORDER_MARK = "\ufeff";

export const fileNamed = (name: string): SourceName => ({ name, isFile: true });

/** The file that an option names, where `-` is standard input. */
export const inputNamed = (name: string): SourceName =>
  name === "-" ? { name: "<stdin>", isFile: false } : fileNamed(name);

/** A file's text, piece by piece, with its byte-order mark. Throws `Failure`. */
export async function* readChunks({ name, isFile }: SourceName, maxBytes = Infinity): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  const stream: AsyncIterable<Buffer> = isFile ? createReadStream(name) : process.stdin;
  let size = 0;
  try {
    for await (const bytes of stream) {
      size += bytes.length;
      if (size > maxBytes)
        throw new Failure(`cannot read ${name}: it is over ${MAX_MEBIBYTES} MiB, which is the limit`);
      if (bytes.includes(0)) throw new Failure(`cannot read ${name}: it has NUL bytes, so it is not UTF-8 text`);
      yield decoder.decode(bytes, { stream: true });
    }
    yield decoder.decode();
  } catch (error) {
    throw fileFailure("read", name, error);
  }
}

/** A whole file. The byte-order mark is set apart, since editors do not count it as a column. */
export async function readSource(origin: SourceName): Promise<{ source: Source; mark: string }> {
  let text = "";
  for await (const chunk of readChunks(origin, MAX_BYTES)) text += chunk;
  const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  return { source: new Source(origin, text.slice(mark.length)), mark };
}

/** A file's lines in batches, so that a log of any length takes little memory. */
export async function* readLines(origin: SourceName): AsyncGenerator<string[]> {
  let unfinished = "";
  let endedInReturn = false;
  for await (const chunk of readChunks(origin)) {
    const lines = (endedInReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk).split(/\r\n?|\n/);
    endedInReturn = chunk.endsWith("\r");
    lines[0] = unfinished + lines[0];
    if (lines[0].length > MAX_BYTES) {
      throw new Failure(`cannot read ${origin.name}: a line is over ${MAX_MEBIBYTES} MiB, which is the limit`);
    }
    unfinished = lines.pop() as string;
    yield lines;
  }
  yield [unfinished];
}
