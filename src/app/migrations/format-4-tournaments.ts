// Format 4 stores an ended tournament's places, and keeps none that was called off. The rules here are 0.3.0's, frozen.

import { z } from "zod";
import type { RawRecords } from "../../platform/store/raw-records.ts";

const TARGETS: Record<string, number> = {
  block: 100,
  draw: 100,
  fives: 150,
  dominican: 200,
  jamaican: 6,
  "six-love": 6,
  brazilian: 6,
};

const outcome = z.object({ winner: z.number().nullable(), how: z.string(), scores: z.array(z.number()) });
const pairing = z.looseObject({ entrants: z.array(z.number()), outcome: outcome.nullable() });
const round = z.looseObject({ pairings: z.array(pairing), bye: z.number().nullable(), isVoid: z.boolean().optional() });
const tournament = z.looseObject({
  rules: z.looseObject({
    game: z.string(),
    target: z.number().optional(),
    ruleSet: z.looseObject({ target: z.number() }).optional(),
  }),
  entrants: z.array(z.looseObject({ isWithdrawn: z.boolean().optional() })),
  rounds: z.array(round),
  ending: z.string().nullable(),
});
const record = z.looseObject({
  tournament,
  revision: z.number(),
  card: z.looseObject({ revision: z.number(), isAnnounced: z.boolean().optional() }),
});
const club = z.looseObject({ tournaments: z.array(z.looseObject({ id: z.string() })) });
const pastMatch = z.object({
  table: z.object({
    seats: z.array(z.object({ hasMoved: z.boolean().optional() })),
    result: z.object({ ending: z.string(), ranks: z.array(z.number()).nullable() }),
  }),
});

type Outcome = z.infer<typeof outcome>;
type PastTable = z.infer<typeof pastMatch>["table"];

export async function upgradeTournaments(records: RawRecords): Promise<void> {
  for await (const { key, value } of records.scan("tournament:")) {
    const old = record.safeParse(value).data;
    if (!old) continue;
    const [, guildId, id] = key.split(":");
    const { ending, rounds } = old.tournament;
    if (ending === "called-off" && old.card.revision === old.revision) {
      await records.delete(key);
      const listed = club.safeParse(await records.read(`club:${guildId}`)).data;
      const tournaments = listed?.tournaments.filter((one) => one.id !== id);
      if (listed) await records.write(`club:${guildId}`, { ...listed, tournaments });
      continue;
    }

    const final = ending && ending !== "called-off" ? finalOf(old.tournament) : undefined;
    for (const [before, { pairings }] of rounds.entries()) {
      for (const [at, one] of pairings.entries()) {
        const matchKey = `match:${guildId}:${id}r${before + 1}t${String(at + 1).padStart(2, "0")}-0`;
        if (!one.outcome || one.outcome.how === "played") continue;
        Object.assign(one, withHistory(one.outcome, pastMatch.safeParse(await records.read(matchKey)).data?.table));
      }
    }
    // Format 3 did not say who was removed, and let nobody come back.
    for (const one of old.tournament.entrants) if (one.isWithdrawn && !ending) one.removedBy = { id: "", name: "" };
    const { isAnnounced, ...card } = old.card;
    await records.write(key, {
      ...old,
      tournament: { ...old.tournament, ...(final && { final }) },
      card: { ...card, round: rounds.length, ...(isAnnounced && { announced: final?.champions ?? [] }) },
    });
  }
}

/** The match itself, where it is still kept, tells whether a forfeit was a walkover, and what a `result` overruled. */
function withHistory(given: Outcome, table: PastTable | undefined): object {
  if (given.how === "forfeit") return { outcome: markedIfWalkover(given, table) };
  const [how, winner] = [table?.result.ending, table?.result.ranks?.indexOf(0)];
  if ((how !== "played" && how !== "forfeit") || winner === undefined || winner === given.winner) return {};
  return { overruled: markedIfWalkover({ winner, how, scores: given.scores }, table) };
}

/** Without its match, points on the board are the only sign of play. */
function markedIfWalkover(given: Outcome, table: PastTable | undefined): object {
  const { winner, how, scores } = given;
  const hasMoved = table ? table.seats.some((one, seat) => seat % 2 === winner && one.hasMoved) : scores.some(Boolean);
  return how === "forfeit" && winner !== null && !hasMoved ? { ...given, isWalkover: true } : given;
}

/** By wins, lead and the opponents' total wins, withdrawn or not. Everyone in first place had the title. */
function finalOf({ rules, entrants, rounds }: z.infer<typeof tournament>): { places: number[]; champions: number[] } {
  const half = Math.ceil((rules.target ?? rules.ruleSet?.target ?? TARGETS[rules.game] ?? 0) / 2);
  const counted = rounds.filter(({ isVoid }) => !isVoid);
  const rows = entrants.map((_, entrant) => {
    const byes = Number(counted.some(({ bye }) => bye === entrant));
    const row = { wins: byes, lead: byes * half, met: [] as number[] };
    for (const { entrants: sides, outcome: given } of counted.flatMap(({ pairings }) => pairings)) {
      const side = sides.indexOf(entrant);
      if (side < 0 || !given) continue;
      const { winner, how, scores } = given;
      const real = winner === null ? 0 : (scores[winner] ?? 0) - (scores[1 - winner] ?? 0);
      const margin = how === "played" ? real : Math.max(real, half);
      row.wins += Number(winner === side);
      row.lead += winner === side ? margin : -margin;
      row.met.push(sides[1 - side] as number);
    }
    return row;
  });
  const merits = rows.map((row) => ({ ...row, theirs: row.met.reduce((sum, at) => sum + (rows[at]?.wins ?? 0), 0) }));
  const places = merits.map(
    (one) => 1 + merits.filter((it) => (it.wins - one.wins || it.lead - one.lead || it.theirs - one.theirs) > 0).length,
  );
  return { places, champions: places.flatMap((place, entrant) => (place === 1 ? entrant : [])) };
}
