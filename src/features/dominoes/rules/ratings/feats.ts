// What a finished match proves about its players, towards their badges.

import type { Facts } from "../../../servers/rules/index.ts";
import { openEnds } from "../match/layout.ts";
import { type Match, positionOf, stepsOf } from "../match/log.ts";
import { ruleSetOf, sideOf, targetOf } from "../match/rules.ts";
import { finishOf } from "../match/scoring.ts";
import { isForfeiting } from "../table/forfeits.ts";
import { isPerson, type Table } from "../table/table.ts";
import type { Career } from "./career.ts";

/** By seat. There are none if the match counts for nobody, or had a hint. */
export function featsAt(table: Table): Facts[] {
  const { match, result, rules, seats } = table;
  if (!match || !result?.ranks || table.hintedTurn !== undefined) return [];
  const { scores, rules: played } = positionOf(match);
  const usualTarget = ruleSetOf(played).target;
  const isFull = targetOf(played) >= usualTarget;
  const capicuas = capicuaSeats(match);
  return seats.map((player, seat) => {
    const side = sideOf(rules, seat);
    // A win that the computer finished for someone who had gone is not theirs.
    const wonByPlay =
      result.ending === "played" && result.ranks?.[side] === 0 && isPerson(player) && !isForfeiting(player);
    const facesComputer = seats.some((one, at) => one === "computer" && sideOf(rules, at) !== side);
    return {
      wonByPlay,
      beatHard: wonByPlay && facesComputer && table.level === "hard" && (isFull || table.isQuick === true),
      wentOutOnBothEnds: capicuas.includes(seat),
      wonToNil: wonByPlay && scores.every((score, at) => (at === side ? score >= usualTarget : score === 0)),
    };
  });
}

/** The seats that went out with a capicúa in any hand, whether or not the game scores it. */
function capicuaSeats(match: Match): number[] {
  return [...stepsOf(match)].flatMap(({ before: { hands, turn, layout, rules }, move, by }) => {
    if (by === "computer" || !layout || hands[turn]?.length !== 1) return [];
    const ends = openEnds(layout, rules).map(({ pips }) => pips);
    return finishOf(move.tile, ends) === "capicua" ? [turn] : [];
  });
}

export function withGameWon(career: Career, game: string): Career {
  const { gamesWon = [] } = career;
  return gamesWon.includes(game) ? career : { ...career, gamesWon: [...gamesWon, game] };
}

export function careerFacts({ gamesWon = [], rated }: Career): Facts {
  return { differentGamesWon: gamesWon.length, ratedMatches: rated.matches };
}
