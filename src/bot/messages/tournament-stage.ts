import type { MatchNumber } from "../../core/dominoes/tournament/tournament.ts";
import { speakingInPublic } from "../../languages/index.ts";
import type { Say } from "../../languages/language.ts";
import { messageOf } from "../../runtime/host-error.ts";
import type { Logger } from "../../runtime/logger.ts";
import type { Clock } from "../../services/clock.ts";
import type { ServerLanguages } from "../../services/languages.ts";
import type { Stage } from "../../services/tournaments/director.ts";
import type { StoredTournament } from "../../services/tournaments/storage.ts";
import type { StoredTable, TableVenue } from "../../store/records/tables.ts";
import type { Card } from "../../store/records/tournaments.ts";
import { cardView } from "../../views/tournament/card.ts";
import { callView, endView, threadName } from "../../views/tournament/notices.ts";
import type { Sender } from "./sender.ts";

/** Until then, the answer to `create` may still become the card. */
const ANSWERED_BY_MS = 10_000;
/** Without threads, a call waits its turn among all the round's messages. */
const CALL_WITHIN_MS = 30_000;

/** A tournament's threads and messages. */
export class TournamentStage implements Stage {
  constructor(
    private readonly sender: Sender,
    private readonly languages: ServerLanguages,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  async placeFor({ ref, tournament, card }: StoredTournament, at: MatchNumber): Promise<TableVenue> {
    const { channelId, permissions, isThread } = this.sender.permissions.latest(card);
    const [parent, { locale }] = [{ channelId, permissions, isThread }, card];
    const name = threadName(await this.#speech(ref.guildId, locale), tournament.name, at);
    const thread = await this.#attempt(() => this.sender.openThread(parent, name));
    return thread ? { ...thread, locale, parent } : { ...parent, locale };
  }

  async call({ ref, table, display }: StoredTable): Promise<boolean> {
    const body = callView(await this.#speech(ref.guildId, display.locale), ref.tableId, table);
    for (const channel of display.parent ? [display, display.parent] : [display]) {
      const sending = { body, files: [], withinMs: CALL_WITHIN_MS };
      const posted = await this.#attempt(() => this.sender.post(channel, undefined, sending, `call:${ref.tableId}`));
      if (posted !== "refused") return posted !== undefined;
    }
    return false;
  }

  async show({ ref, tournament, revision, card }: StoredTournament): Promise<Partial<Card>> {
    const { sender } = this;
    const { guildId, tournamentId } = ref;
    const done: Partial<Card> = {};
    if (!card.messageId && Math.abs(this.clock.now() - tournament.createdAt) < ANSWERED_BY_MS) return done;
    const say = await this.#speech(guildId, card.locale);
    await this.#attempt(async () => {
      const payload = await sender.payloadFor(guildId, card, cardView(say, tournamentId, tournament));
      if (!card.messageId || !(await sender.edit(card, { id: card.messageId }, payload))) {
        const posted = await sender.post(card, undefined, payload, `card:${tournamentId}:${card.messageId}`);
        if (typeof posted === "object") done.messageId = posted.id;
      }
      if (tournament.ending && !card.isAnnounced) {
        const end = await sender.payloadFor(guildId, card, endView(say, tournamentId, tournament));
        await sender.post(card, undefined, end, `end:${tournamentId}`);
        done.isAnnounced = true;
      }
      Object.assign(done, { revision, permissions: String(sender.permissions.of(card)) });
    });
    return done;
  }

  async #speech(guildId: string, locale: string | undefined): Promise<Say> {
    return speakingInPublic(await this.languages.of(guildId), locale);
  }

  #attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    return work().catch((error: unknown) => {
      this.log.warn({ cause: messageOf(error) }, "A tournament's message or thread did not reach Discord");
      return undefined;
    });
  }
}
