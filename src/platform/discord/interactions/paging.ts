import type { Say } from "../../languages/language.ts";
import type { Reply } from "../../views/reply.ts";
import type { Request } from "./request.ts";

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
