import type { ButtonHandler, Handler, Subcommand } from "../../src/bot/interactions/command.ts";
import { subcommand } from "../../src/bot/interactions/definition.ts";
import { dailyView, movedView, sharedView } from "../../src/views/dominoes/daily.ts";

const show: Handler = async (request, { daily }) => {
  // Whoever is first today waits for the deal to be found.
  request.takeTime({ inPrivate: true });
  return { ...dailyView(request.say, request.user, await daily.show(request)), inPlace: request.isOnPrivateMessage };
};

/** For the buttons of a try. The second half of a double tap only shows the try again. */
function press(handler: ButtonHandler): ButtonHandler {
  return async (request, context, args) => {
    const { say, user } = request;
    request.takeTime({ inPrivate: true });
    if (!request.isOnPrivateMessage || !context.taps.isTooSoon(request)) return handler(request, context, args);
    return { ...movedView(say, user, await context.daily.show(request), say("hand.double-tap")), inPlace: true };
  };
}

const move: ButtonHandler = async (request, { daily, taps }, [day, turnCount, tile, end]) => {
  const { say, user } = request;
  const offered = { turnCount: Number(turnCount), tile: Number(tile), end: Number(end) };
  const { view, isDone } = await daily.move(request, Number(day), offered);
  taps.note(request);
  const stale = say(view.day === Number(day) ? "hand.played-nothing" : "daily.ended");
  return { ...movedView(say, user, view, isDone ? undefined : stale), inPlace: true };
};

const share: ButtonHandler = async (request, { daily }, [day]) => {
  const { say, user } = request;
  const { view, isDone } = await daily.share(request, Number(day));
  if (isDone && view.score !== undefined) return sharedView(await request.sayAloud(), user, view, view.score);
  const isRepeat = view.day === Number(day) && view.score !== undefined;
  return { ...dailyView(say, user, view, say(isRepeat ? "daily.just-shared" : "daily.ended")), inPlace: true };
};

export const daily: Subcommand = {
  data: subcommand("daily", "command.domino-table.daily"),
  run: show,
  buttons: { daily: press(show), "daily-move": press(move), "daily-share": press(share) },
};
