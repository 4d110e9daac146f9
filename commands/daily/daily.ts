import type { DailyContext } from "../../src/features/daily/context.ts";
import { dailyView, movedView, sharedView } from "../../src/features/daily/views/daily.ts";
import type { ButtonHandler, Handler, Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { subcommand } from "../../src/platform/discord/interactions/definition.ts";

const show: Handler<DailyContext> = async (request, { daily, openResults }) => {
  // Whoever is first today waits for the deal to be found.
  request.takeTime({ inPrivate: true });
  const { say, user, isOnPrivateMessage } = request;
  return openResults.show(request, await daily.show(request), (view) => dailyView(say, user, view), isOnPrivateMessage);
};

const move: ButtonHandler<DailyContext> = async (request, { daily, openResults }, [day, turnCount, tile, end]) => {
  const { say, user } = request;
  request.takeTime({ inPrivate: true });
  const offered = { turnCount: Number(turnCount), tile: Number(tile), end: Number(end) };
  const { view, isDone } = await daily.move(request, Number(day), offered);

  const stale = say(view.day === Number(day) ? "hand.played-nothing" : "daily.ended");
  return openResults.show(request, view, (one) => movedView(say, user, one, isDone ? undefined : stale), true);
};

const share: ButtonHandler<DailyContext> = async (request, { daily, manners }, [day]) => {
  const { say, user } = request;
  request.takeTime({ inPrivate: true });
  // What is shared is never edited, so it waits for its squares.
  await daily.review(request.guildId, user.id);
  const view = await daily.show(request);
  if (view.day !== Number(day) || view.score === undefined)
    return { ...dailyView(say, user, view, say("daily.ended")), inPlace: true };
  manners.share(request);
  return sharedView(await request.sayAloud(), user, view, view.score);
};

export const daily: Subcommand<DailyContext> = {
  data: subcommand("daily", "command.domino-table.daily"),
  run: show,
  buttons: { daily: show, "daily-move": move, "daily-share": share },
};
