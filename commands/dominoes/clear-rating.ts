import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import { ratingOf } from "../../src/features/dominoes/rules/ratings/skill.ts";
import { clearRatingQuestion, ratingClearedView } from "../../src/features/dominoes/views/clear-rating.ts";
import { actOf, reasonOption } from "../../src/features/servers/index.ts";
import type { Person } from "../../src/platform/basics/person.ts";
import { Refusal } from "../../src/platform/basics/refusal.ts";
import { confirmButtons, type Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { subcommand, userOption } from "../../src/platform/discord/interactions/definition.ts";
import { answeredView } from "../../src/platform/views/confirm.ts";

const playerOption = userOption("player", "command.pots.clear-rating.player").setRequired(true);

export const clearRating: Subcommand<DominoesContext> = {
  data: subcommand("clear-rating", "command.pots.clear-rating", playerOption, reasonOption),

  async run(request, { careers, confirmations }) {
    const { id = "", name = "" } = request.person("player") ?? {};
    const { skill, rated } = await careers.of(request.guildId, id);
    if (rated.matches === 0) throw new Refusal({ kind: "no-rating" });
    const note = { target: { id, name }, reason: actOf(request).reason };
    return clearRatingQuestion(
      request.say,
      confirmations.ask(request, note),
      note.target,
      ratingOf(skill),
      rated.matches,
    );
  },

  buttons: confirmButtons<DominoesContext, { target: Person; reason: string }>(
    "clear-rating",
    async (request, { careers }, note) => {
      const made = await careers.clearRating(actOf(request, note.reason), note.target);
      const followUp = ratingClearedView(await request.sayAloud(), note.target, made);
      return { ...answeredView(request.say("clear-rating.done")), followUp };
    },
  ),
};
