import { careerRecords } from "./careers.ts";
import { dailyRecords, dealRecords, triedRecords } from "./daily.ts";
import { matchRecords, playedRecords } from "./history.ts";
import type { Kind, KindName } from "./kind.ts";
import { lastGameRecords, playerRecords, waitRecords } from "./players.ts";
import { roundRecords } from "./rounds.ts";
import { medalRecords, seasonRecords } from "./seasons.ts";
import { logRecords, presenceRecords, serverRecords } from "./servers.ts";
import { seatRecords, tableRecords } from "./tables.ts";
import { clubRecords, tournamentRecords } from "./tournaments.ts";
import { uptimeRecords } from "./uptime.ts";

const BY_NAME = {
  player: playerRecords,
  "last-game": lastGameRecords,
  wait: waitRecords,
  server: serverRecords,
  log: logRecords,
  presence: presenceRecords,
  season: seasonRecords,
  medals: medalRecords,
  table: tableRecords,
  seat: seatRecords,
  match: matchRecords,
  played: playedRecords,
  career: careerRecords,
  deal: dealRecords,
  daily: dailyRecords,
  tried: triedRecords,
  tournament: tournamentRecords,
  club: clubRecords,
  rounds: roundRecords,
  uptime: uptimeRecords,
} satisfies Record<KindName, unknown>;

/** Every kind of record. Backups, upgrades and forgetting go through this list. */
export const KINDS = Object.values(BY_NAME) as Kind<unknown>[];

/** Undefined for a key that is no record's. */
export function kindOf(key: string): Kind<unknown> | undefined {
  const [name, ...ids] = key.split(":");
  return KINDS.find((kind) => kind.name === name && ids.length === (kind.per === "server" ? 1 : 2));
}
