import { setImmediate as yieldToOthers } from "node:timers/promises";
import { markOf } from "../languages/notation.ts";
import type { Download } from "./reply.ts";

export interface Sheet<Row> {
  /** The file's name, without `.csv`. */
  name: string;
  /** Each heading, with how to fill its cells. Formulas and scripts refer to headings, so they are not translated. */
  columns: Record<string, (row: Row) => string | number>;
  rows: Row[];
}

/**
 * Whoever asked for the export; an interaction fits this type. The locale is Discord's, and may be one that Pips does
 * not speak.
 */
export interface Exporter {
  locale: string;
  attachment_size_limit: number;
}

const ROWS_AT_A_TIME = 1000;

/** A CSV file in the exporter's locale, cut to fit their attachment limit. `shown` is how many rows it holds. */
export async function csvFile<Row>(
  sheet: Sheet<Row>,
  { locale, attachment_size_limit: mostBytes }: Exporter,
): Promise<{ file: Download; shown: number }> {
  const kept: string[] = [];
  let bytes = 0;
  for await (const line of csvLines(sheet, markOf(locale, "decimal"))) {
    bytes += Buffer.byteLength(line);
    if (bytes > mostBytes) break;
    kept.push(line);
  }
  return {
    file: { name: `${sheet.name}.csv`, data: Buffer.from(kept.join("")), contentType: "text/csv; charset=utf-8" },
    shown: kept.length - 1,
  };
}

async function* csvLines<Row>({ columns, rows }: Sheet<Row>, decimalMark: string): AsyncGenerator<string> {
  const { stringify } = await import("csv-stringify/sync");
  const options = {
    delimiter: decimalMark === "," ? ";" : ",",
    record_delimiter: "\r\n",
    escape_formulas: true,
    cast: { string: textCell, number: (value: number) => String(value).replace(".", decimalMark) },
  };
  yield stringify([Object.keys(columns)], { ...options, bom: true });
  const cells = Object.values(columns);
  for (let start = 0; start < rows.length; start += ROWS_AT_A_TIME) {
    const records = rows.slice(start, start + ROWS_AT_A_TIME).map((row) => cells.map((cell) => cell(row)));
    yield* stringify(records, options).split(/(?<=\n)/);
    // Other servers' commands must not wait for a large export.
    await yieldToOthers();
  }
}

function textCell(text: string): string {
  const oneLine = text.replace(/\p{Cc}/gu, " ").trim();
  // Another country's spreadsheet starts a new cell at the other separator, so a formula could begin there too.
  return oneLine.replace(/[,;](?=[\s"]*[=+\-@＝＋－＠])/g, "$&'");
}
