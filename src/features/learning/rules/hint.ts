import { seeded } from "../../../platform/basics/random.ts";
import { type Move, type SeatView, STRATEGIES } from "../../dominoes/rules/index.ts";
import { bestFact, type Fact } from "../../reviews/rules/index.ts";

export interface Hint {
  move: Move;
  /** What the player can see in its favour, over another move. Without it, only the playouts favour the move. */
  fact?: { reason: Fact; over: Move };
}

/** The move that `hard` would play. The seed uses nothing hidden, so asking again gives the same hint. */
export function hintFor(view: SeatView): Hint {
  const move = STRATEGIES.hard(view, seeded(1000 * view.hand + view.happenings.length));
  const others = view.moves.filter((other) => other !== move);
  return { move, fact: bestFact(view, move, others) };
}
