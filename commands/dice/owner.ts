import type { Services } from "../../src/bot/command.ts";
import { Refusal, type Request } from "../../src/bot/request.ts";
import type { Server } from "../../src/core/server.ts";
import type { GameContext } from "../../src/views/game.ts";
import { startButton } from "../../src/views/game-buttons.ts";

export function requireOwner({ user }: Request, ownerId: string): void {
  if (ownerId !== user.id)
    throw new Refusal("That is someone else's game. Press **Start** to play your own.", startButton());
}

export function gameContext({ user }: Request, { faces }: Services, { settings }: Server): GameContext {
  return { ownerId: user.id, settings, faces, now: Date.now() };
}
