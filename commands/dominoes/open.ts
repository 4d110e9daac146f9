import { answerWithTable, redrawResult, redrawTable } from "../../src/features/dominoes/answers.ts";
import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import { gameOption, partnersOption, rulesOf, seatsOption, targetOption } from "../../src/features/dominoes/options.ts";
import { LEVELS } from "../../src/features/dominoes/rules/computer/computer.ts";
import { PACES } from "../../src/features/dominoes/rules/table/pace.ts";
import type { TableSetup } from "../../src/features/dominoes/rules/table/seating.ts";
import { tableError } from "../../src/features/dominoes/rules/table/table.ts";
import type { Person } from "../../src/platform/basics/person.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { redrawing } from "../../src/platform/discord/interactions/command.ts";
import {
  choiceOption,
  integerOption,
  subcommand,
  userOption,
} from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Reply } from "../../src/platform/views/reply.ts";
import { changeButtons } from "./change.ts";
import { quickButtons } from "./quick-match.ts";
import { rematch, seatingButtons } from "./seating.ts";

const OPPONENTS = ["opponent", "opponent-2", "opponent-3"] as const;

function named(request: Request, option: string): Person | undefined {
  const member = request.person(option);
  if (member?.isBot) throw tableError("named-bot");
  return member;
}

async function openTable(request: Request, context: DominoesContext): Promise<Reply> {
  const partner = named(request, "partner");
  const opponents = OPPONENTS.flatMap((option) => named(request, option) ?? []);
  const [computers, level] = [request.integer("computers") ?? 0, request.choice("level", LEVELS) ?? "normal"];
  const rules = rulesOf(request, { hasPartner: partner !== undefined, opponents: opponents.length, computers });
  const pace = request.place.isAnswerOnly ? "unpaced" : request.choice("pace", PACES);
  if (pace === "slow") request.requirePosting();
  const setup: TableSetup = { rules, computers, level, pace, partner, opponents };
  return answerWithTable(request, context, await context.tables.open(request, request.venue, setup), "new");
}

export const open: Subcommand<DominoesContext> = {
  data: subcommand(
    "open",
    "command.domino-table.open",
    gameOption,
    seatsOption,
    integerOption("computers", "command.domino-table.open.computers").setMinValue(0).setMaxValue(3),
    partnersOption,
    choiceOption("level", "command.domino-table.open.level", LEVELS, (say, level) => say(`table.level.${level}`)),
    userOption("partner", "command.domino-table.open.partner"),
    ...OPPONENTS.map((name) => userOption(name, `command.domino-table.open.${name}`)),
    targetOption,
    choiceOption("pace", "command.domino-table.open.pace", PACES, (say, pace) => say(`table.pace.${pace}`)),
  ),

  run: openTable,
  // A press has no options, so it opens the usual table.
  buttons: {
    "open-lobby": openTable,
    ...redrawing(redrawTable, { ...seatingButtons, ...changeButtons }),
    ...redrawing(redrawResult, { rematch }),
    ...quickButtons,
  },
};
