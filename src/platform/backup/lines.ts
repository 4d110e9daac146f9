// Reads a backup's bytes as lines, in bounded memory, whatever it is given.
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { codeOf, HostError, messageOf } from "../runtime/host-error.ts";

/** Several times the largest record, which is a full moderation log. */
export const LINE_LIMIT_MB = 16;
const LINE_LIMIT = LINE_LIMIT_MB * 1_000_000;
const GZIP_FIRST_BYTE = 0x1f;
const NEWLINE = 0x0a;
/** In hex: UTF-16's byte-order mark, or a gzip whose second byte has become "?" or a character of UTF-8. */
const RE_ENCODED_START = /^(fffe|(efbbbf)?1f(3f|[c-e]))/;

export interface Source {
  /** For people: a full path, or "Standard input". */
  name: string;
  bytes: Readable;
}

/** The fault is the backup's, so trying it again is of no use. */
export class UnsoundBackup extends HostError {
  constructor(name: string, why: string, remedy = "Use another backup.") {
    super(`${name} ${why}.`, remedy);
  }
}

/** `lead` says how sure that is, as "has been" does. */
export function reEncoded(name: string, lead: string): UnsoundBackup {
  return new UnsoundBackup(
    name,
    `${lead} re-encoded as text, which PowerShell's ">" and "|" do`,
    'Make a new backup with "pips backup FILE", and restore it with "pips restore FILE".',
  );
}

function checkEncoding(name: string, start: Buffer): void {
  if (RE_ENCODED_START.test(start.toString("hex", 0, 5))) throw reEncoded(name, "has been");
}

/** Gzip is told by its first byte, as a pipe has no name and release 0.1.0 wrote plain text under any name. */
export async function* unzipped({ name, bytes }: Source): AsyncGenerator<Buffer> {
  const chunks: AsyncIterableIterator<Buffer> = bytes[Symbol.asyncIterator]();
  let bytesWithoutText = 0;
  async function* from(first: Buffer): AsyncGenerator<Buffer> {
    yield first;
    for await (const chunk of chunks) {
      bytesWithoutText += chunk.length;
      if (bytesWithoutText > LINE_LIMIT) throw new UnsoundBackup(name, "is a gzip that goes on without any text");
      yield chunk;
    }
  }
  try {
    const { done, value: first } = await chunks.next();
    if (done) return;
    checkEncoding(name, first);
    let isStart = true;
    const isGzip = first[0] === GZIP_FIRST_BYTE;
    // An error in the pipeline also comes out of its last stream, which is read here.
    for await (const chunk of isGzip ? pipeline(Readable.from(from(first)), createGunzip(), () => {}) : from(first)) {
      // It may have been gzipped after it was re-encoded.
      if (isStart) checkEncoding(name, chunk);
      isStart = false;
      bytesWithoutText = 0;
      yield chunk;
    }
  } catch (error) {
    if (!String(codeOf(error)).startsWith("Z_")) throw error;
    throw new UnsoundBackup(name, `is a gzip that is cut short or damaged (${messageOf(error)})`);
  } finally {
    bytes.destroy();
  }
}

export async function* linesOf(source: Source): AsyncGenerator<string> {
  let pieces: Buffer[] = [];
  let length = 0;
  for await (const chunk of unzipped(source)) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      pieces.push(chunk.subarray(start, end));
      length += end - start;
      if (length > LINE_LIMIT) {
        throw new UnsoundBackup(source.name, `has a line of more than ${LINE_LIMIT_MB} MB, which no Pips backup has`);
      }
      if (chunk[end - 1] === NEWLINE) {
        yield Buffer.concat(pieces).toString();
        [pieces, length] = [[], 0];
      }
      start = end;
    }
  }
  if (length > 0) yield Buffer.concat(pieces).toString();
}
