import type { Account, Server } from "../../../servers/rules/index.ts";
import { accountOf, afterChange, afterUndo, NEW_SERVER } from "../../../servers/rules/index.ts";

const KEPT_STARTS = 24;

/** The part of a player that the end of a season acts on. */
export interface SeasonPot extends Account {
  /** The server's `latestEnd` when this was written. */
  seenEnd: number;
  /** The latest season end that reset this pot, and the account as it was just before. */
  lastReset: { entry: number; before: Account } | null;
}

export function endSeason(server: Server, entry: number): Server {
  const seasons = [...server.seasons, { entry, startingPot: server.settings.startingPot }];
  return { ...server, latestEnd: entry, seasons: seasons.slice(-KEPT_STARTS) };
}

/** Whether this season began with an end that has not been undone. */
export function latestEndStands({ latestEnd, seasons }: Server): boolean {
  return seasons.slice(1).some(({ entry }) => entry === latestEnd);
}

export function undoSeasonEnd(server: Server): Server {
  return { ...server, seasons: server.seasons.filter(({ entry }) => entry !== server.latestEnd) };
}

/**
 * The account to go back to, if the season end that reset it was undone. If a moderator has set the pot since, it goes
 * back only once that change is undone too.
 */
export function undoneReset({ lastReset, sinceChange }: SeasonPot, { seasons }: Server): Account | undefined {
  if (!lastReset || sinceChange.wasSet) return undefined;
  const stands = seasons.some(({ entry }, at) => (at === 0 ? lastReset.entry <= entry : lastReset.entry === entry));
  return stands ? undefined : lastReset.before;
}

/** Applies the season ends and undos that this pot has missed. Returns the same object if there were none. */
export function catchUp<Pot extends SeasonPot>(stored: Pot, server: Server): Pot {
  const before = undoneReset(stored, server);
  if (!before && stored.seenEnd === server.latestEnd) return stored;

  let account = before ? afterUndo(stored, before) : accountOf(stored);
  let lastReset = before ? null : stored.lastReset;
  for (const start of server.seasons.slice(1).filter(({ entry }) => entry > stored.seenEnd)) {
    lastReset = { entry: start.entry, before: account };
    account = afterChange(account, start.startingPot, false);
  }
  return { ...stored, ...account, lastReset, seenEnd: server.latestEnd };
}

/**
 * Rebuilds a server's record from its pots, when every copy of the record is lost. The pots do not show whether a
 * season end was undone, so each pot stays as stored.
 */
export function serverRebuiltFrom(seasonPots: SeasonPot[], numbered: number): Server {
  const latestEnd = seasonPots.reduce((latest, { seenEnd }) => Math.max(latest, seenEnd), 0);
  return {
    ...NEW_SERVER,
    latestEnd,
    numbered,
    seasons: [{ entry: latestEnd, startingPot: NEW_SERVER.settings.startingPot }],
  };
}
