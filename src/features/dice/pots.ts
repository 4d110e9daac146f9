import type { Venue } from "../../platform/basics/channel.ts";
import type { Person } from "../../platform/basics/person.ts";
import type { Clock } from "../../platform/runtime/clock.ts";
import { ifDamaged } from "../../platform/store/errors.ts";
import type { Act, Moderation, Names, PotChange, Server, ServerSettings } from "../servers/index.ts";
import { accountOf } from "../servers/index.ts";
import { playerSlots, writePlayer } from "./players.ts";
import { playerRecords } from "./records/players.ts";
import { afterJump, isPlaying, newPlayer, setPot, settle } from "./rules/player.ts";
import type { NewPot } from "./rules/pots/amount.ts";
import { potAfter } from "./rules/pots/amount.ts";
import type { PotNews } from "./rules/pots/news.ts";
import { beginsSeason, withSettings } from "./rules/pots/schedule.ts";
import type { UndoablePotChange } from "./rules/pots/undo.ts";
import { entryToUndo, undoPotChange } from "./rules/pots/undo.ts";
import { DiceRefusal } from "./rules/refusal.ts";
import type { Seasons } from "./seasons.ts";

/** What moderators do to one pot, and to a server's settings. */
export class Pots {
  constructor(
    private readonly clock: Clock,
    private readonly moderation: Moderation,
    private readonly seasons: Seasons,
    private readonly names: Names,
  ) {}

  /** Sets a pot or, with no sum, resets it. Either one also repairs a damaged record. */
  async change(act: Act, target: Person, sum?: NewPot): Promise<PotNews> {
    const { guildId } = act;
    await this.seasons.ready(guildId);
    const { change, ...made } = await this.moderation.apply(
      act,
      playerSlots(guildId, target.id),
      async ({ server }, _, draft) => {
        const reading = draft.read(playerRecords.at(guildId, target.id));
        // Nothing can be added to a pot that cannot be read.
        const saved = await (sum?.isRelative ? reading : reading.catch(ifDamaged(null)));
        const player = saved ? settle(saved, server) : newPlayer(await this.names.toKeep(guildId, target), server);
        const to = sum ? potAfter(player.pot, sum) : server.settings.startingPot;
        writePlayer(draft, guildId, target.id, setPot(player, to));

        const had: Pick<PotChange, "from" | "before"> =
          saved === null
            ? { from: "damaged", before: null }
            : { from: saved ? player.pot : "no pot", before: accountOf(player) };
        return { change: { action: sum ? "set" : "reset", target, to, ...had } as const, endedGame: isPlaying(player) };
      },
    );
    await this.names.see(guildId, target);
    return { ...change, ...made };
  }

  /** The caller finds `entry` first, to know whose record to lock. The entry is checked again under that lock. */
  async undo(act: Act, entry: UndoablePotChange): Promise<PotNews> {
    const [{ guildId }, { id }] = [act, entry.target];
    await this.seasons.ready(guildId);
    const { change, ...made } = await this.moderation.apply(act, playerSlots(guildId, id), async (log, _, draft) => {
      entryToUndo(log, entry.number);
      const saved = await draft.read(playerRecords.at(guildId, id));
      if (!saved) throw new DiceRefusal({ kind: "no-undo", number: entry.number, why: "forgotten" });
      const player = settle(saved, log.server);
      const { after, hitLimit } = undoPotChange(player, entry.before, log.server);

      const hasNoPot = entry.from === "no pot" && after.potGivenAt === 0;
      if (hasNoPot) draft.delete(playerRecords.at(guildId, id));
      else writePlayer(draft, guildId, id, afterJump(after, "moderator"));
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

  /** Changes the settings that are given, and leaves the others. `channel` is where seasons are announced from now on. */
  async changeSettings(
    act: Act,
    wanted: Partial<ServerSettings>,
    channel?: Venue,
  ): Promise<{ server: Server; lostSettings: boolean }> {
    await this.seasons.ready(act.guildId);
    return this.moderation.apply(act, [], ({ server: before }) => {
      // The command's handler found that no season would begin, so the season length must have changed since it looked.
      if (beginsSeason(before.settings, wanted)) throw new DiceRefusal({ kind: "settings-changed-meanwhile" });
      const server = { ...withSettings(before, wanted, this.clock.now()), announcesIn: channel ?? before.announcesIn };
      return { change: { action: "settings", settings: server.settings, before: before.settings } as const, server };
    });
  }
}
