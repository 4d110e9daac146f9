import type { APIEmbedField } from "discord.js";
import { endsTotal, openEnds } from "../../core/dominoes/match/layout.ts";
import { type DominoGame, sideOf } from "../../core/dominoes/match/rules.ts";
import type { HandResult, Happening } from "../../core/dominoes/match/state.ts";
import { dominoOf, pipsIn } from "../../core/dominoes/match/tile.ts";
import type { View } from "../../core/dominoes/match/view.ts";
import { isPerson, type Table } from "../../core/dominoes/table.ts";
import { wideField } from "../reply.ts";
import { lines, plain, plural } from "../text.ts";
import { tileLines } from "./summary.ts";

/** What may be said of a table: all but its match, which is seen only through a `View`. */
export type Seating = Omit<Table, "match">;

export const GAME_NAMES: Record<DominoGame, string> = { block: "Block", draw: "Draw", fives: "All Fives" };

export function endName(end: number): string {
  return "ABCD".charAt(end);
}

export function seatName({ seats, departed }: Seating, seat: number): string {
  const sitter = seats[seat] ?? departed.find((one) => one.seat === seat);
  if (!sitter) return "A player who left";
  if (sitter !== "computer") return plain(sitter.name);
  return seats.length > 2 ? `Computer ${seat + 1}` : "Computer";
}

export function sideName(table: Seating, side: number): string {
  return table.seats
    .flatMap((_, seat) => (sideOf(table.rules, seat) === side ? [seatName(table, seat)] : []))
    .join(" and ");
}

export function endsField({ layout, rules }: View): APIEmbedField {
  if (!layout) return wideField("Open ends", "None yet");
  const ends = openEnds(layout, rules.game);
  const listed = ends.map(({ end, pips }) => `**${pips}** (${endName(end)})`).join(" · ");
  const sum = `They count ${ends.map(({ counts }) => counts).join(" + ")} = ${endsTotal(layout, rules.game)}`;
  return wideField("Open ends", lines(listed, rules.game === "fives" && sum));
}

export function scoreLines(table: Seating, { held, scores, rules }: View): string {
  const sides = scores.map((score, side) => {
    const tiles = rules.partners
      ? `\n(${held[side]} and ${held[side + 2]} tiles)`
      : `, ${plural(held[side] ?? 0, "tile")}`;
    return `${sideName(table, side)}: **${score}** ${score === 1 ? "point" : "points"}${tiles}`;
  });
  const idlers = table.seats.map(
    (seat) => isPerson(seat) && seat.missedTurns > 0 && `The computer moved for ${plain(seat.name)}, who was away.`,
  );
  return lines(...sides, ...idlers);
}

function happeningText(table: Seating, happening: Happening): string {
  if (happening.kind === "deal") return `**Hand ${happening.hand} is dealt**`;
  const name = seatName(table, happening.seat);
  if (happening.kind === "pass") return `${name} cannot play, and passes`;
  if (happening.kind === "draw") return `${name} draws ${plural(happening.tiles, "tile")}`;
  return `${name} plays \`${dominoOf(happening.tile)}\`${happening.points > 0 ? ` and scores ${happening.points}` : ""}`;
}

/** The last few, and all that fit of what came since the mover's own last play, with its forced draws and passes. */
export function movesField(table: Seating, { happenings, turn }: View): APIEmbedField[] {
  const ownLast = happenings.findLastIndex((one) => one.kind === "play" && one.seat === turn);
  const shown = happenings.slice(Math.max(0, Math.min(ownLast, happenings.length - 3)));
  const texts = shown.map((happening) => happeningText(table, happening));
  while (texts.join("\n").length > 1024) texts.shift();
  return texts.length > 0 ? [wideField("Last moves", texts.join("\n"))] : [];
}

function resultLine(table: Seating, { hand, ending, winner, points }: HandResult): string {
  if (winner === null) return `Hand ${hand} was blocked and tied, so nobody scored.`;
  const side = sideName(table, sideOf(table.rules, winner));
  if (ending === "target") return `${side} reached the target during hand ${hand}.`;
  if (ending === "blocked") return `Hand ${hand} was blocked. ${side} held the fewest pips and scored **${points}**.`;
  return `${seatName(table, winner)} went out in hand ${hand} and scored **${points}**.`;
}

export function lastHandField(table: Seating, { lastHand }: View, withTiles: boolean): APIEmbedField[] {
  if (!lastHand) return [];
  const left = lastHand.hands.map((tiles, seat) => {
    const heading = `${seatName(table, seat)} held ${plural(pipsIn(tiles), "pip")}:`;
    // Beside a name, a third tile would be split by the edge of a phone.
    return (
      withTiles && tiles.length > 0 && `${heading}${tiles.length > 2 ? "\n" : " "}${tileLines(tiles.map(dominoOf))}`
    );
  });
  return [wideField("Last hand", lines(resultLine(table, lastHand), ...left))];
}
