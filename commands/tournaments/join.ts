import type { TournamentsContext } from "../../src/features/tournaments/context.ts";
import { entryOf, tournamentError } from "../../src/features/tournaments/rules/tournament.ts";
import { answeredOfferView, offerView, signedUpView } from "../../src/features/tournaments/views/notices.ts";
import type { ButtonHandler, Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { subcommand, userOption } from "../../src/platform/discord/interactions/definition.ts";
import { tournamentHere } from "./shared.ts";

function answerButton(answer: "accept" | "decline"): ButtonHandler<TournamentsContext> {
  return async (request, { tournaments }, [id = "", askerId = ""]) => {
    const { tournament, card } = await tournaments[answer](request, id, askerId);
    return answeredOfferView(await request.sayAloud(card), tournament, askerId, request.user);
  };
}

export const join: Subcommand<TournamentsContext> = {
  data: subcommand("join", "command.tournament.join", userOption("partner", "command.tournament.join.partner")),

  async run(request, context) {
    const partner = request.person("partner");
    if (partner?.isBot) throw tournamentError("not-a-partner");
    const { tournamentId } = (await tournamentHere(request, context)).ref;
    const { tournament } = await context.tournaments.signUp(request, tournamentId, partner);
    if (!partner) return signedUpView(request.say, tournament, request.user.id);
    if (entryOf(tournament, request.user.id)?.people.length === 2)
      return answeredOfferView(await request.sayAloud(), tournament, partner.id, request.user);
    const offer = offerView(await request.sayAloud(), tournamentId, tournament, request.user, partner);
    if (!context.manners.mayPing(request, partner.id)) return offer;
    context.manners.notePing(request, partner.id);
    return { ...offer, pings: [partner.id] };
  },

  buttons: {
    "tournament-sign-up": async (request, { tournaments }, [id = ""]) =>
      signedUpView(request.say, (await tournaments.signUp(request, id)).tournament, request.user.id),
    "partner-accept": answerButton("accept"),
    "partner-decline": answerButton("decline"),
  },
};
