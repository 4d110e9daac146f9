import { endSeason, undoSeasonEnd } from "../core/pots/seasons.ts";
import type { Placed } from "../core/pots/standings.ts";
import { finalPodium } from "../core/pots/standings.ts";
import { entryToUndo } from "../core/pots/undo.ts";
import { Refusal } from "../core/refusal.ts";
import type { Logger } from "../runtime/logger.ts";
import type { Store } from "../store/store.ts";
import type { Act, Moderation } from "./moderation.ts";
import { readServer } from "./players.ts";
import type { Standings } from "./standings.ts";

/** What a moderator was told that ending the season would do. */
export interface SeasonTerms {
  pots: number;
  startingPot: number;
  latestEnd: number;
}

/** Ending a server's season, and taking that back. */
export class Seasons {
  constructor(
    private readonly store: Store,
    private readonly moderation: Moderation,
    private readonly standings: Standings,
    private readonly log: Logger,
  ) {}

  async terms(guildId: string): Promise<SeasonTerms> {
    const pots = (await this.standings.of(guildId)).length;
    const { settings, latestEnd } = await readServer(this.store, guildId);
    return { pots, startingPot: settings.startingPot, latestEnd };
  }

  /** Puts every pot back to the starting pot. `podium` is missing if the standings could not be read. */
  async end(act: Act, { pots, startingPot, latestEnd }: SeasonTerms): Promise<{ number: number; podium?: Placed[] }> {
    const { number } = await this.moderation.apply(act, [], ({ server }, entry) => {
      if (server.latestEnd !== latestEnd) throw new Refusal({ kind: "season-ended-meanwhile" });
      if (server.settings.startingPot !== startingPot) throw new Refusal({ kind: "starting-pot-changed-meanwhile" });
      return { change: { action: "reset-all", pots, to: startingPot }, server: endSeason(server, entry) };
    });
    // Read afterwards, from what the end took, so that no last-second bet is missed. The end stands either way.
    try {
      return { number, podium: finalPodium(await this.standings.of(act.guildId), number) };
    } catch (error) {
      this.log.error({ error }, "Could not read a season's final standings");
      return { number };
    }
  }

  /** Gives the number of the undo's own entry. */
  async undoEnd(act: Act, of: number): Promise<number> {
    const { number } = await this.moderation.apply(act, [], (log) => {
      entryToUndo(log, of);
      return { change: { action: "undo-all", of }, server: undoSeasonEnd(log.server) };
    });
    return number;
  }
}
