import type { Sender } from "../../platform/discord/messages/sender.ts";
import { speakingInPublic } from "../../platform/languages/index.ts";
import { messageOf } from "../../platform/runtime/host-error.ts";
import type { Logger } from "../../platform/runtime/logger.ts";
import { KeyedQueue } from "../../platform/runtime/queue.ts";
import type { Seasons } from "./seasons.ts";
import { newSeasonView } from "./views/pots/seasons.ts";

const POST_WITHIN_MS = 50_000;

/** Posts the end of each timed season. One that cannot be posted stays untold, and `/dice top` tells it. */
export class SeasonAnnouncer {
  readonly #queue = new KeyedQueue();
  /** By server, the entry of an end that Discord would not let Pips post. Asking again would count towards a ban. */
  readonly #refused = new Map<string, number>();

  constructor(
    private readonly seasons: Seasons,
    private readonly sender: Sender,
    private readonly log: Logger,
  ) {}

  start(): void {
    this.seasons.on("unannounced", (guildId) => {
      this.#queue
        .run([guildId], () => this.#announce(guildId))
        .catch((error: unknown) =>
          this.log.warn({ guildId, cause: messageOf(error) }, "A season's end was not announced"),
        );
    });
  }

  async #announce(guildId: string): Promise<void> {
    const { server, unannounced: season } = await this.seasons.current(guildId);
    if (!season || !server.announcesIn || this.sender.isCutOff || this.#refused.get(guildId) === season.entry) return;
    const say = speakingInPublic(server.settings.language, server.announcesIn.locale);
    const reply = newSeasonView(say, { entry: season.entry, season, server });
    const payload = { ...(await this.sender.payloadFor(guildId, server.announcesIn, reply)), withinMs: POST_WITHIN_MS };
    const posted = await this.sender.post(server.announcesIn, undefined, payload, `season:${season.entry}`);
    const about = { guildId, season: season.number };
    if (posted === "refused") {
      this.#refused.set(guildId, season.entry);
      return this.log.warn(about, "A season has ended, and Pips may not post that in its channel");
    }
    await this.seasons.markAnnounced(guildId, season);
    this.log.info(about, "A season has ended");
  }
}
