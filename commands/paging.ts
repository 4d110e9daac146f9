import type { Request } from "../src/bot/interactions/request.ts";
import type { Say } from "../src/languages/language.ts";
import type { Reply } from "../src/views/reply.ts";

/** Turns a leaderboard's page. Another member gets a copy of their own, with their own place, and the caller keeps their page. */
export async function turnPage(
  request: Request,
  callerId: string | undefined,
  draw: (say: Say) => Promise<Reply>,
): Promise<Reply> {
  const inPlace = callerId === request.user.id;
  const isPrivate = !inPlace || request.isOnPrivateMessage;
  return { ...(await draw(isPrivate ? request.say : await request.sayAloud())), inPlace, isPrivate };
}
