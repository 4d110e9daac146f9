// The rules that later features' rules may use. Unlike the feature's own index, this loads nothing impure.

export { isWithin, sizeOf, without } from "./computer/bits.ts";
export { STRATEGIES, type Strategy } from "./computer/computer.ts";
export { guesser } from "./computer/guess.ts";
export { playedOut } from "./computer/habits.ts";
export { Playout } from "./computer/playout.ts";
export { dominoesIn, openEnds, playPoints } from "./match/layout.ts";
export { type Match, type OwnMatch, positionOf, stepsOf, withMove } from "./match/log.ts";
export { applyMove, isLegal, positionDealt } from "./match/match.ts";
export { type Rules, ruleSetOf, sideOf, targetOf } from "./match/rules.ts";
export { lackedBy, layoutAfter, outcomeOf, type SeatView, viewOf } from "./match/seat-view.ts";
export type { HandResult, Move, Position } from "./match/state.ts";
export { dominoOf, NUMBERS, setOf, suit, TILES, type Tile, type TileSet } from "./match/tile.ts";
export { act, type TournamentOrder } from "./table/act.ts";
export { absentSides } from "./table/forfeits.ts";
export { seatedTable } from "./table/seating.ts";
export type { LeagueMatch } from "./table/table.ts";
export { isInPlay, isPerson, type Moment, seatOf, type Table, type TournamentMatch } from "./table/table.ts";
export type { OfferedMove } from "./table/turns.ts";
