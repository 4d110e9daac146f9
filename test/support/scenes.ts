import type { TableScene } from "../../src/features/dominoes/pictures/scenes.ts";
import { STRATEGIES } from "../../src/features/dominoes/rules/computer/computer.ts";
import { positionOf } from "../../src/features/dominoes/rules/match/log.ts";
import { firstPosition } from "../../src/features/dominoes/rules/match/match.ts";
import type { Rules } from "../../src/features/dominoes/rules/match/rules.ts";
import { viewOf } from "../../src/features/dominoes/rules/match/seat-view.ts";
import type { Position } from "../../src/features/dominoes/rules/match/state.ts";
import { act } from "../../src/features/dominoes/rules/table/act.ts";
import type { Table } from "../../src/features/dominoes/rules/table/table.ts";
import { type TableView, viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import { handView } from "../../src/features/dominoes/views/hand.ts";
import { seeded } from "../../src/platform/basics/random.ts";
import { english } from "../../src/platform/languages/language.ts";

const GAMES: Rules[] = [
  { game: "draw", seats: 2, partners: false },
  { game: "fives", seats: 2, partners: false },
  { game: "block", seats: 4, partners: true },
];

/** A person's id is their seat's number. The name "computer" seats the computer. */
export function tableOf(start: Position, names: string[]): Table {
  const seats = names
    .slice(0, start.rules.seats)
    .map((name, seat) => (name === "computer" ? name : { id: String(seat), name, missedTurns: 0, hasMoved: true }));
  const counts = { openerSeat: 0, rematches: 0, turnCount: 99_000, turnBeganAt: 0, touchedAt: 0 };
  return { rules: start.rules, level: "hard", seats, match: { start, moves: [] }, result: null, ...counts };
}

/** What the mover sees on every turn of a seeded match: the last hand's end if there is one, then the turn. Last, the result. */
export function* screensOf(rules: Rules, names: string[], seed: number): Generator<{ table: Table; view: TableView }> {
  const moment = { now: 0, random: seeded(seed) };
  let table = tableOf(firstPosition(rules, moment.random), names);
  while (table.match && !table.result) {
    const position = positionOf(table.match);
    const by = { id: String(position.turn), name: names[position.turn] ?? "" };
    const view = viewOfTable(table, by.id);
    yield { table, view };
    const move = { ...STRATEGIES.easy(viewOf(position, position.turn), moment.random), turnCount: table.turnCount };
    table = act(
      table,
      view.unread ? { kind: "next-hand", hand: view.unread.last.hand, by } : { kind: "move", move, by },
      moment,
    ).table;
  }
  yield { table, view: viewOfTable(table, "0") };
}

/** The picture of every `nth` screen of a seeded match of each game. */
export function tableScenes(nth: number): TableScene[] {
  return GAMES.flatMap((rules, seed) => [...screensOf(rules, ["Ana", "Bo", "Cy", "Di"], seed)])
    .filter((_, at) => at % nth === 0)
    .map(({ view }) => handView(english, "1", view).picture?.scene as TableScene);
}
