// A screen as an embed's fields: for the public table, and wherever its picture cannot be attached.

import type { APIEmbedField } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import { FIELD_LIMIT, wideField } from "../../../platform/views/reply.ts";
import { lines } from "../../../platform/views/text.ts";
import { endsTotal, openEnds } from "../rules/match/layout.ts";
import { ruleSetOf, seatsOn } from "../rules/match/rules.ts";
import type { SeatView } from "../rules/match/seat-view.ts";
import { lackedBy } from "../rules/match/seat-view.ts";
import type { HandEvent } from "../rules/match/state.ts";
import { dominoOf, pipsIn } from "../rules/match/tile.ts";
import { endName, makerName, type Player, seatName, sideName } from "./names.ts";
import type { Screen } from "./screen.ts";
import { tileLines } from "./tile-lines.ts";

export function endsField(say: Say, { layout, rules }: SeatView): APIEmbedField {
  if (!layout) return wideField(say("match.ends"), say("match.ends.none"));
  const ends = openEnds(layout, rules);
  const listed = ends.map(({ end, pips }) => `**${pips}** (${endName(end)})`).join(" · ");
  const sum = `${ends.map(({ counts }) => counts).join(" + ")} = ${endsTotal(layout, rules)}`;
  const doEndsScore = ruleSetOf(rules).playScoring !== null;
  return wideField(say("match.ends"), lines(listed, doEndsScore && say("match.ends.count", { sum })));
}

export function scoresField(say: Say, { position, players, isOver }: Screen, ...notes: string[]): APIEmbedField {
  const { held, scores, rules } = position;
  const sides = scores.map((points, at) => {
    const side = sideName(say, players, rules, at);
    if (isOver) return say("match.score.final", { side, points });
    const [tiles = 0, partnersTiles] = seatsOn(rules, at).map((seat) => held[seat]);
    if (partnersTiles === undefined) return say("match.score", { side, points, tiles });
    return say("match.score.partners", { side, points, tiles, partnersTiles });
  });
  return wideField(say("match.scores"), lines(...sides, ...notes));
}

export function lacksField(say: Say, { position, players }: Screen): APIEmbedField[] {
  const known = players.flatMap((_, seat) => {
    const numbers = lackedBy(position, seat).join(" · ");
    return numbers ? [say("match.lacks.seat", { name: seatName(players, seat), numbers })] : [];
  });
  return known.length > 0 ? [wideField(say("match.lacks"), lines(...known))] : [];
}

export function movesField(say: Say, { players, news }: Screen, name = say("match.moves")): APIEmbedField[] {
  const texts = news.map((happening) => happeningLine(say, players, happening));
  while (lines(...texts).length > FIELD_LIMIT) texts.shift();
  return texts.length > 0 ? [wideField(name, lines(...texts))] : [];
}

export function happeningLine(say: Say, players: Player[], happening: HandEvent): string {
  const name = makerName(players, happening);
  if (happening.kind === "pass") return say("match.passes", { name });
  if (happening.kind === "draw") return say("match.draws", { name, tiles: happening.tiles });
  if (happening.kind === "bonus") {
    return say("match.bonus", { bonus: say(`bonus.${happening.bonus.name}`), name, points: happening.bonus.points });
  }
  // The tile begins its line, where no name can push it over the edge.
  const play = { name, tile: String(dominoOf(happening.tile)), points: happening.points };
  return play.points > 0 ? say("match.plays.scoring", play) : say("match.plays", play);
}

export function tilesLeftField(say: Say, { position, players, faceUp = [] }: Screen): APIEmbedField[] {
  const held = faceUp.flatMap((tiles, seat) => {
    const heading = say("match.last-hand.held", { name: seatName(players, seat), pips: pipsIn(tiles) });
    // Beside a name, a tile could be split by the edge of a phone.
    return tiles.length > 0 ? [heading, tileLines(tiles.map(dominoOf))] : [];
  });
  return held.length > 0 ? [wideField(say("match.tiles-left", { hand: position.hand }), lines(...held))] : [];
}
