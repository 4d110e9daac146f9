import { randomBytes } from "node:crypto";
import { Refusal } from "../../platform/basics/refusal.ts";
import { DAY_MS } from "../../platform/basics/time.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import { KeyedQueue } from "../../platform/runtime/queue.ts";
import type { Actor } from "../../platform/store/actor.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import { ifDamaged } from "../../platform/store/errors.ts";
import { venueOf } from "../../platform/store/shown.ts";
import type { Store } from "../../platform/store/store.ts";
import type { LeagueMatch, StoredTable, TableSetup, TableUpdate } from "../dominoes/index.ts";
import { newTableId, peopleOn, seatOf, type Tables } from "../dominoes/index.ts";
import { dayAt, NEW_SERVER, readServer } from "../servers/index.ts";
import type { TournamentRef } from "./records.ts";
import { attemptAt, attemptsToClose, withTable, withTry } from "./rules/attempts.ts";
import type { SideInMatch } from "./rules/matches.ts";
import { matchToPlay, sidesOf, waitingFor } from "./rules/matches.ts";
import { answerReport, bySide, openReport, report, reportNamed } from "./rules/reports.ts";
import { BREAK_OFF, orderFor } from "./rules/tables.ts";
import type { MatchNumber, Report, Tournament } from "./rules/tournament.ts";
import { seatsItsTables, tournamentError } from "./rules/tournament.ts";
import { checkScores } from "./rules/typed-score.ts";
import type { StoredTournament, TournamentStorage } from "./storage.ts";

/** A match that is still in play this long after its league's time is up is broken off. */
const FINISH_WITHIN_MS = DAY_MS;

/** A league that is called off is deleted, which can happen while its table is still in use. */
function unlessDeleted(error: unknown): void {
  const problem = error instanceof Refusal ? error.problem : undefined;
  if (problem?.kind !== "tournament" || problem.why !== "not-kept") throw error;
}

/**
 * The matches that the sides see to themselves, by opening a table or reporting a score. A table and its tournament are
 * written apart, so all of this takes turns for each tournament: no match has two tables, or a table and a report.
 */
export class OwnMatches {
  readonly #queue = new KeyedQueue();

  constructor(
    private readonly store: Store,
    private readonly storage: TournamentStorage,
    private readonly tables: Tables,
    private readonly clock: Clock,
  ) {}

  /** Opens a league match's table or, if it has one, takes the player to it. */
  play(actor: Actor, tournamentId: string, round?: number): Promise<TableUpdate> {
    const ref = { guildId: actor.guildId, tournamentId };
    return this.#queue.run([tournamentId], async () => {
      const stored = await this.storage.get(ref);
      const at = matchToPlay(stored.tournament, actor.user.id, round);
      if (openReport(stored.tournament, at)) throw tournamentError("report-waiting");
      const open = await this.tableOf(stored, at);
      const kind = open && seatOf(open.table, actor.user.id) === null ? "join" : "look";
      const update = await (open ? this.tables.do(actor, open.ref.tableId, { kind }) : this.#open(actor, stored, at));
      await this.noteTries(update);
      return update;
    });
  }

  /** Each side that has someone seated at this league match's table has tried to play today. */
  async noteTries({ ref: { guildId }, table }: StoredTable): Promise<void> {
    const [match, now] = [table.leagueMatch as LeagueMatch, this.clock.now()];
    const ref = { guildId, tournamentId: match.tournamentId };
    const { settings } = await readServer(this.store, guildId).catch(ifDamaged(NEW_SERVER));
    const dayBegan = dayAt(now, settings.timeZone).from;
    const seated = [0, 1].filter((side) => peopleOn(table, side).length > 0);
    await this.storage
      .update(ref, new Deadline(), (before) =>
        seated.reduce((so, side) => withTry(so, { ...match, side: side ^ match.openerSide }, now, dayBegan), before),
      )
      .catch(unlessDeleted);
  }

  /** Gives the report as it then stands, which is the other side's if this one agrees with it. */
  report(
    { guildId, user, deadline }: Actor,
    tournamentId: string,
    { ours, theirs, round }: { ours: number; theirs: number; round?: number },
  ): Promise<{ tournament: Tournament; report: Report }> {
    const [ref, id] = [{ guildId, tournamentId }, randomBytes(4).toString("hex")];
    return this.#queue.run([tournamentId], async () => {
      let earlier: Report | undefined;
      const { tournament } = await this.storage.update(ref, deadline, async (before) => {
        const at = await this.reportable({ ref, tournament: before }, user.id, round);
        checkScores([ours, theirs]);
        earlier = openReport(before, at);
        return report(before, at, bySide(at.side, ours, theirs), id, this.clock.now());
      });
      return {
        tournament,
        report: (reportNamed(tournament, id) ?? reportNamed(tournament, earlier?.id ?? "")) as Report,
      };
    });
  }

  /** The match that this player would be reporting. It refuses if they could not. */
  async reportable(
    stored: Pick<StoredTournament, "ref" | "tournament">,
    userId: string,
    round?: number,
  ): Promise<SideInMatch> {
    if (seatsItsTables(stored.tournament)) throw tournamentError("played-online");
    const at = matchToPlay(stored.tournament, userId, round);
    // This could be a correction of that report, or the score of their next match.
    const isReported = openReport(stored.tournament, at)?.side === at.side;
    if (!round && isReported && waitingFor(stored.tournament, userId).length > 1) throw tournamentError("which-round");
    const open = await this.tableOf(stored, at);
    if (open) throw tournamentError(open.table.match ? "in-play-online" : "table-open");
    return at;
  }

  answer(actor: Actor, tournamentId: string, id: string, answer: "confirmed" | "disputed"): Promise<StoredTournament> {
    return this.storage.update({ guildId: actor.guildId, tournamentId }, actor.deadline, (tournament) =>
      answerReport(tournament, id, actor.user.id, answer, this.clock.now()),
    );
  }

  /** Ends the tables of matches that have been decided in some other way, and the lobbies of a league whose time is up. */
  closeTables(ref: TournamentRef): Promise<void> {
    return this.#queue.run([ref.tournamentId], async () => {
      const stored = await this.storage.read(ref);
      if (!stored) return;
      for (const at of attemptsToClose(stored.tournament)) {
        const open = await this.tableOf(stored, at);
        const isOverdue = this.clock.now() >= (stored.tournament.league?.endsAt ?? 0) + FINISH_WITHIN_MS;
        const order = open && (orderFor(stored.tournament, at, open.table) ?? (isOverdue && BREAK_OFF));
        if (order) await this.tables.order(open.ref, order);
        if (!(await this.tableOf(stored, at)))
          await this.storage.update(ref, new Deadline(), (latest) => withTable(latest, at, undefined));
      }
    });
  }

  /** A league match's table, unless it has closed. */
  async tableOf(
    { ref: { guildId }, tournament }: Pick<StoredTournament, "ref" | "tournament">,
    at: MatchNumber,
  ): Promise<StoredTable | undefined> {
    const { tableId } = attemptAt(tournament, at);
    const record = tableId && (await this.tables.storage.read({ guildId, tableId }));
    return record && !record.table.isClosed ? { ...record, ref: { guildId, tableId } } : undefined;
  }

  /** The tournament learns of the table first. If a kill or a refusal then keeps it from being made, it counts as closed. */
  async #open(actor: Actor, { ref, tournament, card }: StoredTournament, at: SideInMatch): Promise<TableUpdate> {
    const [{ rules, name }, { round, table, side }, tableId] = [tournament, at, newTableId()];
    await this.storage.update(ref, actor.deadline, (latest) =>
      withTable(latest, matchToPlay(latest, actor.user.id, round), tableId),
    );
    const sides = sidesOf(tournament, at).map(({ people }) => people);
    const setup: TableSetup = {
      rules,
      computers: 0,
      level: "normal",
      partner: sides[side]?.find(({ id }) => id !== actor.user.id),
      opponents: sides[1 - side],
      leagueMatch: { tournamentId: ref.tournamentId, name, round, table, openerSide: side },
    };
    return this.tables.open(actor, venueOf(card), setup, tableId);
  }
}
