import type { DiceContext } from "../../src/features/dice/context.ts";
import type { GameNews } from "../../src/features/dice/rules/news.ts";
import { DiceRefusal } from "../../src/features/dice/rules/refusal.ts";
import { gameView } from "../../src/features/dice/views/game-message.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Reply } from "../../src/platform/views/reply.ts";

export function requireOwner({ user }: Request, ownerId: string): void {
  if (ownerId !== user.id) throw new DiceRefusal({ kind: "not-your-game" });
}

/** The message of the user's own game. */
export async function showGame(request: Request, { faces }: DiceContext, news: GameNews): Promise<Reply> {
  const say = news.kind === "stale" ? request.say : await request.sayAloud();
  return gameView({ say, ownerId: request.user.id, faces }, news);
}
