import type { DiceContext } from "../../../src/features/dice/context.ts";
import type { NewSchedule, SeasonTerms } from "../../../src/features/dice/seasons.ts";
import { newSeasonView, resetAllQuestion } from "../../../src/features/dice/views/pots/seasons.ts";
import { settingsText } from "../../../src/features/dice/views/pots/settings.ts";
import { actOf, reasonOption, requireManager } from "../../../src/features/servers/index.ts";
import type { Subcommand } from "../../../src/platform/discord/interactions/command.ts";
import { confirmButtons } from "../../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../../src/platform/discord/interactions/request.ts";
import type { Deadline } from "../../../src/platform/store/deadline.ts";
import { answeredView } from "../../../src/platform/views/confirm.ts";
import type { Reply } from "../../../src/platform/views/reply.ts";
import { lines } from "../../../src/platform/views/text.ts";

interface Asked {
  terms: SeasonTerms;
  reason: string;
  schedule?: NewSchedule;
  /** Saves the rest of what the same command asked for. */
  saveRest?: (deadline: Deadline) => Promise<void>;
}

/** Asks whether to end the season now, and with a schedule to begin timed ones. */
export async function askToEndSeason(
  request: Request,
  { seasons, confirmations }: DiceContext,
  schedule?: NewSchedule,
  saveRest?: Asked["saveRest"],
): Promise<Reply> {
  requireManager(request);
  request.takeTime({ inPrivate: true });
  const terms = await seasons.terms(request.guildId, schedule?.wanted);
  const asked: Asked = { terms, reason: actOf(request).reason, schedule, saveRest };
  return resetAllQuestion(request.say, confirmations.ask(request, asked), terms);
}

export const resetAll: Subcommand<DiceContext> = {
  data: subcommand("reset-all", "command.pots.reset-all", reasonOption),
  run: (request, context) => askToEndSeason(request, context),

  buttons: confirmButtons<DiceContext, Asked>(
    "reset-all",
    async (request, { seasons }, { terms, reason, schedule, saveRest }) => {
      requireManager(request);
      request.takeTime();
      const { say, user } = request;
      const news = await seasons.end(actOf(request, reason), terms, schedule);
      await saveRest?.(request.deadline);
      const done = lines(
        say("season.ended", { entry: String(news.entry) }),
        schedule && settingsText(say, news.server.settings),
      );
      return { ...answeredView(done), followUp: newSeasonView(await request.sayAloud(), news, user) };
    },
  ),
};
