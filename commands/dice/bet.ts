import { type Services, type Subcommand, subcommand, TEXT_LIMIT } from "../../src/bot/command.ts";
import type { Request } from "../../src/bot/request.ts";
import { placeBet } from "../../src/core/player.ts";
import { NEW_SERVER } from "../../src/core/server.ts";
import { playerSlot } from "../../src/store/records.ts";
import { endedGameView, rollView } from "../../src/views/game.ts";
import type { Reply } from "../../src/views/reply.ts";

export function play(
  { guildId, user, ticket }: Request,
  { store }: Services,
  amount: string,
  lucky?: string,
): Promise<Reply> {
  const slot = playerSlot(guildId, user.id);
  return store.update([slot], ticket, async (draft) => {
    const saved = await draft.read(slot);
    const { player, roll } = placeBet(saved && { ...saved, name: user.name }, NEW_SERVER.settings, amount, lucky);
    draft.write(slot, player);
    return roll ? rollView(player, roll) : endedGameView(player);
  });
}

export const bet: Subcommand = {
  definition: subcommand("bet", "Bet, and roll three dice")
    .addStringOption((option) =>
      option
        .setName("amount")
        .setDescription("Such as 10, 1.5k, half, 25% or all. 0 quits")
        .setRequired(true)
        .setMaxLength(TEXT_LIMIT),
    )
    .addStringOption((option) =>
      option
        .setName("lucky")
        .setDescription("Your own phrase, mixed into this roll and the later ones")
        .setMaxLength(TEXT_LIMIT),
    ),
  run: (request, services) => play(request, services, request.string("amount") ?? "", request.string("lucky")),
};
