import type { DailyContext } from "../../src/features/daily/context.ts";
import { postBegunView } from "../../src/features/daily/post/views.ts";
import { requireManager } from "../../src/features/servers/index.ts";
import type { ButtonHandler } from "../../src/platform/discord/interactions/command.ts";

export const postHere: ButtonHandler<DailyContext> = async (request, { dailyPosts, commandIds }) => {
  requireManager(request);
  request.requirePosting();
  await dailyPosts.start(request.guildId, request.venue, request.deadline);
  return postBegunView(request.say, commandIds);
};
