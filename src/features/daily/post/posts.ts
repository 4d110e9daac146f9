import type { Venue } from "../../../platform/basics/channel.ts";
import type { Deadline } from "../../../platform/store/deadline.ts";
import type { Store } from "../../../platform/store/store.ts";
import type { Daily } from "../daily.ts";
import { following, startedIn } from "./changes.ts";
import { type Post, postRecords } from "./records.ts";

/** Keeps each server's record of its daily post. */
export class DailyPosts {
  constructor(
    private readonly store: Store,
    private readonly daily: Daily,
  ) {
    daily.boardListeners.push({
      slot: (guildId) => postRecords.at(guildId),
      async hear(draft, guildId) {
        const post = await draft.read(postRecords.at(guildId));
        if (post?.isOn) draft.write(postRecords.at(guildId), { ...post, revision: post.revision + 1 });
      },
    });
  }

  /** Nothing, where it is off. */
  async read(guildId: string): Promise<Post | undefined> {
    const post = await this.store.read(postRecords.at(guildId));
    return post?.isOn ? post : undefined;
  }

  start(guildId: string, venue: Venue, deadline: Deadline): Promise<void> {
    const started = async (post?: Post): Promise<Post> => startedIn(venue, post, await this.daily.boardOf(guildId));
    return this.store.change(postRecords.at(guildId), started, deadline);
  }

  stop(guildId: string, deadline: Deadline): Promise<void> {
    return this.change(guildId, (post) => ({ ...post, isOn: false }), deadline);
  }

  /** Moves on to today, however many days have gone by. */
  async followBoard(guildId: string): Promise<void> {
    if (await this.read(guildId))
      await this.change(guildId, async (post) => following(post, await this.daily.boardOf(guildId)));
  }

  change(guildId: string, change: (post: Post) => Post | Promise<Post>, deadline?: Deadline): Promise<void> {
    return this.store.change(postRecords.at(guildId), (post) => post && change(post), deadline);
  }
}
