// The fields that the public table and a private hand share.

import type { APIEmbedField } from "discord.js";
import { dominoesIn, endsTotal, openEnds } from "../../core/dominoes/match/layout.ts";
import { ruleSetOf, seatsOn, sideOf } from "../../core/dominoes/match/rules.ts";
import type { SeatView } from "../../core/dominoes/match/seat-view.ts";
import type { HandResult, Happening } from "../../core/dominoes/match/state.ts";
import type { Tile } from "../../core/dominoes/match/tile.ts";
import { dominoOf, pipsIn } from "../../core/dominoes/match/tile.ts";
import { isPerson } from "../../core/dominoes/table.ts";
import { isAway } from "../../core/dominoes/turns.ts";
import type { Say } from "../../languages/language.ts";
import { wideField } from "../reply.ts";
import { lines, nameOf, plain } from "../text.ts";
import { bonusLine, lastHandHonours } from "./bonuses.ts";
import type { Seating } from "./names.ts";
import { endName, seatingBefore, seatName, sideName } from "./names.ts";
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

export function scoresField(say: Say, table: Seating, { held, scores, rules, winner }: SeatView): APIEmbedField {
  const sides = scores.map((points, at) => {
    const side = sideName(say, table, at);
    if (winner !== null) return say("match.score.final", { side, points });
    const [tiles = 0, partnersTiles] = seatsOn(rules, at).map((seat) => held[seat]);
    if (partnersTiles === undefined) return say("match.score", { side, points, tiles });
    return say("match.score.partners", { side, points, tiles, partnersTiles });
  });
  const idlers = table.seats
    .filter(isPerson)
    .filter(({ missedTurns }) => missedTurns > 0)
    .map((one) => say(isAway(one) && winner === null ? "match.away" : "match.moved-for", { name: plain(nameOf(one)) }));
  return wideField(say("match.scores"), lines(...sides, ...idlers));
}

function happeningLine(say: Say, table: Seating, happening: Happening): string {
  if (happening.kind === "deal") return say("match.dealt", happening);
  const name = seatName(say, table, happening.seat);
  if (happening.kind === "bonus") return bonusLine(say, name, happening.bonus);
  if (happening.kind === "pass") return say("match.passes", { name });
  if (happening.kind === "draw") return say("match.draws", { name, tiles: happening.tiles });
  // The tile begins its line, where no name can push it over the edge.
  const play = { name, tile: String(dominoOf(happening.tile)), points: happening.points };
  return play.points > 0 ? say("match.plays.scoring", play) : say("match.plays", play);
}

/** The last few, and all that fit of what came since the mover's own last play, with its forced draws and passes. */
export function movesField(say: Say, table: Seating, { happenings, turn }: SeatView): APIEmbedField[] {
  const ownLast = happenings.findLastIndex((one) => one.kind === "play" && one.seat === turn);
  const shown = happenings.slice(Math.max(0, Math.min(ownLast, happenings.length - LEAST_MOVES_SHOWN)));
  const texts = shown.map((happening, at) => {
    const playsSince = shown.slice(at + 1).filter(({ kind }) => kind === "play").length;
    return happeningLine(say, seatingBefore(table, playsSince), happening);
  });
  while (lines(...texts).length > FIELD_LIMIT) texts.shift();
  return texts.length > 0 ? [wideField(say("match.moves"), lines(...texts))] : [];
}

function resultLine(say: Say, table: Seating, { hand, ending, winner, points }: HandResult): string {
  if (winner === null) return say("match.last-hand.tied", { hand });
  if (ending === "out") return say("match.last-hand.out", { name: seatName(say, table, winner), hand, points });
  const side = sideName(say, table, sideOf(table.rules, winner));
  if (ending === "target") return say("match.last-hand.target", { side, hand });
  if (ruleSetOf(table.rules).blockGoesTo === "lightest-hand")
    return say("match.last-hand.blocked.lightest-hand", { name: seatName(say, table, winner), hand, points });
  return say("match.last-hand.blocked", { side, hand, points });
}

function heldLines(say: Say, name: string, tiles: Tile[]): string {
  // Beside a name, a tile could be split by the edge of a phone.
  return lines(say("match.last-hand.held", { name, pips: pipsIn(tiles) }), tileLines(tiles.map(dominoOf)));
}

function tilesPlayedSinceLastHand({ layout, winner }: SeatView): number {
  return layout && winner === null ? dominoesIn(layout).length : 0;
}

/** Whether the last hand's result is still news: until everyone could have had a turn in the next. */
export function isResultFresh(view: SeatView): boolean {
  return view.lastHand !== null && tilesPlayedSinceLastHand(view) < view.rules.seats;
}

export function lastHandField(say: Say, table: Seating, view: SeatView): APIEmbedField[] {
  if (!view.lastHand) return [];
  const seating = seatingBefore(table, tilesPlayedSinceLastHand(view));
  return [
    wideField(say("match.last-hand"), lines(resultLine(say, seating, view.lastHand), ...lastHandHonours(say, view))),
  ];
}

export function tilesLeftField(say: Say, table: Seating, view: SeatView): APIEmbedField[] {
  if (!view.lastHand) return [];
  const { hand, hands } = view.lastHand;
  const seating = seatingBefore(table, tilesPlayedSinceLastHand(view));
  const held = hands.map((tiles, seat) => tiles.length > 0 && heldLines(say, seatName(say, seating, seat), tiles));
  return [wideField(say("match.tiles-left", { hand }), lines(...held))];
}

/** A seat that was given up wins as the computer's, and the field says whose it was. */
export function winnerField(say: Say, table: Seating, winner: number): APIEmbedField {
  const handovers = table.departed
    .filter(({ seat }) => table.seats[seat] === "computer" && sideOf(table.rules, seat) === winner)
    .map(({ id, name }) =>
      say("match.gave-up-seat", { name: id ? plain(nameOf({ id, name })) : say("table.player-who-left") }),
    );
  return wideField(say("table.winner"), lines(`${sideName(say, table, winner)} 🏆`, ...handovers));
}
