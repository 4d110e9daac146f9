import { dailyRecords, dealRecords, triedRecords } from "../features/daily/records.ts";
import { lastGameRecords, playerRecords, waitRecords } from "../features/dice/records/players.ts";
import { roundRecords } from "../features/dice/records/rounds.ts";
import { medalRecords, seasonRecords } from "../features/dice/records/seasons.ts";
import { careerRecords } from "../features/dominoes/records/careers.ts";
import { matchRecords, playedRecords } from "../features/dominoes/records/history.ts";
import { seatRecords, tableRecords } from "../features/dominoes/records/tables.ts";
import { logRecords, presenceRecords, serverRecords } from "../features/servers/records.ts";
import { tournamentIndexRecords, tournamentRecords } from "../features/tournaments/records.ts";
import { uptimeRecords } from "../platform/jobs/records.ts";
import type { Kind, KindName } from "../platform/store/kind.ts";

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
  "tournament-index": tournamentIndexRecords,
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
