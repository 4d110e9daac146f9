import { setImmediate as breathe } from "node:timers/promises";
import type { FullStanding } from "../../core/pots/standings.ts";
import type { Say } from "../../languages/language.ts";
import { COLOURS, type Reply } from "../reply.ts";
import { nameOf } from "../text.ts";

// Formulas and scripts refer to these names, so they are the same in every language.
const COLUMNS = ["place", "name", "id", "pot", "bets", "refills"];
const ROWS_AT_A_TIME = 1000;
const LINE_END = "\r\n";

/** `rows` are in order of place. The file has as many of the first as fit in `mostBytes`. */
export async function exportView(say: Say, rows: FullStanding[], mostBytes: number): Promise<Reply> {
  const kept: string[] = [];
  let bytes = 0;
  for await (const line of csvLines(rows)) {
    bytes += Buffer.byteLength(line);
    if (bytes > mostBytes) break;
    kept.push(line);
  }
  const [shown, players] = [kept.length - 1, rows.length];
  return {
    embed: {
      title: say("export.title"),
      description: shown < players ? say("export.cut", { shown, players }) : say("export.whole", { players }),
      color: COLOURS.neutral,
    },
    file: { name: "standings.csv", data: Buffer.from(kept.join("")), contentType: "text/csv; charset=utf-8" },
    isPrivate: true,
  };
}

async function* csvLines(rows: FullStanding[]): AsyncGenerator<string> {
  const { stringify } = await import("csv-stringify/sync");
  yield stringify([COLUMNS], { bom: true, record_delimiter: LINE_END });
  for (let start = 0; start < rows.length; start += ROWS_AT_A_TIME) {
    const records = rows.slice(start, start + ROWS_AT_A_TIME).map(recordOf);
    const text = stringify(records, { columns: COLUMNS, escape_formulas: true, record_delimiter: LINE_END });
    yield* text.split(/(?<=\n)/);
    // Other servers' commands must not wait for a large export.
    await breathe();
  }
}

function recordOf(row: FullStanding): object {
  const oneLine = (row.id && nameOf(row)).replace(/\p{Cc}/gu, " ").trim();
  // In many countries a spreadsheet starts a new cell at a semicolon, so a formula could begin there too.
  const name = oneLine.replace(/;(?=[\s"]*[=+\-@＝＋－＠])/g, ";'");
  // A spreadsheet would round a bare id to 15 digits.
  return { ...row, name, id: row.id && `<@${row.id}>` };
}
