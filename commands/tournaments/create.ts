import { GAMES, gameOption, ruleSetOf, targetOption } from "../../src/features/dominoes/index.ts";
import type { TournamentsContext } from "../../src/features/tournaments/context.ts";
import {
  ENTRANTS,
  MINUTES,
  MOST_DAYS,
  type TournamentSetup,
  tournamentError,
} from "../../src/features/tournaments/rules/tournament.ts";
import { cardView } from "../../src/features/tournaments/views/card.ts";
import { LONGEST_NAME } from "../../src/features/tournaments/views/names.ts";
import { isVisible } from "../../src/platform/basics/person.ts";
import { Refusal } from "../../src/platform/basics/refusal.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { repeatable } from "../../src/platform/discord/interactions/command.ts";
import {
  booleanOption,
  integerOption,
  subcommand,
  textOption,
} from "../../src/platform/discord/interactions/definition.ts";
import { turnPage } from "../../src/platform/discord/interactions/paging.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import { oneLine } from "../../src/platform/views/text.ts";

function setupOf(request: Request): TournamentSetup {
  const [name, game] = [oneLine(request.string("name") ?? ""), request.choice("game", GAMES) ?? "draw"];
  if (!isVisible(name)) throw tournamentError("no-name");
  const [partners, target] = [
    request.boolean("partners") ?? ruleSetOf({ game }).isUsuallyPartners,
    request.integer("target"),
  ];
  const [days, minutes] = [request.integer("days"), request.integer("minutes")];
  if (days && minutes) throw tournamentError("days-and-minutes");
  return {
    name,
    ...(days && { days }),
    ...(request.boolean("in-person") && { isInPerson: true }),
    rules: { game, seats: partners ? 4 : 2, partners, ...(target && { target }) },
    minutes: minutes ?? MINUTES.usual,
    roundCount: request.integer("rounds") ?? null,
  };
}

export const create: Subcommand<TournamentsContext> = {
  data: subcommand(
    "create",
    "command.tournament.create",
    textOption("name", "command.tournament.create.name").setRequired(true).setMaxLength(LONGEST_NAME),
    gameOption,
    booleanOption("partners", "command.tournament.create.partners"),
    integerOption("rounds", "command.tournament.create.rounds")
      .setMinValue(1)
      .setMaxValue(ENTRANTS.most - 1),
    targetOption,
    integerOption("minutes", "command.tournament.create.minutes").setMinValue(MINUTES.least).setMaxValue(MINUTES.most),
    integerOption("days", "command.tournament.create.days").setMinValue(1).setMaxValue(MOST_DAYS),
    booleanOption("in-person", "command.tournament.create.in-person"),
  ),

  async run(request, { tournaments, tournamentMessages, liveMessages, moderators }) {
    request.requirePosting();
    const setup = setupOf(request);
    const { ref, tournament, revision } = await tournaments
      .create(request, request.venue, setup)
      .catch(async (error) => {
        // Finding out who is a moderator can take a call to Discord, so it is left until it matters.
        const problem = error instanceof Refusal ? error.problem : undefined;
        if (problem?.kind !== "tournament" || problem.why !== "too-many-own") throw error;
        await moderators.require(request, problem);
        return tournaments.create(request, request.venue, setup, true);
      });
    liveMessages.adoptAnswer(request, tournamentMessages.cardOf(ref), revision, "new");
    return cardView(await request.sayAloud(), ref.tournamentId, tournament);
  },

  buttons: {
    // The card itself stays on its first page.
    "tournament-card": repeatable(async (request, { tournaments }, [id = "", page]) => {
      const { tournament } = await tournaments.get(request.guildId, id);
      const reader = request.isOnPrivateMessage ? request.user.id : undefined;
      return turnPage(request, reader, async (say) => cardView(say, id, tournament, Number(page)));
    }),
  },
};
