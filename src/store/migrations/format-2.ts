// Format 2 keeps a player's ended game apart, and with each change the account that its undo goes back to.

import type { z } from "zod";
import type { Player } from "../../core/dice/player.ts";
import { accountOf } from "../../core/pots/account.ts";
import { withinLimits } from "../../core/pots/money.ts";
import type { Server } from "../../core/pots/server.ts";
import { idsOf } from "../records/kind.ts";
import { playerRecords } from "../records/players.ts";
import * as format1 from "./format-1.ts";
import type { Undo } from "./format-2-undo.ts";
import { replayChanges } from "./format-2-undo.ts";
import type { RawRecords } from "./migration.ts";

type OldPlayer = z.infer<typeof format1.player>;
type OldServer = z.infer<typeof format1.server>;
type OldEntry = z.infer<typeof format1.log>["entries"][number];

export async function toFormat2(records: RawRecords): Promise<void> {
  // In this order, as players need the old servers, and logs the new players.
  await convertPlayers(records);
  for await (const { key, value } of records.scan("log:")) {
    const log = format1.log.safeParse(value).data;
    if (!log) continue;
    const undos = await rebuildUndos(records, idsOf(key)[0], log.entries, log.server);
    const entries = log.entries.map((entry) => {
      if (entry.action !== "set" && entry.action !== "reset") return entry;
      return { ...entry, from: entry.from ?? "damaged", before: null, ...undos.get(entry.number) };
    });
    await records.write(key, { entries, server: convertServer(log.server) });
  }
  for await (const { key, value } of records.scan("server:")) {
    const server = format1.server.safeParse(value).data;
    if (server) await records.write(key, convertServer(server));
  }
}

function convertServer({ settings, season, resets }: OldServer): Server {
  const seasons = [{ season: 0, pot: 50 }, ...resets].map((reset) => ({ entry: reset.season, startingPot: reset.pot }));
  return { settings, latestEnd: season, seasons };
}

async function convertPlayers(records: RawRecords): Promise<void> {
  let known: { guildId: string; server: OldServer | undefined } | undefined;
  for await (const { key, value } of records.scan("player:")) {
    const old = format1.player.safeParse(value).data;
    if (!old) continue;
    const [guildId, userId] = idsOf(key);
    if (known?.guildId !== guildId) known = { guildId, server: await readOldServer(records, guildId) };

    const { lastGame, ...player } = convertPlayer(withUndoneReset(old, known.server));
    await records.write(key, player);
    if (lastGame) await records.write(`last-game:${guildId}:${userId}`, lastGame);
  }
}

async function readOldServer(records: RawRecords, guildId: string): Promise<OldServer | undefined> {
  const server = format1.server.safeParse(await records.read(`server:${guildId}`)).data;
  return server ?? format1.log.safeParse(await records.read(`log:${guildId}`)).data?.server;
}

/** Format 1 gave an undone reset back as the pot was read. That is the pot that its player was last shown. */
function withUndoneReset(old: OldPlayer, server: OldServer | undefined): OldPlayer {
  const { reset, game } = old;
  if (!reset || !server || server.resets.some(({ season }) => season === reset.season)) return old;
  const pot = withinLimits(old.pot + reset.from - reset.to);
  const ended = game && pot !== old.pot && { game: null, lastGame: { ...game, ending: "moderator" as const } };
  return { ...old, pot, reset: null, ...ended };
}

function convertPlayer({ season, reset, lastGame, stats: { bestPot, ...stats }, ...kept }: OldPlayer): Player {
  const account = accountOf({ ...kept, bestPot, sinceChange: { net: 0, peak: 0, wasSet: false } });
  return {
    ...kept,
    ...account,
    sinceChange: { ...account.sinceChange, net: reset ? kept.pot - reset.to : 0 },
    seenEnd: season,
    lastReset: reset && { entry: reset.season, startingPot: reset.to, before: { ...account, pot: reset.from } },
    stats,
    lastGame: lastGame ?? undefined,
  };
}

/** By entry number, what each change of this season goes back to. Each player named is rewritten to match. */
async function rebuildUndos(
  records: RawRecords,
  guildId: string,
  entries: OldEntry[],
  server: OldServer,
): Promise<Map<number, Undo>> {
  const undone = new Set(entries.flatMap((entry) => ("of" in entry ? [entry.of] : [])));
  const steps = entries.flatMap((entry) =>
    "target" in entry && entry.number > server.season
      ? [{ ...entry, stands: entry.action !== "undo" && !undone.has(entry.number) }]
      : [],
  );
  const undos = new Map<number, Undo>();
  for (const userId of new Set(steps.flatMap(({ target }) => target?.id ?? []))) {
    const { key, schema } = playerRecords.at(guildId, userId);
    const player = schema.safeParse(await records.read(key)).data;
    if (!player) continue;
    const own = steps.filter(({ target }) => target?.id === userId);
    const { sinceChange } = replayChanges(player, own, server.settings.startingPot, undos);
    await records.write(key, { ...player, sinceChange });
  }
  return undos;
}
