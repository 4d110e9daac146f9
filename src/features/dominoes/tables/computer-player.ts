import { LazyThread } from "../../../platform/runtime/thread.ts";
import { type Match, positionOf } from "../rules/match/log.ts";
import { viewOf } from "../rules/match/seat-view.ts";
import type { Move } from "../rules/match/state.ts";
import type { Table } from "../rules/table/table.ts";
import type { Puzzle } from "./computer-worker.ts";

/** Chooses the computer's moves on a thread of its own, so that thinking never holds a bet up. */
export class ComputerPlayer {
  readonly #thread = new LazyThread<Puzzle, Move>("features/dominoes/tables/computer-worker");

  /** A move for whoever is to play. */
  async choose({ match, level }: Table): Promise<Move> {
    const position = positionOf(match as Match);
    const view = viewOf(position, position.turn);
    return view.moves.length === 1 ? (view.moves[0] as Move) : this.#thread.ask({ view, level });
  }

  stop(): Promise<void> {
    return this.#thread.close();
  }
}
