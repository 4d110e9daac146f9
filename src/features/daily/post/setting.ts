import { missingToPost } from "../../../platform/discord/messages/permissions.ts";
import type { LaterSetting } from "../../dice/index.ts";
import type { DailyContext } from "../context.ts";
import { postSettingText } from "./views.ts";

/** The `daily-post` option of `/pots settings`. */
export function postSetting({ dailyPosts, sender }: DailyContext): LaterSetting {
  return {
    check(request) {
      if (request.boolean("daily-post")) request.requirePosting();
    },
    async change(request, deadline) {
      const [{ guildId, venue }, isOn] = [request, request.boolean("daily-post")];
      if (isOn !== undefined)
        await (isOn ? dailyPosts.start(guildId, venue, deadline) : dailyPosts.stop(guildId, deadline));
    },
    async text(request) {
      const post = await dailyPosts.read(request.guildId);
      if (!post) return request.say("daily-post.off");
      const channel = sender.permissions.latest(post.shown);
      const missing = missingToPost(channel);
      // Discord's refusal does not say which permission was lacking, so then all are named.
      const isUnexplained = post.isRefused && missing.length === 0;
      const named = isUnexplained ? missingToPost({ ...channel, permissions: "0" }) : missing;
      return postSettingText(request.say, channel.channelId, named);
    },
  };
}
