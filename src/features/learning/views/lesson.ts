import type { Person } from "../../../platform/basics/person.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { type Reply, row } from "../../../platform/views/reply.ts";
import { lines } from "../../../platform/views/text.ts";
import type { Move } from "../../dominoes/index.ts";
import {
  againstComputer,
  endedScreen,
  lastHandField,
  liveScreen,
  moveRows,
  quickMatchButton,
  turnView,
} from "../../dominoes/index.ts";
import type { Badge } from "../../servers/index.ts";
import { newBadgesLine } from "../../servers/index.ts";
import { type Stage, TOPICS } from "../rules/lesson.ts";

export function lessonView(say: Say, user: Person, { view, moves, topic }: Stage, badges: Badge[] = []): Reply {
  const players = againstComputer(say, user);
  const label = say("lesson.label");
  const frame = {
    title: `${label} ${say.count(moves.length + 1)}/${say.count(TOPICS.length)} · ${say(`lesson.${topic}.title`)}`,
    notes: [lines(say(`lesson.${topic}`), newBadgesLine(say, badges))],
  };
  if (!view.lastHand) {
    const rows = moveRows(say, view, ["lesson", ...moves.flatMap(({ tile, end }) => [tile, end])]);
    return turnView(say, { ...liveScreen(view, players), label }, { ...frame, rows });
  }
  const screen = { ...endedScreen(view, players, view.lastHand), label, winners: [0] };
  const rows = [row(quickMatchButton(say("button.play-computer")))];
  return turnView(say, screen, { ...frame, fields: lastHandField(say, view, players), rows });
}

/** The moves in the arguments of a button's id, which has a tile and an end for each. */
export function movesIn(args: string[]): Move[] {
  return args.flatMap((tile, at) => (at % 2 === 0 ? { tile: Number(tile), end: Number(args[at + 1]) } : []));
}
