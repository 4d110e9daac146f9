// The fields that the public table and a private hand share.

import type { APIEmbedField } from "discord.js";
import { endsTotal, openEnds } from "../../core/dominoes/match/layout.ts";
import { ruleSetOf, seatsOn, sideOf } from "../../core/dominoes/match/rules.ts";
import type { SeatView } from "../../core/dominoes/match/seat-view.ts";
import type { HandResult, Happening } from "../../core/dominoes/match/state.ts";
import type { Tile } from "../../core/dominoes/match/tile.ts";
import { dominoOf, pipsIn } from "../../core/dominoes/match/tile.ts";
import { isPerson } from "../../core/dominoes/table.ts";
import type { Say } from "../../languages/language.ts";
import { wideField } from "../reply.ts";
import { lines, plain } from "../text.ts";
import type { Seating } from "./names.ts";
import { endName, seatName, sideName } from "./names.ts";
import { tileLines } from "./tile-lines.ts";

const FIELD_LIMIT = 1024;
const LEAST_MOVES_SHOWN = 3;

export function endsField(say: Say, { layout, rules }: SeatView): APIEmbedField {
  if (!layout) return wideField(say("match.ends"), say("match.ends.none"));
  const ends = openEnds(layout, rules);
  const listed = ends.map(({ end, pips }) => `**${pips}** (${endName(end)})`).join(" · ");
  const sum = `${ends.map(({ counts }) => counts).join(" + ")} = ${endsTotal(layout, rules)}`;
  const doEndsScore = ruleSetOf(rules).playScoring !== null;
  return wideField(say("match.ends"), lines(listed, doEndsScore && say("match.ends.count", { sum })));
}

export function scoresField(say: Say, table: Seating, { held, scores, rules }: SeatView): APIEmbedField {
  const sides = scores.map((points, at) => {
    const side = sideName(say, table, at);
    const [tiles = 0, partnersTiles] = seatsOn(rules, at).map((seat) => held[seat]);
    if (partnersTiles === undefined) return say("match.score", { side, points, tiles });
    return say("match.score.partners", { side, points, tiles, partnersTiles });
  });
  const idlers = table.seats
    .filter(isPerson)
    .filter(({ missedTurns }) => missedTurns > 0)
    .map(({ name }) => say("match.moved-for", { name: plain(name) }));
  return wideField(say("match.scores"), lines(...sides, ...idlers));
}

function happeningLine(say: Say, table: Seating, happening: Happening): string {
  if (happening.kind === "deal") return say("match.dealt", happening);
  const name = seatName(say, table, happening.seat);
  if (happening.kind === "pass") return say("match.passes", { name });
  if (happening.kind === "draw") return say("match.draws", { name, tiles: happening.tiles });
  const play = { name, tile: String(dominoOf(happening.tile)), points: happening.points };
  return play.points > 0 ? say("match.plays.scoring", play) : say("match.plays", play);
}

/** The last few, and all that fit of what came since the mover's own last play, with its forced draws and passes. */
export function movesField(say: Say, table: Seating, { happenings, turn }: SeatView): APIEmbedField[] {
  const ownLast = happenings.findLastIndex((one) => one.kind === "play" && one.seat === turn);
  const shown = happenings.slice(Math.max(0, Math.min(ownLast, happenings.length - LEAST_MOVES_SHOWN)));
  const texts = shown.map((happening) => happeningLine(say, table, happening));
  while (lines(...texts).length > FIELD_LIMIT) texts.shift();
  return texts.length > 0 ? [wideField(say("match.moves"), lines(...texts))] : [];
}

function resultLine(say: Say, table: Seating, { hand, ending, winner, points }: HandResult): string {
  if (winner === null) return say("match.last-hand.tied", { hand });
  if (ending === "out") return say("match.last-hand.out", { name: seatName(say, table, winner), hand, points });
  const side = sideName(say, table, sideOf(table.rules, winner));
  if (ending === "target") return say("match.last-hand.target", { side, hand });
  return say("match.last-hand.blocked", { side, hand, points });
}

function heldLines(say: Say, name: string, tiles: Tile[]): string {
  // Beside a name, a third tile would be split by the edge of a phone.
  const gap = tiles.length > 2 ? "\n" : " ";
  return [say("match.last-hand.held", { name, pips: pipsIn(tiles) }), tileLines(tiles.map(dominoOf))].join(gap);
}

export function lastHandField(
  say: Say,
  table: Seating,
  { lastHand }: SeatView,
  { showsTiles }: { showsTiles: boolean },
): APIEmbedField[] {
  if (!lastHand) return [];
  const hands = showsTiles ? lastHand.hands : [];
  const held = hands.map((tiles, seat) => tiles.length > 0 && heldLines(say, seatName(say, table, seat), tiles));
  return [wideField(say("match.last-hand"), lines(resultLine(say, table, lastHand), ...held))];
}
