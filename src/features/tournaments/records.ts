import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { AT_ONCE } from "../../platform/store/due.ts";
import { defineKind } from "../../platform/store/kind.ts";
import type { Shown } from "../../platform/store/shown.ts";
import { shown } from "../../platform/store/shown.ts";
import { flag, natural, person } from "../../platform/store/values.ts";
import { rules } from "../dominoes/index.ts";
import { withoutPerson } from "./rules/entries.ts";
import { dueAt, isInRound } from "./rules/rounds.ts";
import { OUTCOMES, TOURNAMENT_ENDINGS, type Tournament } from "./rules/tournament.ts";

/** Where a tournament's card is, and how far that has caught up. */
export interface Card extends Shown {
  /** The round for which this message was posted. */
  round?: number;
  /** The latest round whose bye has been announced. */
  byeToldIn?: number;
  /** Once its end has been announced, the entrants who were said to have the title. */
  announced?: number[];
}

export interface TournamentRecord {
  tournament: Tournament;
  /** Counts the changes that its card must show. */
  revision: number;
  card: Card;
  /** The ids of those whose new Champion badge the announcement tells of. */
  firstTitles?: string[];
}

export interface TournamentRef {
  guildId: string;
  tournamentId: string;
}

const outcome = z.object({
  winner: natural.max(1).nullable(),
  how: z.enum(OUTCOMES),
  scores: z.array(natural),
  isWalkover: flag,
});

const entrant = z.object({
  people: z.array(person),
  asked: person.optional(),
  isWithdrawn: flag,
  leaver: natural.max(1).optional(),
  removedBy: person.optional(),
});

const heldUp = z.object({
  since: natural,
  missing: z.array(z.enum(["ViewChannel", "SendMessages", "SendMessagesInThreads", "EmbedLinks"])),
});

const pairing = z.object({
  entrants: z.tuple([natural, natural]),
  outcome: outcome.nullable(),
  overruled: outcome.optional(),
  givenBy: person.optional(),
  threadId: z.string().optional(),
});

const tournament = z.object({
  name: z.string(),
  organiser: person,
  rules,
  minutes: natural,
  roundCount: natural.nullable(),
  entrants: z.array(entrant),
  leftOver: person.optional(),
  rounds: z.array(
    z.object({
      pairings: z.array(pairing),
      bye: natural.nullable(),
      endsAt: natural.nullable(),
      isTimeUp: flag,
      heldUp: heldUp.optional(),
      overAt: natural.optional(),
      isVoid: flag,
    }),
  ),
  ending: z.enum(TOURNAMENT_ENDINGS).nullable(),
  stoppedBy: person.optional(),
  final: z.object({ places: z.array(natural), champions: z.array(natural) }).optional(),
  createdAt: natural,
  seenAt: natural,
});

/** Whether the card is behind, or the end or a new champion has not been announced. */
export function isNewsOwed(record: TournamentRecord): boolean {
  return record.card.revision !== record.revision || isEndOwed(record);
}

export function isEndOwed({ tournament, card }: TournamentRecord): boolean {
  return tournament.ending !== null && card.announced?.join() !== (tournament.final?.champions ?? []).join();
}

/** The record with this tournament in it. The card does not show `seenAt`, so that alone makes no new revision. */
export function withTournament(record: TournamentRecord, changed: Tournament): TournamentRecord {
  const isNews = !isDeepStrictEqual({ ...changed, seenAt: 0 }, { ...record.tournament, seenAt: 0 });
  return { ...record, tournament: changed, revision: record.revision + Number(isNews) };
}

export const tournamentRecords = defineKind<TournamentRecord, "item">({
  name: "tournament",
  per: "item",
  schema: z.object({
    tournament,
    revision: natural,
    card: shown.extend({
      round: natural.optional(),
      byeToldIn: natural.optional(),
      announced: z.array(natural).optional(),
    }),
    firstTitles: z.array(z.string()).optional(),
  }),
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: (record, userId) => ({
    ...withTournament(record, withoutPerson(record.tournament, userId)),
    ...(record.firstTitles && { firstTitles: record.firstTitles.filter((id) => id !== userId) }),
  }),
  dueAt: (record) => ({
    step:
      (!record.tournament.ending && isInRound(record.tournament)) || isNewsOwed(record)
        ? AT_ONCE
        : dueAt(record.tournament),
  }),
});

const listing = z.object({
  id: z.string(),
  name: z.string(),
  channelId: z.string(),
  createdAt: natural,
  isOver: z.boolean(),
  /** It is over, and its tables and messages say so. */
  isAtRest: z.boolean(),
  champions: z.array(z.string()),
});
export type Listing = z.infer<typeof listing>;

/** A server's tournaments, the latest first, and by member the titles from those that are no longer kept. */
const tournamentIndex = z.object({ tournaments: z.array(listing), earlierTitles: z.record(z.string(), natural) });
export type TournamentIndex = z.infer<typeof tournamentIndex>;

export const tournamentIndexRecords = defineKind<TournamentIndex, "server">({
  name: "tournament-index",
  per: "server",
  schema: tournamentIndex,
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: ({ tournaments, earlierTitles }, userId) => ({
    tournaments: tournaments.map((one) => ({ ...one, champions: one.champions.filter((id) => id !== userId) })),
    earlierTitles: Object.fromEntries(Object.entries(earlierTitles).filter(([id]) => id !== userId)),
  }),
});
