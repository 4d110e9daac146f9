import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { type Member, PLAYER_PERMISSIONS } from "../demo/stand-in/model.ts";
import { FORMATS } from "../src/app/features.ts";
import { readDatabase } from "../src/app/settings.ts";
import { playerRecords } from "../src/features/dice/records/players.ts";
import { newPlayer, type Player, placeBet, startGame } from "../src/features/dice/rules/player.ts";
import { positionOf } from "../src/features/dominoes/rules/match/log.ts";
import { legalMoves } from "../src/features/dominoes/rules/match/seat-view.ts";
import type { Move } from "../src/features/dominoes/rules/match/state.ts";
import { act } from "../src/features/dominoes/rules/table/act.ts";
import { openTable } from "../src/features/dominoes/rules/table/seating.ts";
import { isInPlay, type Table } from "../src/features/dominoes/rules/table/table.ts";
import { NEW_SERVER } from "../src/features/servers/rules/server.ts";
import { seeded } from "../src/platform/basics/random.ts";
import { type RecordChange, ROWS_A_WRITE, writeRows } from "../src/platform/store/database.ts";
import { dueRowOf, dueTimesOf } from "../src/platform/store/due.ts";
import { openDatabase } from "../src/platform/store/open.ts";
import type { Slot } from "../src/platform/store/slot.ts";

export function memberOf(server: number, seat: number): Member {
  return {
    id: String(400_000_000_000_000_000n + BigInt(seat)),
    name: `Player ${seat}`,
    guildId: String(200_000_000_000_000_000n + BigInt(server)),
    channelId: String(300_000_000_000_000_000n + BigInt(server)),
    permissions: String(PLAYER_PERMISSIONS),
    roles: [],
  };
}

/** The `index`th player of a world whose servers have 1,000 each. */
export function nthPlayer(index: number): Member {
  return memberOf(Math.floor(index / 1000), index % 1000);
}

export function sqliteIn(folder: string, name: string): string {
  return `sqlite://${join(folder, `${name}.sqlite`)}`;
}

/** Enough to fill a record's recent rolls and its chart. */
export const FULL_SIZE = 500;

/** Stores `count` players, each some rolls into a game with a pot that bets of $1 will not empty. */
export async function populate(url: string, count: number, who = nthPlayer, rolls = FULL_SIZE): Promise<void> {
  const { settings } = NEW_SERVER;
  let player: Player = startGame(
    { ...newPlayer("", NEW_SERVER), pot: 1e6 },
    NEW_SERVER,
    randomBytes(32).toString("hex"),
    Date.now(),
  );
  for (let roll = 0; roll < rolls; roll++) player = placeBet(player, settings, "1").player;

  await storeEach(url, count, (index) => {
    const { guildId, id, name } = who(index);
    return [[playerRecords.at(guildId, id), { ...player, name, pot: 1e6 + ((index * 7919) % 100_003) }]];
  });
}

/** Stores the records that `make` gives for each number below `count`. */
export async function storeEach(
  url: string,
  count: number,
  make: (index: number) => [Slot<unknown>, unknown][],
): Promise<void> {
  const { database } = await openDatabase(FORMATS, readDatabase({ DATABASE_URL: url }));
  for (let first = 0; first < count; first += ROWS_A_WRITE) {
    const indices = Array.from({ length: Math.min(ROWS_A_WRITE, count - first) }, (_, at) => first + at);
    await writeRows(database, indices.flatMap(make).flatMap(rowsOf));
  }
  await database.close();
}

/** A record, and beside it the row that says when it is due. */
function rowsOf([slot, value]: [Slot<unknown>, unknown]): RecordChange[] {
  const due = dueRowOf(slot.key, dueTimesOf(slot, value));
  return [{ key: slot.key, value }, ...(due.value ? [due] : [])];
}

/** A table of Draw for these two, after so many random moves or at the end of its match. */
export function tableAfter(moves: number, [opener, joiner]: [Member, Member], seed: number): Table {
  const moment = { now: Date.now(), random: seeded(seed) };
  const lobby = openTable(
    opener,
    { rules: { game: "draw", seats: 2, partners: false }, computers: 0, level: "normal" },
    moment,
  );
  let { table } = act(lobby, { kind: "join", by: joiner }, moment);
  while (isInPlay(table) && table.match.moves.length < moves) {
    const position = positionOf(table.match);
    const legal = legalMoves(position);
    const move = { ...(legal[moment.random(legal.length)] as Move), turnCount: table.turnCount };
    ({ table } = act(table, { kind: "move", move, by: position.turn === 0 ? opener : joiner }, moment));
  }
  return table;
}
