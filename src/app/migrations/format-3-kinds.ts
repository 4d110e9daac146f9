// Format 3 as release 0.3.0 reads it. It is frozen, so it shares no schema with today's records.
import { z } from "zod";
// A backup holds a match's scores, which only playing through its log can give. The fold is pure, and must always
// give the same positions for a stored log, so a frozen copy of it would add nothing.
import { positionOf } from "../../features/dominoes/rules/match/log.ts";
import type { BackupRule } from "../../platform/store/migration.ts";
import * as format2 from "./format-2-kinds.ts";
import { bonus, dollars, flag, hands, kind, layout, natural, person, seat, tile, venue } from "./format-2-kinds.ts";

const game = format2.game.extend({ rounds: natural.optional() });
const endedGame = game.extend({ ending: z.enum(["quit", "bust", "moderator", "season", "round"]) });
const player = format2.player.extend({
  game: game.nullable(),
  emptyGame: endedGame.nullable(),
  roundStake: dollars.optional(),
});

const [potSet, resetAll, undo, undoAll, settings] = format2.entry.options;
const forgettable = { isModeratorForgotten: z.literal(true).optional() };
const entry = z.discriminatedUnion("action", [
  potSet.extend(forgettable),
  resetAll.extend({ ...forgettable, wasDue: z.object({ at: natural, timeZone: z.string() }).optional() }),
  undo.extend(forgettable),
  undo.omit({ of: true }).extend({ ...forgettable, action: z.literal("clear-rating"), from: z.int(), to: z.int() }),
  undoAll.extend(forgettable),
  settings.extend(forgettable),
]);

const ruleSet = z.object({
  target: natural,
  isUsuallyPartners: z.boolean(),
  handSize: z.object({ twoSeats: natural, moreSeats: natural, partners: natural }),
  draws: z.boolean(),
  hasSpinner: z.boolean(),
  playScoring: z.object({ multipleOf: natural }).nullable(),
  handScoring: z.union([
    z.object({ pipsOf: z.enum(["rivals", "everyone"]), roundedTo: natural }),
    z.object({ points: natural }),
  ]),
  blockGoesTo: z.enum(["lightest-side", "lightest-hand"]),
  finishBonuses: z.partialRecord(z.enum(["double", "capicua", "double-on-both-ends"]), bonus),
  roundOfPassesBonus: bonus.nullable(),
  hasSixLove: z.boolean(),
  wipesScores: z.boolean(),
});
const rules = format2.rules.extend({
  game: z.enum([...format2.rules.shape.game.options, "six-love"]),
  ruleSet: ruleSet.optional(),
});

const maker = z.enum(["person", "computer", "nobody"]);
const [played, drawn, passed, rewarded] = format2.match.shape.happenings.element.options;
const happenings = z.array(z.discriminatedUnion("kind", [played.extend({ by: maker }), drawn, passed, rewarded]));
const scoreline = format2.match.shape.lastHand.unwrap().omit({ hands: true, layout: true }).extend({ isWiped: flag });

const match = z.object({
  start: format2.match.required({ secret: true, isSealed: true, dealt: true }).extend({
    rules: rules.extend({ ruleSet }),
    happenings,
    lastHand: scoreline.extend({ hands, layout, happenings }).nullable(),
    earlierHands: z.array(scoreline),
    finalHand: natural.optional(),
  }),
  moves: z.array(z.tuple([tile, natural.max(3), maker])),
});

const sitter = format2.sitter.omit({ isReady: true }).extend({
  hasMoved: flag,
  hasLeft: flag,
  goingOrder: natural.optional(),
  readHand: natural.optional(),
});
const fixture = z.object({
  tournamentId: z.string(),
  name: z.string(),
  round: natural,
  table: natural,
  isCalled: flag,
  isUnheard: flag,
});
const result = z.object({
  ending: z.enum(["played", "forfeit", "awarded", "called-off", "abandoned"]),
  ranks: z.array(seat).nullable(),
  isUnrated: flag,
  ratings: format2.table.shape.table.shape.ratings,
});

export const table = z.object({
  table: format2.table.shape.table.omit({ departed: true, ratings: true }).extend({
    rules,
    isSlow: flag,
    fixture: fixture.optional(),
    seats: z.array(z.union([sitter, z.literal("computer"), z.null()])),
    declined: z.array(person).optional(),
    openUntil: natural.optional(),
    restoredHand: natural.optional(),
    match: match.nullable(),
    result: result.nullable(),
    isClosed: flag,
    closedBy: person.optional(),
  }),
  revision: natural,
  dueAt: natural.optional(),
  display: format2.table.shape.display.extend({ parent: venue.omit({ locale: true }).optional() }),
});
export const pastMatch = z.object({ table: table.shape.table, endedAt: natural });

/** Only a slow or a tournament's table that has not ended is kept, and with no hand and no secret. */
function backedUpTable(record: z.infer<typeof table>): z.infer<typeof table> | undefined {
  const { isSlow, fixture, isClosed, result, match } = record.table;
  if (!(isSlow || fixture) || isClosed || result) return undefined;
  if (!match) return record;
  const { scores, hand, lastHand, earlierHands } = positionOf(match);
  const start = {
    ...match.start,
    ...{ scores, hand, earlierHands: lastHand ? [scoreline.parse(lastHand)] : earlierHands },
    ...{ secret: "", isSealed: true, dealt: { hands: [], boneyard: [] }, hands: [], boneyard: [], ruledOut: [] },
    ...{ layout: null, turn: 0, mustLead: null, happenings: [], lastHand: null, winner: null },
  };
  return { ...record, table: { ...record.table, match: { start, moves: [] } } };
}

const outcome = z.object({
  winner: natural.max(1).nullable(),
  how: z.enum(["played", "forfeit", "awarded"]),
  scores: z.array(natural),
});
const round = z.object({
  pairings: z.array(
    z.object({ entrants: z.tuple([natural, natural]), outcome: outcome.nullable(), threadId: z.string().optional() }),
  ),
  bye: natural.nullable(),
  endsAt: natural.nullable(),
  isTimeUp: flag,
  overAt: natural.optional(),
  isVoid: flag,
});

export const tournament = z.object({
  tournament: z.object({
    name: z.string(),
    organiser: person,
    rules,
    minutes: natural,
    roundCount: natural.nullable(),
    entrants: z.array(z.object({ people: z.array(person), asked: person.optional(), isWithdrawn: flag })),
    leftOver: person.optional(),
    rounds: z.array(round),
    ending: z.enum(["finished", "stopped", "called-off"]).nullable(),
    createdAt: natural,
    seenAt: natural,
  }),
  revision: natural,
  card: venue.extend({ messageId: z.string().nullable(), revision: natural, isAnnounced: flag }),
});

const listing = z.object({
  id: z.string(),
  name: z.string(),
  channelId: z.string(),
  createdAt: natural,
  isOver: z.boolean(),
  isAtRest: z.boolean(),
  champions: z.array(z.string()),
});
export const club = z.object({ tournaments: z.array(listing), earlierTitles: z.record(z.string(), natural) });

const daily = z.object({
  try: z.object({ day: natural, match, sharedAt: natural.optional() }).nullable(),
  streak: z.object({ days: natural, best: natural, lastDay: natural }),
});

/** No backup holds one of these, so its shape does not matter here. */
const leftOut = kind(z.unknown(), "discarded", "left out");

const KINDS: [RegExp, BackupRule | undefined][] = [
  [/^player(:[^:]*){2}$/, kind(player, "refused", (record) => ({ ...record, game: null }))],
  [/^last-game(:[^:]*){2}$/, kind(endedGame, "discarded")],
  [/^log:[^:]*$/, kind(z.object({ entries: z.array(entry), server: format2.server }), "refused")],
  [/^table(:[^:]*){2}$/, kind(table, "discarded", backedUpTable)],
  [/^match(:[^:]*){2}$/, kind(pastMatch, "discarded")],
  [/^played(:[^:]*){2}$/, kind(z.object({ matchIds: z.array(z.string()).max(10), endedAt: natural }), "discarded")],
  [/^daily(:[^:]*){2}$/, kind(daily, "discarded", (record) => ({ ...record, try: null }))],
  [/^tournament(:[^:]*){2}$/, kind(tournament, "discarded")],
  [/^club:[^:]*$/, kind(club, "discarded")],
  [/^(deal|(seat|tried|rounds):[^:]*):[^:]*$/, leftOut],
  [/^closing:/, undefined],
];

/** A kind that is not listed here is as it was in format 2. */
export function kindInFormat3(key: string): BackupRule | undefined {
  const listed = KINDS.find(([pattern]) => pattern.test(key));
  return listed ? listed[1] : format2.kindInFormat2(key);
}
