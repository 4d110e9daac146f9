import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { AT_ONCE } from "../../platform/store/due.ts";
import { defineKind } from "../../platform/store/kind.ts";
import type { Shown } from "../../platform/store/shown.ts";
import { notYetShown, shown, venueOf } from "../../platform/store/shown.ts";
import { flag, natural, person } from "../../platform/store/values.ts";
import { rules } from "../dominoes/index.ts";
import { attemptsToClose } from "./rules/attempts.ts";
import { withoutPerson } from "./rules/entries.ts";
import { noticesOwed } from "./rules/notices.ts";
import { fateOf } from "./rules/reports.ts";
import { dueAt, isWatchingTables } from "./rules/rounds.ts";
import type { Report } from "./rules/tournament.ts";
import { OUTCOMES, REPORT_FATES, TOURNAMENT_ENDINGS, type Tournament } from "./rules/tournament.ts";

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
  /** By a report's id, the message that asks the other side to confirm it. */
  reportMessages?: Record<string, Shown>;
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

const league = z.object({
  upcoming: z.array(z.array(z.tuple([natural, natural]))),
  startedAt: natural,
  openedAt: natural,
  endsAt: natural,
  remindedIn: natural.optional(),
  isTimeUp: flag,
});

const matchNumber = z.object({ round: natural, table: natural });
const attempt = matchNumber.extend({
  tableId: z.string().optional(),
  triedAt: z.array(z.array(natural)),
  reports: z.array(natural),
  disputedAt: natural.optional(),
});
const report = matchNumber.extend({
  id: z.string(),
  side: natural.max(1),
  scores: z.array(natural),
  madeAt: natural,
  toldAt: natural.optional(),
  fate: z.enum(REPORT_FATES).optional(),
});

const tournament = z.object({
  name: z.string(),
  organiser: person,
  rules,
  minutes: natural,
  days: natural.optional(),
  isInPerson: flag,
  roundCount: natural.nullable(),
  entrants: z.array(entrant),
  latecomers: z.array(entrant).optional(),
  leftOver: person.optional(),
  rounds: z.array(
    z.object({
      pairings: z.array(pairing),
      bye: natural.nullable(),
      endsAt: natural.nullable(),
      isTimeUp: flag,
      heldUp: heldUp.optional(),
      quietSince: natural.optional(),
      overAt: natural.optional(),
      isVoid: flag,
    }),
  ),
  league: league.optional(),
  attempts: z.array(attempt).optional(),
  reports: z.array(report).optional(),
  told: z.array(z.string()).optional(),
  ending: z.enum(TOURNAMENT_ENDINGS).nullable(),
  stoppedBy: person.optional(),
  final: z.object({ places: z.array(natural), champions: z.array(natural) }).optional(),
  createdAt: natural,
  seenAt: natural,
});

/** Whether any of its messages is behind or has not been posted, or a table of its own is still to be closed. */
export function isNewsOwed(record: TournamentRecord): boolean {
  const { tournament } = record;
  const owed = [reportsToShow(record), noticesOwed(tournament), attemptsToClose(tournament)];
  return record.card.revision !== record.revision || isEndOwed(record) || owed.flat().length > 0;
}

/** A report's message first asks, and then tells what became of it. */
export const REPORT_REVISIONS = { asking: 1, settled: 2 };

/** Those that have not asked yet, and those that are settled, which are deleted once they are shown. */
export function reportsToShow({ tournament, reportMessages = {} }: TournamentRecord): Report[] {
  return (tournament.reports ?? []).filter(
    (one) => fateOf(tournament, one) || reportMessages[one.id]?.revision !== REPORT_REVISIONS.asking,
  );
}

export function isEndOwed({ tournament, card }: TournamentRecord): boolean {
  return tournament.ending !== null && card.announced?.join() !== (tournament.final?.champions ?? []).join();
}

const NOT_ON_THE_CARD = { seenAt: 0, attempts: undefined, reports: undefined, told: undefined };

/** The record with this tournament in it. Only a change to what the card shows makes a new revision. */
export function withTournament(record: TournamentRecord, changed: Tournament): TournamentRecord {
  const isNews = !isDeepStrictEqual({ ...changed, ...NOT_ON_THE_CARD }, { ...record.tournament, ...NOT_ON_THE_CARD });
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
    reportMessages: z.record(z.string(), shown).optional(),
  }),
  inBackup: "whole",
  whenDamaged: "discarded",
  forget: (record, userId) => ({
    ...withTournament(record, withoutPerson(record.tournament, userId)),
    ...(record.firstTitles && { firstTitles: record.firstTitles.filter((id) => id !== userId) }),
  }),
  dueAt(record) {
    const { tournament } = record;
    const time = isWatchingTables(tournament) || isNewsOwed(record) ? AT_ONCE : dueAt(tournament);
    return { [tournament.days ? "league-step" : "step"]: Number.isFinite(time) ? time : null };
  },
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

/** A report's message goes where the card is. */
export function reportMessageOf({ card, reportMessages }: TournamentRecord, id: string): Shown {
  return reportMessages?.[id] ?? notYetShown(venueOf(card));
}
