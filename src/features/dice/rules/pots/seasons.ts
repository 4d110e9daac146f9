import type { Account, Server } from "../../../servers/rules/index.ts";
import { accountOf, afterChange, afterUndo, NEW_SERVER } from "../../../servers/rules/index.ts";

const KEPT_STARTS = 24;

/** The part of a player that the end of a season acts on. */
export interface SeasonPot extends Account {
  /** The server's `latestEnd` when this was written. */
  seenEnd: number;
  /** The latest season's end that reached this pot, and the account as it was until then. */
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

/** The account to go back to, if its reset was undone. A pot that a moderator has set since waits until that is undone too. */
export function undoneReset({ lastReset, sinceChange }: SeasonPot, { seasons }: Server): Account | undefined {
  if (!lastReset || sinceChange.wasSet) return undefined;
  const stands = seasons.some(({ entry }, at) => (at === 0 ? lastReset.entry <= entry : lastReset.entry === entry));
  return stands ? undefined : lastReset.before;
}

/** The holding after the ends and undos that it has missed; the very same object if there were none. */
export function catchUp<Held extends SeasonPot>(held: Held, server: Server): Held {
  const before = undoneReset(held, server);
  if (!before && held.seenEnd === server.latestEnd) return held;

  let account = before ? afterUndo(held, before) : accountOf(held);
  let lastReset = before ? null : held.lastReset;
  for (const start of server.seasons.slice(1).filter(({ entry }) => entry > held.seenEnd)) {
    lastReset = { entry: start.entry, before: account };
    account = afterChange(account, start.startingPot, false);
  }
  return { ...held, ...account, lastReset, seenEnd: server.latestEnd };
}

/** A record for a server that has lost every copy of its own. Pots cannot tell whether an end was undone, so each stays as stored. */
export function serverSeenBy(seasonPots: SeasonPot[], numbered: number): Server {
  const latestEnd = seasonPots.reduce((latest, { seenEnd }) => Math.max(latest, seenEnd), 0);
  return {
    ...NEW_SERVER,
    latestEnd,
    numbered,
    seasons: [{ entry: latestEnd, startingPot: NEW_SERVER.settings.startingPot }],
  };
}
