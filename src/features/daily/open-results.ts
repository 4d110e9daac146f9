import { LRUCache } from "lru-cache";
import { MINUTE_MS } from "../../platform/basics/time.ts";
import type { Request } from "../../platform/discord/interactions/request.ts";
import type { Platform } from "../../platform/feature.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { KeyedQueue } from "../../platform/runtime/queue.ts";
import type { Reply } from "../../platform/views/reply.ts";
import type { Daily } from "./daily.ts";
import { dailyRecords } from "./records.ts";
import type { DailyView } from "./rules/player.ts";

/** Gives a message its squares, if they are ready. */
type CatchUp = () => Promise<void>;

/** Its reviews wait for each other, so that a crowd of finishers takes one place in the line for reviews. */
export function reviewJob(daily: Daily): Job {
  const line = new KeyedQueue();
  return { kind: dailyRecords, name: "review", run: (ids) => line.run(["reviews"], () => daily.review(...ids)) };
}

/** The private results that are shown without their squares. After a restart, the next press or command shows those. */
export class OpenResults {
  /** By the player's record, and then by message. A token does not outlive its entry. */
  readonly #waiting = new LRUCache<string, Map<string, CatchUp>>({ max: 10_000, ttl: 15 * MINUTE_MS });

  constructor(private readonly context: Pick<Platform, "store" | "jobs" | "sender"> & { daily: Daily }) {
    context.store.on("committed", ({ slot }) => this.#wake(slot.key));
  }

  /** Gives the answer to a request, and draws it again when its review ends. */
  show(request: Request, view: DailyView, draw: (view: DailyView) => Reply, inPlace: boolean): Reply {
    const { guildId, user, interaction } = request;
    const { key } = dailyRecords.at(guildId, user.id);
    const message = (inPlace && interaction.message?.id) || interaction.id;
    this.#waiting.get(key)?.delete(message);
    if (view.awaitsReview)
      request.afterwards(async (sent) => {
        const id = sent?.privateId;
        if (!id) return;
        const { daily, sender } = this.context;
        const messages = this.#waiting.get(key) ?? new Map<string, CatchUp>();
        const catchUp = async (): Promise<void> => {
          const latest = await daily.viewOf(guildId, user.id, view.day);
          if (!latest?.marks) return;
          const payload = await sender.payloadFor(guildId, request.channel, draw(latest));
          // A press may have put another screen on this message.
          if (messages.get(message) !== catchUp) return;
          await sender.edit(undefined, { id, via: { token: request.token, id } }, payload);
          if (messages.get(message) === catchUp) messages.delete(message);
        };
        this.#waiting.set(key, messages.set(message, catchUp));
        this.#wake(key);
      });
    return { ...draw(view), inPlace };
  }

  #wake(key: string): void {
    const messages = this.#waiting.get(key);
    if (!messages?.size) return;
    this.context.jobs.soon(`squares ${key}`, key, async () => {
      for (const catchUp of [...messages.values()]) await catchUp();
    });
  }
}
