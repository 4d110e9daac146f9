import { MAX_POT } from "./money.ts";

export const REFILLS = ["now", "daily"] as const;

export interface ServerSettings {
  startingPot: number;
  /** 0 for no limit. */
  maxBet: number;
  refill: (typeof REFILLS)[number];
}

/** Resetting a server, or undoing that, changes only this record. Each pot catches up as it is read. */
export interface Server {
  settings: ServerSettings;
  /** The log entry of the latest reset of the whole server, undone or not; 0 before the first. */
  season: number;
  /** The last two resets that stand, oldest first. Only the latest can be undone, so no pot depends on a third. */
  resets: { season: number; pot: number }[];
}

export const NEW_SERVER: Server = { settings: { startingPot: 50, maxBet: 0, refill: "now" }, season: 0, resets: [] };

/** The part of a player that resets act on. */
export interface Holding {
  pot: number;
  /** The server's season when this was written. */
  season: number;
  /** What the latest reset of the whole server did to this pot, so that it can be undone. */
  reset: { season: number; from: number; to: number } | null;
}

export function resetServer(server: Server, season: number): Server {
  return { ...server, season, resets: [...server.resets.slice(-1), { season, pot: server.settings.startingPot }] };
}

export function undoServerReset(server: Server): Server {
  return { ...server, resets: server.resets.filter(({ season }) => season !== server.season) };
}

/** Takes a change back by its difference, so that bets made since stand. */
export function giveBack(pot: number, { from, to }: { from: number; to: number }): number {
  return Math.min(MAX_POT, Math.max(0, pot + from - to));
}

export function catchUp({ pot, season, reset }: Holding, server: Server): Holding {
  let now: Holding = { pot, season: server.season, reset };
  if (reset && !server.resets.some((standing) => standing.season === reset.season)) {
    now = { ...now, pot: giveBack(pot, reset), reset: null };
  }
  for (const missed of server.resets.filter((standing) => standing.season > season)) {
    now = { ...now, pot: missed.pot, reset: { season: missed.season, from: now.pot, to: missed.pot } };
  }
  return now;
}
