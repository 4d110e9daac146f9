import type { DiceContext } from "../../src/features/dice/context.ts";
import type { RoundRef } from "../../src/features/dice/records/rounds.ts";
import type { Press, Staked, StoredRound } from "../../src/features/dice/rounds.ts";
import { DiceRefusal } from "../../src/features/dice/rules/refusal.ts";
import { isOpen } from "../../src/features/dice/rules/round.ts";
import {
  roundProofView,
  roundView,
  stakedView,
  stakeQuestion,
  stakeShown,
} from "../../src/features/dice/views/round.ts";
import { betSuggestions, withoutLabel } from "../../src/features/dice/views/suggestions.ts";
import { parseSecret } from "../../src/platform/basics/secret.ts";
import type { Redraw } from "../../src/platform/discord/interactions/command.ts";
import {
  type ButtonHandler,
  confirmButtons,
  redrawing,
  type Subcommand,
} from "../../src/platform/discord/interactions/command.ts";
import { subcommand, textOption } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import { COLOURS, type Reply, refusalView } from "../../src/platform/views/reply.ts";

/** The answer that opens a round becomes its public message. Someone who joins gets a private answer. */
async function answerStake(request: Request, context: DiceContext, staked: Staked): Promise<Reply> {
  const { rounds, roundRunner, liveMessages, clock } = context;
  if (!staked.isNew) return stakedView(request.say, staked.round, request.user.id);
  liveMessages.adoptAnswer(request, roundRunner.messageOf(staked.ref), staked.revision, "new");
  // A round that nobody can see is not played.
  request.afterwards(async (sent) => (sent?.publicId ? undefined : rounds.callOff(staked.ref)));
  return roundView(await request.sayAloud(), staked.id, staked.round, await rounds.peopleIn(staked), clock.now());
}

/** Answers a press on a round's own message by bringing that up to date. */
async function showInPlace(request: Request, context: DiceContext, stored: StoredRound): Promise<Reply> {
  const [{ rounds, roundRunner, liveMessages, clock }, { ref, round, revision, shown }] = [context, stored];
  liveMessages.adoptAnswer(request, roundRunner.messageOf(ref), revision, "in place");
  const [say, people] = [await request.sayAloud(shown), await rounds.peopleIn(stored)];
  return { ...roundView(say, ref.id, round, people, clock.now()), inPlace: true };
}

/** Every button that stakes comes through here. `answer` is for a stake that was made. */
async function stakeByButton(
  request: Request,
  context: DiceContext,
  press: Press,
  answer: (request: Request, context: DiceContext, staked: Staked) => Promise<Reply>,
): Promise<Reply> {
  const { say, user } = request;
  const pressed = await context.rounds.press(request, request.venue, press).catch((error: unknown) => {
    // The usual words ask for another amount, which a button cannot give.
    if (error instanceof DiceRefusal && error.problem.kind === "bet-out-of-range") return error.problem;
    throw error;
  });
  switch (pressed.kind) {
    case "bet-out-of-range":
      return refusalView(say("round.too-much", { most: say.money(pressed.most) }));
    case "staked":
      return answer(request, context, pressed.staked);
    case "already-in":
      return stakedView(say, pressed.round, user.id);
    case "question":
      return stakeQuestion(say, context.confirmations.ask(request, { ...press, agreed: pressed.terms }), pressed.terms);
    case "changed-meanwhile":
      return refusalView(say("round.changed-meanwhile"));
  }
}

/** The question is private, so a round that its Confirm opens needs a second message. */
async function answerQuestion(request: Request, context: DiceContext, staked: Staked): Promise<Reply> {
  const answer = await answerStake(request, context, staked);
  const done = { ...stakedView(request.say, staked.round, request.user.id), inPlace: true };
  return staked.isNew ? { ...done, followUp: answer } : done;
}

/** For Join and Leave. A closed round is drawn again, in case its message is out of date. */
function whileOpen(
  handle: (request: Request, context: DiceContext, ref: RoundRef, bet: string) => Promise<Reply>,
): ButtonHandler<DiceContext> {
  return async (request, context, [id = "", bet = ""]) => {
    const ref = { guildId: request.guildId, channelId: request.channelId, id };
    const stored = await context.rounds.read(ref);
    if (!stored) throw new DiceRefusal({ kind: "round-over" });
    return isOpen(stored.round, context.clock.now())
      ? handle(request, context, ref, bet)
      : showInPlace(request, context, stored);
  };
}

const redrawIfGone: Redraw<DiceContext> = async (request, { rounds }, [id = ""]) => {
  const stored = await rounds.read({ guildId: request.guildId, channelId: request.channelId, id });
  return stored
    ? undefined
    : { embed: { description: (await request.sayAloud())("round.closed"), color: COLOURS.even } };
};

export const round: Subcommand<DiceContext> = {
  data: subcommand(
    "round",
    "command.dice.round",
    textOption("amount", "command.dice.round.amount").setRequired(true).setAutocomplete(true),
  ),

  async run(request, context) {
    const { say } = request;
    const wager = { amount: withoutLabel(say, request.string("amount") ?? ""), notation: say.notation };
    return answerStake(request, context, await context.rounds.stake(request, request.venue, wager));
  },

  async suggest(request, { dice }) {
    const { server, player, rolls } = await dice.find(request.guildId, request.user.id);
    if (rolls?.left === 0) return [];
    const { startingPot, maxBet } = server.settings;
    return betSuggestions(request.say, request.string("amount") ?? "", player?.pot || startingPot, maxBet);
  },

  buttons: {
    ...redrawing(redrawIfGone, {
      "round-join": whileOpen((request, context, { id }, amount) =>
        stakeByButton(request, context, { amount, roundId: id }, showInPlace),
      ),
      "round-leave": whileOpen(async (request, context, ref) =>
        showInPlace(request, context, await context.rounds.leave(request, ref)),
      ),
    }),

    "round-again"(request, context, [firstStake = "", tags]) {
      const amount = stakeShown(request.interaction.message?.embeds[0], tags, request.user.id) ?? firstStake;
      return stakeByButton(request, context, { amount }, answerStake);
    },

    ...confirmButtons<DiceContext, Press>("round-stake", (request, context, press) =>
      stakeByButton(request, context, press, answerQuestion),
    ),

    "round-verify": async ({ say }, _, [secret = "", rolls, lucky = ""]) =>
      roundProofView(say, parseSecret(secret), Number(rolls), lucky),
  },
};
