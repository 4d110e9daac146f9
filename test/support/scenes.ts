import { STRATEGIES } from "../../src/core/dominoes/computer/computer.ts";
import { applyMove, firstPosition } from "../../src/core/dominoes/match/match.ts";
import type { Rules } from "../../src/core/dominoes/match/rules.ts";
import { viewOf } from "../../src/core/dominoes/match/seat-view.ts";
import { seeded } from "../../src/core/random.ts";
import { english } from "../../src/languages/language.ts";
import type { TableScene } from "../../src/pictures/picture.ts";
import { layoutPicture } from "../../src/views/dominoes/layout-picture.ts";

const GAMES: Rules[] = [
  { game: "draw", seats: 2, partners: false },
  { game: "fives", seats: 2, partners: false },
  { game: "block", seats: 4, partners: true },
];

/** The three pictures that a move draws (the table, and two hands), for every `nth` move of a seeded match of each game. */
export function tableScenes(nth: number): TableScene[] {
  return GAMES.flatMap((rules, seed) => {
    const random = seeded(seed);
    const scenes: TableScene[] = [];
    let match = firstPosition(rules, random);
    for (let moves = 0; match.winner === null; moves++) {
      const mover = match.turn;
      match = applyMove(match, STRATEGIES.normal(viewOf(match, mover), random));
      if (moves % nth !== 0) continue;
      for (const seat of [null, mover, match.turn])
        scenes.push(layoutPicture(english, viewOf(match, seat)).scene as TableScene);
    }
    return scenes;
  });
}
