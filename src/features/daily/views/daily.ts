import { type APIEmbedField, ButtonStyle } from "discord.js";
import { type Person, renamed } from "../../../platform/basics/person.ts";
import type { Say } from "../../../platform/languages/language.ts";
import {
  type Button,
  button,
  COLOURS,
  type Embed,
  field,
  type Reply,
  row,
  wideField,
} from "../../../platform/views/reply.ts";
import { countdown, lines, person } from "../../../platform/views/text.ts";
import {
  againstComputer,
  endedScreen,
  handSum,
  liveScreen,
  moveRows,
  newsLine,
  screenPicture,
  turnView,
} from "../../dominoes/index.ts";
import { newBadgesLine } from "../../servers/index.ts";
import { yesterdayOf } from "../rules/deal.ts";
import type { DailyView } from "../rules/player.ts";
import { placed, placeOf, winnersOf } from "../rules/standings.ts";
import { finisherLine, placedLine } from "./board.ts";

/** A review's id for a daily deal is this prefix followed by the day's number. */
export const DAILY_MATCH = "daily-";

/** Shows the player's next move or, once the hand is over, the leaderboard with their result. */
export function dailyView(say: Say, user: Person, view: DailyView, footer?: string): Reply {
  const { position, day, turnCount, par, score } = view;
  if (score !== undefined) return boardView(say, user, view, score, footer);
  const screen = { ...liveScreen(position, againstComputer(say, user)), label: say("daily.label", { par }) };
  const isFirstMove = !position.happenings.some((one) => one.kind === "play" && one.by === "person");
  return turnView(say, screen, {
    rows: moveRows(say, position, ["daily-move", day, turnCount]),
    footer: footer ?? (isFirstMove ? say("daily.terms") : undefined),
  });
}

/** The screen after a move. After the last move it shows how the hand ended, with a button for the leaderboard. */
export function movedView(say: Say, user: Person, view: DailyView, footer?: string): Reply {
  const { position, day, par, score } = view;
  if (score === undefined || !position.lastHand) return dailyView(say, user, view, footer);
  const screen = {
    ...endedScreen(position, againstComputer(say, user), position.lastHand),
    label: say("daily.label", { par }),
  };
  const [own = 0, rivals = 0] = position.scores;
  const embed: Embed = {
    title: say(score > 0 ? "daily.won" : score < 0 ? "daily.lost" : "daily.tied"),
    description: lines(
      newsLine(say, screen),
      handSum(say, position, screen.players, position.lastHand),
      rivals > 0 && say("daily.sum", { sum: `${own} - ${rivals} = ${say.count(score)}` }),
      ...markLines(say, view),
    ),
    color: colourOf(score),
    fields: resultFields(say, view, score),
    footer: footer ? { text: footer } : undefined,
  };
  const rows = [row(...resultButtons(say, day), button(say("button.board"), ["daily"]))];
  return { embed, rows, picture: screenPicture(say, screen), isPrivate: true };
}

/** This message is public, so it must not show any tile. */
export function sharedView(say: Say, user: Person, view: DailyView, score: number): Reply {
  const { par, streak } = view;
  return {
    embed: {
      description: lines(
        say("daily.shared", { player: person(user), score, par }),
        view.marks?.squares ?? false,
        say("daily.shared.place", { ...placeOf(view, { score, ...view.marks }), days: streak.days }),
      ),
      color: colourOf(score),
    },
    rows: [row(button(say("button.play-daily"), ["daily"], ButtonStyle.Primary))],
  };
}

function boardView(say: Say, user: Person, view: DailyView, score: number, footer?: string): Reply {
  const entries = renamed(placed(view), [user]).map((one) => placedLine(say, one));
  const isListed = view.best.some(({ id }) => id === user.id);
  return {
    embed: {
      title: say("daily.title"),
      description: lines(
        ...entries,
        ...markLines(say, view, isListed),
        `-# ${say("daily.next", { when: countdown(view.until) })}`,
      ),
      color: colourOf(score),
      fields: [...yesterdayField(say, user, view), ...resultFields(say, view, score)],
      footer: { text: footer ?? say("daily.key") },
    },
    rows: [row(...resultButtons(say, view.day))],
    isPrivate: true,
  };
}

/** Their squares, unless the board above has them, and what the try earned. */
function markLines(say: Say, { marks, awaitsReview, badges }: DailyView, isListed = false): (string | false)[] {
  const squares = !isListed && (marks?.squares || false);
  return [awaitsReview ? `-# ${say("daily.reviewing")}` : squares, newBadgesLine(say, badges)];
}

function yesterdayField(say: Say, user: Person, view: DailyView): APIEmbedField[] {
  const { winners, count } = winnersOf(yesterdayOf(view));
  if (count === 0) return [];
  const named = renamed(winners, [user]).map((one) => finisherLine(say, one));
  const more = count > winners.length && say("daily.more", { count: count - winners.length });
  return [wideField(say("daily.yesterday", { count }), lines(...named, more))];
}

function resultFields(say: Say, view: DailyView, score: number): APIEmbedField[] {
  return [
    field(say("daily.score"), say("daily.score.par", { score, par: view.par })),
    field(say("field.your-place"), say("daily.place", placeOf(view, { score, ...view.marks }))),
    field(say("daily.streak"), say("daily.days", { days: view.streak.days })),
  ];
}

function resultButtons(say: Say, day: number): Button[] {
  return [
    button(say("button.share"), ["daily-share", day], ButtonStyle.Primary),
    button(say("button.review"), ["review", `${DAILY_MATCH}${day}`]),
  ];
}

function colourOf(score: number): number {
  return score > 0 ? COLOURS.win : score < 0 ? COLOURS.loss : COLOURS.even;
}
