import type { ButtonHandler, Context, Subcommand } from "../../src/bot/interactions/command.ts";
import { subcommand, textOption } from "../../src/bot/interactions/definition.ts";
import type { Request } from "../../src/bot/interactions/request.ts";
import { isOpen } from "../../src/core/dice/round.ts";
import { Refusal } from "../../src/core/refusal.ts";
import { parseSecret } from "../../src/core/secret.ts";
import type { RoundRef, StoredRound, Wager } from "../../src/services/rounds.ts";
import { roundProofView, roundView, stakedView } from "../../src/views/dice/round.ts";
import { betSuggestions, withoutLabel } from "../../src/views/dice/suggestions.ts";
import type { Reply } from "../../src/views/reply.ts";

/** A new round's answer is its message. Joining the open one changes that one's. */
async function openOrJoin(
  request: Request,
  { rounds, croupier, sender, clock }: Context,
  wager: Wager,
): Promise<Reply> {
  sender.permissions.note(request.channel);
  const stored = await rounds.stake(request, request.venue, wager);
  if (!stored.isNew) {
    croupier.watch(stored.ref);
    return stakedView(request.say, stored.round, request.user.id);
  }
  request.afterwards((sent) => croupier.adopt(stored, request.token, sent?.publicId));
  return roundView(await request.sayAloud(), stored.id, stored.round, clock.now());
}

/** For Join and Leave. A round that has closed is shown as it is, as its message may not have been told. */
function onMessage(
  change: (request: Request, context: Context, ref: RoundRef, bet: string) => Promise<StoredRound>,
): ButtonHandler {
  return async (request, context, [id = "", bet = ""]) => {
    const { croupier, clock } = context;
    const ref = { guildId: request.guildId, channelId: request.channelId, id };
    const before = await croupier.find(ref);
    if (!before) throw new Refusal({ kind: "round-over" });
    const { round, revision, venue } = isOpen(before.round, clock.now())
      ? await change(request, context, ref, bet)
      : before;
    const message = { id: request.interaction.message?.id ?? "", via: { token: request.token, id: "@original" } };
    request.afterwards(async (sent) => croupier.heardFrom(ref, message, sent && revision));
    return { ...roundView(await request.sayAloud(venue), id, round, clock.now()), inPlace: true };
  };
}

export const round: Subcommand = {
  data: subcommand(
    "round",
    "command.dice.round",
    textOption("amount", "command.dice.round.amount").setRequired(true).setAutocomplete(true),
  ),

  run(request, context) {
    const { say } = request;
    return openOrJoin(request, context, {
      amount: withoutLabel(say, request.string("amount") ?? ""),
      notation: say.notation,
    });
  },

  async suggest(request, { dice }) {
    const { server, player, rolls } = await dice.find(request.guildId, request.user.id);
    if (rolls?.left === 0) return [];
    const { startingPot, maxBet } = server.settings;
    return betSuggestions(request.say, request.string("amount") ?? "", player?.pot || startingPot, maxBet);
  },

  buttons: {
    "round-join": onMessage((request, { rounds }, { id }, amount) =>
      rounds.stake(request, request.venue, { amount, roundId: id }),
    ),
    "round-leave": onMessage((request, { rounds }, ref) => rounds.leave(request, ref)),

    async "round-again"(request, context, [amount = ""]) {
      return openOrJoin(request, context, { amount, isRepeat: true });
    },

    "round-verify": async ({ say }, _, [secret = "", rolls, lucky = ""]) =>
      roundProofView(say, parseSecret(secret), Number(rolls), lucky),
  },
};
