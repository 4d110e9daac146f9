// For the files that a release wrote, which every later release must open.

import { copyFileSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { FORMATS } from "../../src/app/features.ts";
import { positionOf } from "../../src/features/dominoes/rules/match/log.ts";
import { legalMoves } from "../../src/features/dominoes/rules/match/seat-view.ts";
import { scratchSqlite } from "./databases.ts";
import { actOf, openServices } from "./services.ts";

export async function copyOf(file) {
  const db = await scratchSqlite();
  copyFileSync(file, db.address.path);
  return db;
}

/** A frozen backup's records by key, and the access to them that a migration step is given. */
export function recordsOf(backup) {
  const lines = readFileSync(`test/fixtures/${backup}`, "utf8").trim().split("\n");
  const all = new Map(lines.map((line) => JSON.parse(line)).map(({ key, value }) => [key, value]));
  return { all, records: accessTo(all) };
}

/** What a migration is given, over a map of records. */
export function accessTo(all) {
  return {
    async *scan(prefix) {
      for (const [key, value] of [...all]) if (key?.startsWith(prefix)) yield { key, value };
    },
    read: async (key) => all.get(key),
    write: async (key, value) => all.set(key, JSON.parse(JSON.stringify(value))),
    delete: async (key) => all.delete(key),
  };
}

export async function openedAt(time, db) {
  const services = await openServices(db);
  services.clock.time = time;
  return services;
}

/** Every stored record can be read. Gives their keys. */
export async function expectReadable(db, store) {
  const readable = [];
  for (const kind of FORMATS.kinds)
    for await (const { key, value } of store.scan(kind.range())) if (value) readable.push(key);
  const stored = await db.sql("SELECT key FROM keyv WHERE key <> 'format' AND key NOT LIKE 'due:%'");
  expect(readable.sort()).toEqual(stored.map(({ key }) => key).sort());
  return readable;
}

export async function expectToGoOn(tables, { ref, table }) {
  const position = positionOf(table.match);
  const mover = actOf({ ...table.seats[position.turn], guildId: ref.guildId });
  const move = { ...legalMoves(position)[0], turnCount: table.turnCount };
  expect((await tables.do(mover, ref.tableId, { kind: "move", move })).events).toContain("moved");
}
