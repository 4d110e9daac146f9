import type { PostingPermission } from "../../platform/basics/channel.ts";
import { DAY_MS } from "../../platform/basics/time.ts";
import type { LiveMessage } from "../../platform/discord/messages/live-messages.ts";
import { missingToPost } from "../../platform/discord/messages/permissions.ts";
import type { Platform } from "../../platform/feature.ts";
import type { Say } from "../../platform/languages/language.ts";
import { messageOf } from "../../platform/runtime/host-error.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import type { Reply } from "../../platform/views/reply.ts";
import type { StoredTable, TableVenue } from "../dominoes/index.ts";
import type { TournamentRef } from "./records.ts";
import { isEndOwed, REPORT_REVISIONS, reportMessageOf, reportsToShow, tournamentRecords } from "./records.ts";
import { playersOf, unplayed } from "./rules/matches.ts";
import { noticesOwed, withTold } from "./rules/notices.ts";
import { fateOf, reportNamed } from "./rules/reports.ts";
import type { MatchNumber, Tournament } from "./rules/tournament.ts";
import { leftOverLatecomer, takesLatecomers } from "./rules/tournament.ts";
import type { StoredTournament, TournamentStorage } from "./storage.ts";
import { cardView } from "./views/card.ts";
import { byeView, callView, endView, threadName } from "./views/notices.ts";
import { noticeView } from "./views/pings.ts";
import { reportView } from "./views/reports.ts";

/** Without threads, a call waits its turn among all the round's messages. */
const CALL_WITHIN_MS = 30_000;

/** The news of a tournament's end is given up if Discord still refuses it this long after the last round. */
const GIVE_UP_AFTER_MS = 30 * DAY_MS;

/** A tournament's threads and messages. No trouble with Discord is thrown, so none can stall a tournament. */
export class TournamentMessages {
  constructor(
    private readonly platform: Pick<Platform, "sender" | "liveMessages" | "clock" | "log">,
    private readonly storage: TournamentStorage,
  ) {}

  /** Where a match is to be played: in a new thread, or else in the channel. */
  async placeFor({ ref, tournament, card }: StoredTournament, at: MatchNumber): Promise<TableVenue> {
    const { sender, liveMessages } = this.platform;
    const { channelId, permissions, isThread } = sender.permissions.latest(card);
    const [parent, { locale }] = [{ channelId, permissions, isThread }, card];
    const name = threadName(await liveMessages.sayIn(ref.guildId, card), tournament.name, at);
    const thread = await this.#attempt(() => sender.openThread(parent, name));
    return thread ? { ...thread, locale, parent } : { ...parent, locale };
  }

  /** Pings a table's players. Gives whether Discord took that. */
  async call({ ref, table, display }: StoredTable): Promise<boolean> {
    const { sender, liveMessages } = this.platform;
    const body = callView(await liveMessages.sayIn(ref.guildId, display), ref.tableId, table);
    for (const channel of display.parent ? [display, display.parent] : [display]) {
      const sending = { body, files: [], withinMs: CALL_WITHIN_MS };
      const posted = await this.#attempt(() => sender.post(channel, undefined, sending, `call:${ref.tableId}`));
      if (posted !== "refused") return posted !== undefined;
    }
    return false;
  }

  /** The permissions that Pips is known to lack for a ping there. */
  lacks(venue: TableVenue): PostingPermission[] {
    // A thread has its channel's permissions, and a ping has no embed.
    const latest = this.platform.sender.permissions.latest(venue.parent ?? venue);
    return missingToPost({ ...latest, isThread: venue.isThread }).filter((name) => name !== "EmbedLinks");
  }

  /** The card shows `stored` if that is given. Otherwise it reads the tournament when it is needed. */
  cardOf(ref: TournamentRef, stored?: StoredTournament): LiveMessage {
    const round = stored?.tournament.rounds.length;
    return {
      key: tournamentRecords.at(ref.guildId, ref.tournamentId).key,
      name: `card:${ref.tournamentId}`,
      save: (change) => this.storage.saveCard(ref, change.messageId ? { ...change, round } : change),
      read: async () => {
        const record = stored ?? (await this.storage.read(ref));
        if (!record) return undefined;
        const { tournament, card, revision } = record;
        const pings = isNewRound(record) ? toBePinged(tournament, card.round ?? 0) : [];
        const render = (say: Say): Reply => ({ ...cardView(say, ref.tournamentId, tournament), pings });
        return { shown: card, revision, render, isMoving: isNewRound(record) };
      },
    };
  }

  /** The message that asks the other side to confirm a report, and then tells what became of it. */
  reportOf(ref: TournamentRef, id: string): LiveMessage {
    const { clock } = this.platform;
    return {
      key: tournamentRecords.at(ref.guildId, ref.tournamentId).key,
      name: `report:${ref.tournamentId}:${id}`,
      save: (change) => this.storage.saveReportMessage(ref, id, change, clock.now()),
      read: async () => {
        const record = await this.storage.read(ref);
        const report = record && reportNamed(record.tournament, id);
        if (!report) return undefined;
        const isOpen = !fateOf(record.tournament, report);
        return {
          shown: reportMessageOf(record, id),
          revision: REPORT_REVISIONS[isOpen ? "asking" : "settled"],
          render: (say) => reportView(say, ref.tournamentId, record.tournament, report, clock.now()),
          mayPost: isOpen,
        };
      },
    };
  }

  /** Brings the card and the reports up to date, and posts the news. What fails stays owed. */
  async show(stored: StoredTournament): Promise<void> {
    const [{ liveMessages, clock }, { ref, tournament, revision, card }] = [this.platform, stored];
    const message = this.cardOf(ref, stored);
    await this.#attempt(async () => {
      const [{ bye = null } = {}, round] = [tournament.rounds.at(-1), tournament.rounds.length];
      if (!isNewRound(stored) || bye === null || card.byeToldIn === round) return;
      if (await this.#announce(stored, `bye:${round}`, (say) => byeView(say, tournament, bye)))
        await this.storage.saveCard(ref, { byeToldIn: round });
    });
    await this.#attempt(() => liveMessages.update(message));
    await this.#showNotices(stored);
    await this.#attempt(async () => {
      const isCorrected = card.announced !== undefined;
      const end = (say: Say): Reply => endView(say, ref.tournamentId, tournament, isCorrected, stored.firstTitles);
      const announced = tournament.final?.champions ?? [];
      if (isEndOwed(stored) && (await this.#announce(stored, `end:${isCorrected ? revision : 0}`, end)))
        await this.storage.saveCard(ref, { announced });
      else if (isGivenUp(tournament, clock.now())) await this.storage.saveCard(ref, { announced, revision });
    });
  }

  /** A settled report is deleted once its message says so and its notice has been posted, or can no longer be. */
  async #showNotices(stored: StoredTournament): Promise<void> {
    const [{ liveMessages, clock }, { ref, tournament }] = [this.platform, stored];
    const untold = new Set<string>();
    for (const notice of noticesOwed(tournament)) {
      const render = (say: Say): Reply => noticeView(say, ref.tournamentId, tournament, notice, clock.now());
      if (await this.#attempt(() => this.#announce(stored, notice.name, render)))
        await this.storage.update(ref, new Deadline(), (latest) => withTold(latest, notice, clock.now()));
      else if (!isGivenUp(tournament, clock.now())) untold.add(notice.name);
    }
    for (const report of reportsToShow(stored)) {
      const isShown = await this.#attempt(() => liveMessages.update(this.reportOf(ref, report.id)));
      const isDone = isShown !== undefined && fateOf(tournament, report) && !untold.has(report.id);
      if (isDone) await this.storage.deleteReport(ref, report.id);
    }
  }

  #announce({ ref, card }: StoredTournament, name: string, render: (say: Say) => Reply): Promise<boolean> {
    return this.platform.liveMessages.announce(ref.guildId, `${ref.tournamentId}:${name}`, card, render);
  }

  #attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    return work().catch((error: unknown) => {
      this.platform.log.warn({ cause: messageOf(error) }, "A tournament's message or thread did not reach Discord");
      return undefined;
    });
  }
}

/** Without this, a tournament whose channel has been deleted would be tried for ever. */
function isGivenUp({ ending, seenAt }: Tournament, now: number): boolean {
  return ending !== null && now - seenAt >= GIVE_UP_AFTER_MS;
}

/** By the card that follows that round's. In a league, everyone with a new match; at a night, a latecomer who is left out. */
function toBePinged(tournament: Tournament, round: number): string[] {
  const newMatches = unplayed(tournament).filter((at) => at.round > round);
  if (tournament.league) return playersOf(tournament, newMatches);
  const wasListOpen = takesLatecomers({ ...tournament, rounds: tournament.rounds.slice(0, round) });
  const leftOver = leftOverLatecomer(tournament);
  return wasListOpen && leftOver?.id ? [leftOver.id] : [];
}

/** Each round has a card of its own, so that nobody has to scroll up for it. */
function isNewRound({ tournament, card }: StoredTournament): boolean {
  return !tournament.ending && tournament.rounds.length !== (card.round ?? 0);
}
