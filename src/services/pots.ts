import { endGame, isPlaying, newPlayer, setPot, settle } from "../core/dice/player.ts";
import type { Person } from "../core/person.ts";
import { accountOf } from "../core/pots/account.ts";
import type { NewPot } from "../core/pots/amount.ts";
import { potAfter } from "../core/pots/amount.ts";
import type { PotChange } from "../core/pots/moderation-log.ts";
import type { PotNews } from "../core/pots/news.ts";
import type { ServerSettings } from "../core/pots/server.ts";
import type { UndoablePotChange } from "../core/pots/undo.ts";
import { entryToUndo, undoPotChange } from "../core/pots/undo.ts";
import { Refusal } from "../core/refusal.ts";
import { ifDamaged } from "../store/errors.ts";
import { playerRecords } from "../store/records/players.ts";
import type { Store } from "../store/store.ts";
import type { Act, Moderation } from "./moderation.ts";
import { playerSlots, readServer, writePlayer } from "./players.ts";

/** What moderators do to one pot, and to a server's settings. */
export class Pots {
  constructor(
    private readonly store: Store,
    private readonly moderation: Moderation,
  ) {}

  /** Sets a pot or, with no sum, resets it. Either mends a damaged record. */
  async change(act: Act, target: Person, sum?: NewPot): Promise<PotNews> {
    const { guildId } = act;
    const { change, ...made } = await this.moderation.apply(
      act,
      playerSlots(guildId, target.id),
      async ({ server }, _, draft) => {
        const reading = draft.read(playerRecords.at(guildId, target.id));
        // Nothing can be added to a pot that cannot be read.
        const saved = await (sum?.isRelative ? reading : reading.catch(ifDamaged(null)));
        const player = saved ? { ...settle(saved, server), name: target.name } : newPlayer(target.name, server);
        const to = sum ? potAfter(player.pot, sum) : server.settings.startingPot;
        writePlayer(draft, guildId, target.id, setPot(player, to));

        const had: Pick<PotChange, "from" | "before"> =
          saved === null
            ? { from: "damaged", before: null }
            : { from: saved ? player.pot : "no pot", before: accountOf(player) };
        return { change: { action: sum ? "set" : "reset", target, to, ...had } as const, endedGame: isPlaying(player) };
      },
    );
    return { ...change, ...made };
  }

  /** The entry was found first, to know whose record to hold. It is checked again once that is held. */
  async undo(act: Act, entry: UndoablePotChange): Promise<PotNews> {
    const [{ guildId }, { id }] = [act, entry.target];
    const { change, ...made } = await this.moderation.apply(act, playerSlots(guildId, id), async (log, _, draft) => {
      entryToUndo(log, entry.number);
      const saved = await draft.read(playerRecords.at(guildId, id));
      if (!saved) throw new Refusal({ kind: "no-undo", number: entry.number, why: "forgotten" });
      const player = settle(saved, log.server);
      const { after, hitLimit } = undoPotChange(endGame(player, "moderator"), entry.before, log.server);

      const hasNoPot = entry.from === "no pot" && after.potGivenAt === 0;
      if (hasNoPot) draft.delete(playerRecords.at(guildId, id));
      else writePlayer(draft, guildId, id, after);
      const change = {
        action: "undo",
        of: entry.number,
        target: { id, name: player.name },
        from: player.pot,
        to: after.pot,
      } as const;
      return { change, endedGame: isPlaying(player), hitLimit, hasNoPot };
    });
    return { ...change, ...made, action: entry.action, undone: entry.number };
  }

  async settings(guildId: string): Promise<ServerSettings> {
    return (await readServer(this.store, guildId)).settings;
  }

  /** Changes the settings that are given, and leaves the others. */
  async changeSettings(
    act: Act,
    wanted: Partial<ServerSettings>,
  ): Promise<{ settings: ServerSettings; lostSettings: boolean }> {
    const given = Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== undefined));
    const made = await this.moderation.apply(act, [], ({ server }) => {
      const settings = { ...server.settings, ...given };
      return { change: { action: "settings", settings } as const, server: { ...server, settings } };
    });
    return { settings: made.server.settings, lostSettings: made.lostSettings };
  }
}
