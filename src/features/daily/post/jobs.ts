import type { LiveMessage } from "../../../platform/discord/messages/live-messages.ts";
import type { Job } from "../../../platform/jobs/job.ts";
import { idsOf } from "../../../platform/store/kind.ts";
import { serverRecords } from "../../servers/index.ts";
import type { DailyContext } from "../context.ts";
import { following, withUnwanted } from "./changes.ts";
import { isOwed, type Post, postRecords } from "./records.ts";
import { postView } from "./views.ts";

/** However fast people finish, the post is edited no more often than this. */
const REST_MS = 5000;

export function postJobs(context: DailyContext): Job[] {
  return [
    // Many servers share a midnight, so they take turns.
    { kind: postRecords, name: "new-day", paced: "always", run: ([id]) => context.dailyPosts.followBoard(id) },
    { kind: postRecords, name: "board", run: ([id]) => showBoard(context, id) },
  ];
}

/** A new time zone moves the end of a day whose deal nobody has opened. */
export function followTimeZones({ store, jobs, dailyPosts }: DailyContext): void {
  const prefix = serverRecords.range().key;
  store.on("committed", ({ slot }) => {
    if (!slot.key.startsWith(prefix)) return;
    const [guildId] = idsOf(slot.key);
    const { key } = postRecords.at(guildId);
    jobs.soon(`time-zone ${key}`, key, () => dailyPosts.followBoard(guildId));
  });
}

async function showBoard(context: DailyContext, guildId: string): Promise<void> {
  const { dailyPosts, liveMessages, sender, clock } = context;
  // A result can come before the new day's turn in the line.
  await dailyPosts.followBoard(guildId);
  const post = await dailyPosts.read(guildId);
  if (!post || !isOwed(post) || clock.now() < post.restsUntil) return;
  const message = messageOf(context, guildId, post);
  if (!(await liveMessages.update(message))) {
    const restsUntil = clock.now() + REST_MS;
    return dailyPosts.change(guildId, (now) =>
      now.serial === post.serial
        ? { ...now, isRefused: true, restsUntil, shown: { ...now.shown, revision: post.revision } }
        : now,
    );
  }
  for (const old of post.unwanted) {
    await sender.remove(old, { id: old.messageId });
    await dailyPosts.change(guildId, (now) => ({
      ...now,
      unwanted: now.unwanted.filter(({ messageId }) => messageId !== old.messageId),
    }));
  }
}

function messageOf(
  { dailyPosts, daily, clock }: DailyContext,
  guildId: string,
  { day, serial, shown }: Post,
): LiveMessage {
  return {
    key: postRecords.at(guildId).key,
    name: `daily-post:${guildId}:${day}:${serial}`,
    async read() {
      const post = await dailyPosts.read(guildId);
      if (post?.serial !== serial) return undefined;
      const board = await daily.boardOf(guildId);
      // The day has just turned, and its board belongs on the next message.
      if (following(post, board).serial !== serial) return undefined;
      return { shown: post.shown, revision: post.revision, isSilent: true, render: (say) => postView(say, board) };
    },
    save: (change) =>
      dailyPosts.change(guildId, (post) =>
        post.serial === serial
          ? { ...post, shown: { ...post.shown, ...change }, restsUntil: clock.now() + REST_MS, isRefused: undefined }
          : // The post moved on while this message was being made.
            withUnwanted(post, { ...shown, messageId: change.messageId ?? null }),
      ),
  };
}
