import { answerWithHand, playersAt, viewOfTable } from "../../src/features/dominoes/index.ts";
import type { LearningContext } from "../../src/features/learning/context.ts";
import { hintText } from "../../src/features/learning/views/hint.ts";
import type { ButtonHandler } from "../../src/platform/discord/interactions/command.ts";

export const hint: ButtonHandler<LearningContext> = async (request, context, [tableId = "", turnCount]) => {
  const update = await context.tables.do(request, tableId, { kind: "hint", turnCount: Number(turnCount) });
  const { position } = viewOfTable(update.table, request.user.id);
  if (!position || !update.events.includes("hinted"))
    return answerWithHand(request, context, update, { wasStale: true });
  const advice = await context.hints.ask(position);
  const text = hintText(request.say, position, playersAt(request.say, update.table), advice);
  return answerWithHand(request, context, update, { hint: { move: advice.move, text } });
};
