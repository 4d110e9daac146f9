import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { z } from "zod";
import { HostError } from "../../runtime/host-error.ts";
import { checkVersion } from "../format.ts";
import { kindIn } from "../migrations/index.ts";

/** A record, or with a null value the place of one that was damaged. */
export interface Entry {
  key: string;
  value: unknown;
}

const MAGIC = "pips-backup";
const headerLine = z.object({ type: z.literal(MAGIC), format: z.int().positive() });
const entryLine = z.object({ key: z.string(), value: z.unknown() });
const endLine = z.object({ records: z.int(), sha256: z.string() });

/** JSON leaves Unicode's line and paragraph separators as they are, and Node 24 splits lines at them. */
function oneLineJson(value: object): string {
  return JSON.stringify(value).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}

/** A backup's text: a header, a line for each entry, and a last line that vouches for the rest. */
export async function* backupText(format: number, batches: AsyncIterable<Entry[]>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  const hashed = (lines: object[]): string => {
    const chunk = lines.map((line) => `${oneLineJson(line)}\n`).join("");
    hash.update(chunk);
    return chunk;
  };
  let records = 0;
  yield hashed([{ type: MAGIC, format, madeAt: new Date().toISOString() }]);
  for await (const entries of batches) {
    records += entries.length;
    yield hashed(entries);
  }
  yield `${JSON.stringify({ records, sha256: hash.digest("hex") })}\n`;
}

export async function looksLikeBackup(file: string): Promise<boolean> {
  return (await text(createReadStream(file, { end: 99 }))).trimStart().startsWith(`{"type":"${MAGIC}"`);
}

/** Hands over a backup's entries and gives their format. It throws, at the latest after the last, unless all is sound. */
export async function readBackup(file: string, take: (entry: Entry) => Promise<void>): Promise<number> {
  const unsound = (why: string): HostError => new HostError(`${file} ${why}.`, "Use another backup.");
  if (!(await stat(file)).isFile()) {
    throw new HostError(`${file} is a folder or a pipe.`, "Give a file: it is read twice, once to check it.");
  }
  if (!(await looksLikeBackup(file))) throw unsound("is not a Pips backup, or is compressed or not in UTF-8");

  const hash = createHash("sha256");
  let [lineNumber, records, format] = [0, 0, 0];
  let expecting: "header" | "entries" | "nothing" = "header";
  for await (const raw of createInterface({ input: createReadStream(file), crlfDelay: Number.POSITIVE_INFINITY })) {
    lineNumber += 1;
    // The checksum covers the trimmed lines, so line endings and a byte-order mark do not matter.
    const line = raw.trim();
    if (line === "") continue;
    const damaged = (): HostError => unsound(`is cut short or damaged at line ${lineNumber}`);
    const json = parseJson(line);

    if (expecting === "header") {
      const header = headerLine.safeParse(json).data;
      if (!header) throw damaged();
      checkVersion(file, header.format);
      format = header.format;
      expecting = "entries";
    } else if (expecting === "entries" && json && "key" in json) {
      const entry = entryLine.safeParse(json).data;
      const kind = entry && kindIn(format, entry.key);
      if (!kind || (entry.value !== null && !kind.schema.safeParse(entry.value).success)) throw damaged();
      records += 1;
      await take(entry);
    } else {
      const end = expecting === "entries" && endLine.safeParse(json).data;
      if (!end) throw damaged();
      if (end.records !== records || end.sha256 !== hash.copy().digest("hex")) {
        throw unsound("is damaged: it does not match its checksum");
      }
      expecting = "nothing";
    }
    hash.update(`${line}\n`);
  }
  if (expecting !== "nothing") throw unsound("is cut short: its last line is missing");
  return format;
}

function parseJson(line: string): object | undefined {
  try {
    return Object(JSON.parse(line));
  } catch {
    return undefined;
  }
}
