import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { z } from "zod";
import { databaseId, FORMAT_VERSION } from "../store/format.ts";
import type { Formats } from "../store/migration.ts";
import { kindIn } from "../store/migration.ts";
import { linesOf, reEncoded, type Source, UnsoundBackup, unzipped } from "./lines.ts";

/** A record, or with a null value the place of one that was damaged. */
export interface Entry {
  key: string;
  value: unknown;
}

const MAGIC = "pips-backup";
const START = `{"type":"${MAGIC}"`;
/** Characters of blank lines in a row. */
const BLANK_LIMIT = 10_000;
/** A code page changes only what is not ASCII, into other such characters or into "?". */
const MAY_BE_RE_ENCODED = /[?\P{ASCII}]/u;
const headerLine = z.object({ type: z.literal(MAGIC), format: z.int().positive(), database: databaseId.optional() });
const entryLine = z.object({ key: z.string(), value: z.unknown() });
const endLine = z.object({ records: z.int(), sha256: z.string() });

export type Header = z.infer<typeof headerLine>;

/** JSON leaves Unicode's line and paragraph separators as they are, and Node 24 splits lines at them. */
function oneLineJson(value: object): string {
  return JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}

/** A backup's text: a header, a line for each entry, and a last line that vouches for the rest. */
export async function* backupText(
  format: number,
  batches: AsyncIterable<Entry[]>,
  database?: string,
): AsyncGenerator<string> {
  const hash = createHash("sha256");
  const hashed = (lines: object[]): string => {
    const chunk = lines.map((line) => `${oneLineJson(line)}\n`).join("");
    hash.update(chunk);
    return chunk;
  };
  let records = 0;
  yield hashed([{ type: MAGIC, format, database, madeAt: new Date().toISOString() }]);
  for await (const entries of batches) {
    records += entries.length;
    yield hashed(entries);
  }
  yield `${JSON.stringify({ records, sha256: hash.digest("hex") })}\n`;
}

export async function looksLikeBackup(file: string): Promise<boolean> {
  try {
    for await (const chunk of unzipped({ name: file, bytes: createReadStream(file) })) {
      return chunk.toString().trimStart().startsWith(START);
    }
  } catch (error) {
    if (!(error instanceof UnsoundBackup)) throw error;
  }
  return false;
}

/** Hands over a backup's entries and gives its header. It throws, at the latest after the last, unless all is sound. */
export async function readBackup(
  formats: Formats,
  source: Source,
  take: (entry: Entry) => Promise<void>,
): Promise<Header> {
  const unsound = (why: string): UnsoundBackup => new UnsoundBackup(source.name, why);
  const hash = createHash("sha256");
  let [lineNumber, records, blanks] = [0, 0, 0];
  const damaged = (): UnsoundBackup => unsound(`is cut short or damaged at line ${lineNumber}`);
  const likelyReEncoded = (why: string): UnsoundBackup => reEncoded(source.name, `${why}. It is likely to have been`);
  let header: Header | undefined;
  let lastKey = "";
  let hasEnded = false;
  let mayBeReEncoded = false;
  for await (const raw of linesOf(source)) {
    lineNumber += 1;
    // The checksum covers the trimmed lines, so line endings and a byte-order mark do not matter.
    const line = raw.trim();
    blanks = line === "" ? blanks + raw.length : 0;
    if (blanks > BLANK_LIMIT) throw unsound(`has too many blank lines in a row, at line ${lineNumber}`);
    if (line === "") continue;
    if (hasEnded) throw damaged();
    const json = parseJson(line);
    mayBeReEncoded ||= MAY_BE_RE_ENCODED.test(line);

    if (!header) {
      header = checkHeader(source.name, json);
    } else if (json && "key" in json) {
      const entry = entryLine.safeParse(json).data;
      // Every release writes in key order, so this also ends a stream that repeats itself.
      if (!entry || entry.key <= lastKey || !fitsFormat(formats, entry, header.format)) throw damaged();
      lastKey = entry.key;
      records += 1;
      await take(entry);
    } else {
      const end = endLine.safeParse(json).data;
      // A code page of two-byte characters can swallow the quote that follows a name.
      if (!end && raw.endsWith("\n") && line.endsWith("}") && MAY_BE_RE_ENCODED.test(line)) {
        throw likelyReEncoded(`cannot be read at line ${lineNumber}`);
      }
      if (!end) throw damaged();
      if (end.records !== records || end.sha256 !== hash.copy().digest("hex")) {
        if (end.records === records && mayBeReEncoded) throw likelyReEncoded("does not match its checksum");
        throw unsound("is damaged: it does not match its checksum");
      }
      hasEnded = true;
    }
    hash.update(`${line}\n`);
  }
  if (!header) throw unsound("is empty, so it is not a Pips backup");
  if (!hasEnded) throw unsound("is cut short: its last line is missing");
  return header;
}

function checkHeader(name: string, json: unknown): Header {
  const header = headerLine.safeParse(json).data;
  if (!header) throw new UnsoundBackup(name, "is not a Pips backup in UTF-8, plain or gzipped");
  if (header.format <= FORMAT_VERSION) return header;
  const why = `is of a newer format (${header.format}) than this Pips reads (${FORMAT_VERSION})`;
  throw new UnsoundBackup(name, why, "Upgrade Pips.");
}

function fitsFormat(formats: Formats, { key, value }: Entry, format: number): boolean {
  const kind = kindIn(formats, format, key);
  return kind !== undefined && (value === null || kind.schema.safeParse(value).success);
}

function parseJson(line: string): object | undefined {
  try {
    return Object(JSON.parse(line));
  } catch {
    return undefined;
  }
}
