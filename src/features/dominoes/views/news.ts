// What just happened and how things stand, in as few lines as a phone has room for.

import { sum } from "../../../platform/basics/sum.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { plain, shortened } from "../../../platform/views/text.ts";
import { openEnds } from "../rules/match/layout.ts";
import { seatsOn, sideOf } from "../rules/match/rules.ts";
import type { HandEvent } from "../rules/match/state.ts";
import { dominoOf } from "../rules/match/tile.ts";
import { needsLetter } from "./move-buttons.ts";
import { endName, makerOf } from "./names.ts";
import type { Screen } from "./screen.ts";
import { drawnIn } from "./screen.ts";
import { happeningLine } from "./screen-fields.ts";
import { tileLines } from "./tile-lines.ts";

const MOST_PLAYS = 4;
const NAME_ROOM = 12;

const brief = (name = ""): string => plain(shortened(name, NAME_ROOM));

/** The plays come first, so that no tile is split by the edge of a phone, and what befell the reader comes last. */
export function newsLine(say: Say, screen: Screen): string {
  const { position, players, news } = screen;
  // Straight after the reader's own move, that move is the news.
  const events = news.length > 0 ? news : position.happenings.slice(-1);
  if (events.length === 0) return say("news.dealt");
  const others = players.map((_, seat) => seat).filter((seat) => seat !== position.seat);
  const by = (seat: number | null): HandEvent[] => events.filter((one) => one.seat === seat);
  const passers = others.filter((seat) => hasPassed(by(seat))).map((seat) => brief(players[seat]?.name));
  const own = by(position.seat);
  return [
    playsSentence(say, screen, events),
    ...others.flatMap((seat) => {
      const [name, tiles, points] = [brief(players[seat]?.name), drawnIn(by(seat)), scoredIn(by(seat))];
      return [tiles > 0 && say("news.drew", { name, tiles }), points > 0 && say("news.scored", { name, points })];
    }),
    passers.length > 0 && say("news.passed", { names: say.list(passers), count: passers.length }),
    ...events.map((one) => one.kind === "bonus" && `${happeningLine(say, players, one)}.`),
    scoredIn(own) > 0 && say("news.scored.you", { points: scoredIn(own) }),
    drawnIn(own) > 0 && say("news.drew.you", { tiles: drawnIn(own) }),
    hasPassed(own) && say("news.passed.you"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The open ends and the scores, for a reader who has pictures turned off. */
export function standingLine(say: Say, screen: Screen): string {
  const { position, isOver } = screen;
  const { layout, rules, moves, scores } = position;
  const ends = (layout && !isOver ? openEnds(layout, rules) : []).map(({ end, pips }) =>
    moves.some((move) => move.end === end && needsLetter(position, move)) ? `${pips} (${endName(end)})` : pips,
  );
  return [
    ...(ends.length > 0 ? [say("news.ends", { ends: ends.join(" / ") })] : []),
    ...scores.map((points, side) => `${sideLabel(say, screen, side)} **${say.count(points)}**`),
  ].join(" · ");
}

function sideLabel(say: Say, { position: { rules, seat }, players }: Screen, side: number): string {
  const isOwn = seat !== null && sideOf(rules, seat) === side;
  if (isOwn) return say(rules.partners ? "news.us" : "news.you");
  if (seat !== null && rules.partners) return say("news.them");
  return say.list(seatsOn(rules, side).map((at) => brief(players[at]?.name)));
}

function playsSentence(say: Say, { position, players }: Screen, events: HandEvent[]): string | undefined {
  const plays = events.filter((one) => one.kind === "play").slice(-MOST_PLAYS);
  const [first] = plays;
  if (!first) return undefined;
  const tiles = tileLines(
    plays.map(({ tile }) => dominoOf(tile)),
    MOST_PLAYS,
  );
  const names = say.list(plays.map((play) => brief(makerOf(players, play))));
  if (plays.length > 1) return say("news.played.several", { tiles, names });
  if (first.seat === position.seat) return say("news.played.you", { tile: tiles });
  return say("news.played", { name: names, tile: tiles });
}

function scoredIn(events: HandEvent[]): number {
  return sum(events.map((one) => (one.kind === "play" ? one.points : 0)));
}

function hasPassed(events: HandEvent[]): boolean {
  return events.some(({ kind }) => kind === "pass");
}
