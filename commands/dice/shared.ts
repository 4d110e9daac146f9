import type { Context } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import type { GameNews } from "../../src/core/dice/news.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { gameView } from "../../src/views/dice/game-message.ts";
import type { Reply } from "../../src/views/reply.ts";

export function requireOwner({ user }: Request, ownerId: string): void {
  if (ownerId !== user.id) throw new Refusal({ kind: "not-your-game" });
}

/** The message of the user's own game. */
export async function showGame(request: Request, { faces }: Context, news: GameNews): Promise<Reply> {
  const say = news.kind === "stale" ? request.say : await request.sayAloud();
  return gameView({ say, ownerId: request.user.id, faces }, news);
}
