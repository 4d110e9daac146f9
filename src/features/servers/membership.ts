import { type Client, GatewayDispatchEvents as Event } from "discord.js";
import type { Logger } from "../../platform/runtime/logger.ts";
import type { Departures } from "./departures.ts";

/** Tells `departures` which servers the bot is in, and which use it. */
export function watchMembership({ ws }: Client, departures: Departures, log: Logger): void {
  const follow = (work: Promise<void> | undefined): void =>
    void work?.catch((error: unknown) => log.warn({ error }, "Could not note which servers Pips is in"));

  ws.on(Event.Ready, ({ guilds }: { guilds: { id: string }[] }, shard: number) =>
    follow(
      departures.listed(
        shard,
        guilds.map(({ id }) => id),
      ),
    ),
  );
  ws.on(Event.GuildCreate, ({ id }) => follow(departures.joined(id)));
  // With `unavailable` it is an outage, and the bot is still a member.
  ws.on(Event.GuildDelete, ({ id, unavailable }) => unavailable || follow(departures.removed(id)));
  ws.on(Event.InteractionCreate, ({ guild_id }) => guild_id && follow(departures.heardFrom(guild_id)));
}
