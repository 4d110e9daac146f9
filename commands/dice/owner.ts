import type { Services } from "../../src/bot/interactions/command.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import type { Server } from "../../src/core/pots/server.ts";
import { Refusal } from "../../src/core/refusal.ts";
import type { GameContext } from "../../src/views/dice/game-message.ts";

export function requireOwner({ user }: Request, ownerId: string): void {
  if (ownerId !== user.id) throw new Refusal({ kind: "not-your-game" });
}

export function gameContext({ user }: Request, { faces }: Services, { settings }: Server): GameContext {
  return { ownerId: user.id, settings, faces, now: Date.now() };
}
