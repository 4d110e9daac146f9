import type { Context, Subcommand } from "../../src/bot/interactions/command.ts";
import { subcommand, textOption } from "../../src/bot/interactions/definition.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { isPlaying } from "../../src/core/dice/player.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { betSuggestions, withoutLabel } from "../../src/views/dice/suggestions.ts";
import { requireOwner, showGame } from "./shared.ts";

export const bet: Subcommand = {
  data: subcommand(
    "bet",
    "command.dice.bet",
    textOption("amount", "command.dice.bet.amount").setRequired(true).setAutocomplete(true),
    textOption("lucky", "command.dice.bet.lucky"),
  ),

  async run(request, context) {
    const amount = withoutLabel(request.say, request.string("amount") ?? "");
    const bet = { amount, notation: request.say.notation, lucky: request.string("lucky") };
    return showGame(request, context, await context.dice.bet(request, bet));
  },

  async suggest(request, { dice }) {
    const { server, player } = await dice.find(request.guildId, request.user.id);
    if (!isPlaying(player)) return [];
    return betSuggestions(request.say, request.string("amount") ?? "", player.pot, server.settings.maxBet);
  },

  buttons: {
    async bet(request, context, [ownerId = "", turn = "", amount = "", name = ""]) {
      requireOwner(request, ownerId);
      if (context.taps.isTooSoon(request) && (await stakesAll(request, context, name, amount))) {
        throw new Refusal({ kind: "too-soon" });
      }
      const news = await context.dice.bet(request, { amount, turn });
      const hasActed = news.kind !== "stale";
      if (hasActed) context.taps.note(request);
      return { ...(await showGame(request, context, news)), inPlace: hasActed };
    },
  },
};

/** All in and Max always count. Of the others only Again can come to the whole pot. */
async function stakesAll(
  { guildId, user }: Request,
  { dice }: Context,
  button: string,
  amount: string,
): Promise<boolean> {
  if (button !== "again") return button === "all";
  const { player } = await dice.find(guildId, user.id);
  return player?.pot === Number(amount);
}
