// Format 4 has badges, and each person begins with those that their records prove. The rules here are frozen.

import { z } from "zod";
// These only read a stored log, which must always give the same positions.
import { openEnds } from "../../features/dominoes/rules/match/layout.ts";
import type { Match } from "../../features/dominoes/rules/match/log.ts";
import { positionOf, stepsOf } from "../../features/dominoes/rules/match/log.ts";
import { dominoOf } from "../../features/dominoes/rules/match/tile.ts";
import type { RawRecords } from "../../platform/store/raw-records.ts";
import * as format3 from "./format-3-kinds.ts";

type Table = z.infer<typeof format3.pastMatch>["table"];
/** For each badge, whether a record proves it. */
type Proofs = Record<string, boolean>;

const counts = z.array(z.number());
const names = z.array(z.string());
const tally = z.object({ matches: z.number(), wins: z.number() });
const player = z.object({ stats: z.object({ lines: z.record(z.string(), z.number()), bestStreak: z.number() }) });
const daily = z.object({ streak: z.object({ best: z.number() }) });
const career = z.looseObject({
  rated: tally,
  againstComputer: z.record(z.string(), tally),
  gamesWon: names.optional(),
});
const round = z.object({ stakes: z.array(z.object({ id: z.string(), result: z.object({}).optional() })) });
const rounds = z.array(z.object({ round }));

export async function giveProvenBadges(records: RawRecords): Promise<void> {
  for await (const [guildId, id, { stats }] of sound(records, "player:", player)) {
    await give(records, guildId, id, {
      "first-roll": Object.values(stats.lines).some(Boolean),
      triple: Boolean(stats.lines.triple),
      "hot-hand": stats.bestStreak >= 5,
    });
  }
  for await (const [guildId, , kept] of sound(records, "rounds:", rounds)) {
    for (const one of kept) {
      const rolled = one.round.stakes.filter(({ result }) => result);
      for (const { id } of rolled) await give(records, guildId, id, { "good-company": rolled.length >= 3 });
    }
  }
  for await (const [guildId, id, medals] of sound(records, "medals:", counts))
    await give(records, guildId, id, { podium: medals.some(Boolean) });
  for await (const [guildId, , { table }] of sound(records, "match:", format3.pastMatch))
    await giveForMatch(records, guildId, table);
  for await (const [guildId, id, { rated, againstComputer, gamesWon = [] }] of sound(records, "career:", career)) {
    await give(records, guildId, id, {
      // A rated win proves nothing, as it may have been by forfeit.
      "first-win": Object.values(againstComputer).some(({ wins }) => wins > 0),
      traveller: gamesWon.length >= 3,
      regular: rated.matches >= 10,
    });
  }
  for await (const [guildId, , { tournaments, earlierTitles }] of sound(records, "club:", format3.club)) {
    const earlier = Object.keys(earlierTitles).filter((id) => earlierTitles[id]);
    for (const id of [...earlier, ...tournaments.flatMap(({ champions }) => champions)])
      await give(records, guildId, id, { champion: true });
  }
  for await (const [guildId, id, { streak }] of sound(records, "daily:", daily))
    await give(records, guildId, id, { week: streak.best >= 7, month: streak.best >= 30 });
}

/** The records of a kind that are not damaged, each after the two ids in its key. */
async function* sound<Value>(
  records: RawRecords,
  prefix: string,
  schema: z.ZodType<Value>,
): AsyncGenerator<[string, string, Value]> {
  for await (const { key, value } of records.scan(prefix)) {
    const [[, guildId = "", id = ""], { data }] = [key.split(":"), schema.safeParse(value)];
    if (data) yield [guildId, id, data];
  }
}

async function give(records: RawRecords, guildId: string, userId: string, proofs: Proofs): Promise<void> {
  const proven = Object.keys(proofs).filter((name) => proofs[name]);
  // Someone who has been forgotten has an empty id.
  if (!userId || proven.length === 0) return;
  const key = `badges:${guildId}:${userId}`;
  const held = names.safeParse(await records.read(key)).data ?? [];
  await records.write(key, [...new Set([...held, ...proven])]);
}

async function giveForMatch(
  records: RawRecords,
  guildId: string,
  { match, result, seats, level }: Table,
): Promise<void> {
  const played = match && replayed(match as Match);
  if (!played || !result?.ranks) return;
  const { game, partners, target, ruleSet } = match.start.rules;
  const isFull = (target ?? ruleSet.target) >= ruleSet.target;
  const sideOf = (seat: number): number => (partners ? seat % 2 : seat);
  for (const [seat, one] of seats.entries()) {
    if (typeof one !== "object" || !one?.id) continue;
    const side = sideOf(seat);
    const hasStayed = !one.hasLeft && one.goingOrder === undefined;
    const hasWon = result.ending === "played" && result.ranks[side] === 0 && hasStayed;
    const metHard = level === "hard" && seats.some((other, at) => other === "computer" && sideOf(at) !== side);
    await give(records, guildId, one.id, {
      "first-win": hasWon,
      "giant-killer": hasWon && isFull && metHard,
      capicua: played.capicuaSeats.has(seat),
      shutout: hasWon && played.scores.every((score, at) => (at === side ? score >= ruleSet.target : score === 0)),
    });
    const key = `career:${guildId}:${one.id}`;
    const own = hasWon && career.safeParse(await records.read(key)).data;
    if (own) await records.write(key, { ...own, gamesWon: [...new Set([...(own.gamesWon ?? []), game])] });
  }
}

/** Undefined for a log that cannot be played through, which must not stop the upgrade. */
function replayed(match: Match): { scores: number[]; capicuaSeats: Set<number> } | undefined {
  try {
    const capicuaSeats = new Set<number>();
    for (const { before, move, by } of stepsOf(match)) {
      if (by === "computer" || !before.layout || before.hands[before.turn]?.length !== 1) continue;
      const ends = openEnds(before.layout, before.rules).map(({ pips }) => pips);
      const { major, minor } = dominoOf(move.tile);
      if (major !== minor && ends.includes(major) && ends.includes(minor)) capicuaSeats.add(before.turn);
    }
    return { scores: positionOf(match).scores, capicuaSeats };
  } catch {
    return undefined;
  }
}
