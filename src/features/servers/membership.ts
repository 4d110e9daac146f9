import { EventEmitter } from "node:events";
import { type Client, GatewayDispatchEvents as Event, type GatewayGuildCreateDispatchData } from "discord.js";
import type { Logger } from "../../platform/runtime/logger.ts";
import type { Departures } from "./departures.ts";

/** `added` is for a server that has just added the bot, and never for one that a login or an outage brings back. */
export type Arrivals = EventEmitter<{ added: [GatewayGuildCreateDispatchData] }>;

/** Tells `departures` which servers the bot is in. */
export function watchMembership({ ws }: Client, departures: Departures, log: Logger): Arrivals {
  const arrivals: Arrivals = new EventEmitter();
  const follow = (work: Promise<void>): void =>
    void work.catch((error: unknown) => log.warn({ error }, "Could not note which servers Pips is in"));

  ws.on(Event.Ready, ({ guilds }: { guilds: { id: string }[] }, shard: number) =>
    follow(
      departures.listed(
        shard,
        guilds.map(({ id }) => id),
      ),
    ),
  );
  ws.on(Event.GuildCreate, (guild: GatewayGuildCreateDispatchData) => {
    // Discord also sends this for each server that it listed at the login, and for each that an outage had taken.
    const isNew = !departures.isMember(guild.id);
    follow(departures.joined(guild.id));
    if (isNew && !guild.unavailable) arrivals.emit("added", guild);
  });
  // With `unavailable` it is an outage, and the bot is still a member.
  ws.on(Event.GuildDelete, ({ id, unavailable }) => unavailable || follow(departures.removed(id)));

  return arrivals;
}
