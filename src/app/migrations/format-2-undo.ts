// Format 1 did not count bets between changes. This works them out from the pots that its log noted.
import type { z } from "zod";
import type * as format1 from "./format-1.ts";

export type OldPlayer = z.infer<typeof format1.player>;
export type OldServer = z.infer<typeof format1.server>;

/** One server's past, as far as its records can be read. */
export interface History {
  guildId: string;
  log: z.infer<typeof format1.log> | undefined;
  server: OldServer | undefined;
  /** What to add to each log entry that can be undone, by its number. */
  undos: Map<number, object>;
}

export function withinLimits(dollars: number): number {
  return Math.min(1e12, Math.max(0, dollars));
}

function startingPotAt({ log, server }: History, time: number): number {
  const changes = log?.entries.flatMap((entry) => (entry.action === "settings" ? [entry] : [])) ?? [];
  if (changes.length === 0) return server?.settings.startingPot ?? 50;
  return changes.findLast(({ at }) => at <= time)?.settings.startingPot ?? 50;
}

/** Replays one pot's season. It adds each change that was not undone to `undos`, and gives the pot's new fields. */
export function rebuildAccount(history: History, userId: string, player: OldPlayer): object {
  const { pot, refills, potGivenAt, reset, stats } = player;
  const entries = history.log?.entries ?? [];
  const steps = entries.flatMap((entry) =>
    "target" in entry && entry.target?.id === userId && entry.number > player.season ? [entry] : [],
  );
  const [first] = steps;
  // Having no pot was logged as $0.
  const hadNoPot = !reset && first?.from === 0 && refills === 0 && (potGivenAt === 0 || potGivenAt >= first.at);

  /** The latest pot that is known, and when it was. */
  let noted = {
    pot: reset?.to ?? first?.from ?? pot,
    at: entries.find(({ number }) => number === reset?.season)?.at ?? Number.POSITIVE_INFINITY,
  };
  /** The pot as it would be without the changes that were undone. */
  let standing = hadNoPot ? startingPotAt(history, first.at) : noted.pot;
  let sinceChange = { net: 0, peak: null, wasSet: false };

  // Between two entries only bets and refills moved the pot. Only the latest refill's time is known.
  function betUntil(later: number, at: number): void {
    const wasRefilled = noted.at <= potGivenAt && potGivenAt <= at && (refills > 0 || noted.pot === 0);
    const net = later - noted.pot - (wasRefilled ? startingPotAt(history, potGivenAt) : 0);
    standing = withinLimits(standing + net);
    sinceChange = { ...sinceChange, net: sinceChange.net + net };
  }

  function accountBefore(change: { from: number; to: number; at: number }): object {
    // The earlier best pot was not kept. If a gift raised it, use the chart's pots from before the gift.
    const gift = change.to > change.from ? stats.pots.indexOf(change.to) : -1;
    const isBestFromGift = gift >= 0 && stats.pots.slice(gift).includes(stats.bestPot);
    const bestPot = isBestFromGift ? Math.max(0, ...stats.pots.slice(0, gift)) : stats.bestPot;
    const earlierRefills = change.at <= potGivenAt ? Math.max(0, refills - 1) : refills;
    return {
      pot: change.from,
      refills: earlierRefills,
      potGivenAt,
      bestPot: Math.max(bestPot, change.from),
      part: "bet",
      sinceChange,
    };
  }

  const lastReset = reset && { entry: reset.season, before: accountBefore({ ...reset, at: noted.at }) };
  for (const { action, number, at, from, to } of steps) {
    betUntil(from ?? noted.pot, at);
    noted = { pot: to, at };
    if (action === "undo" || entries.some((other) => "of" in other && other.of === number)) continue;
    if (from !== null) {
      history.undos.set(number, {
        from: hadNoPot && number === first.number ? "no pot" : from,
        before: accountBefore({ from: standing, to, at }),
      });
    }
    standing = to;
    sinceChange = { net: 0, peak: null, wasSet: true };
  }
  betUntil(pot, Number.POSITIVE_INFINITY);
  return { pot, refills, potGivenAt, bestPot: Math.max(stats.bestPot, pot), sinceChange, lastReset };
}
