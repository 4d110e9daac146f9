import type { PostingPermission } from "../../platform/basics/refusal.ts";
import { missingToPost } from "../../platform/discord/messages/permissions.ts";
import type { Sender } from "../../platform/discord/messages/sender.ts";
import { speakingInPublic } from "../../platform/languages/index.ts";
import type { Say } from "../../platform/languages/language.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import { messageOf } from "../../platform/runtime/host-error.ts";
import type { Logger } from "../../platform/runtime/logger.ts";
import type { Reply } from "../../platform/views/reply.ts";
import type { StoredTable, TableVenue } from "../dominoes/records/tables.ts";
import type { ServerLanguages } from "../servers/languages.ts";
import type { Card } from "./records.ts";
import type { MatchNumber } from "./rules/tournament.ts";
import type { Stage } from "./runner.ts";
import type { StoredTournament } from "./storage.ts";
import { cardView } from "./views/card.ts";
import { byeView, callView, endView, threadName } from "./views/notices.ts";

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

  lacks(venue: TableVenue): PostingPermission[] {
    // A thread has its channel's permissions, and a ping has no embed.
    const latest = this.sender.permissions.latest(venue.parent ?? venue);
    return missingToPost({ ...latest, isThread: venue.isThread }).filter((name) => name !== "EmbedLinks");
  }

  async show({ ref, tournament, revision, card }: StoredTournament): Promise<Partial<Card>> {
    const { sender } = this;
    const { guildId, tournamentId } = ref;
    const done: Partial<Card> = {};
    if (!card.messageId && Math.abs(this.clock.now() - tournament.createdAt) < ANSWERED_BY_MS) return done;
    const say = await this.#speech(guildId, card.locale);
    const post = async (reply: Reply, purpose: string): Promise<string | undefined> => {
      const payload = await sender.payloadFor(guildId, card, reply);
      const posted = await sender.post(card, undefined, payload, `${tournamentId}:${purpose}`);
      return typeof posted === "object" ? posted.id : undefined;
    };
    await this.#attempt(async () => {
      const [view, round] = [cardView(say, tournamentId, tournament), tournament.rounds.length];
      const isNewRound = !tournament.ending && round !== (card.round ?? 0);
      const bye = isNewRound && byeView(say, tournament);
      if (bye) await post(bye, `bye:${round}`);
      const old = card.messageId && { id: card.messageId };
      const edit = async (): Promise<boolean> =>
        !!old && sender.edit(card, old, await sender.payloadFor(guildId, card, view));
      if (isNewRound || !(await edit())) {
        const messageId = await post(view, `card:${card.messageId}`);
        if (messageId) Object.assign(done, { messageId, round });
        // Where Pips may not post, it can still edit the old card.
        if (isNewRound && old) await (messageId ? sender.remove(card, old) : edit());
      }
      const champions = tournament.final?.champions ?? [];
      if (tournament.ending && card.announced?.join() !== champions.join()) {
        const isCorrected = card.announced !== undefined;
        await post(endView(say, tournamentId, tournament, isCorrected), `end:${isCorrected ? revision : 0}`);
        done.announced = champions;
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
