import { STRATEGIES } from "../src/features/dominoes/rules/computer/computer.ts";
import { stepsOf } from "../src/features/dominoes/rules/match/log.ts";
import { viewOf } from "../src/features/dominoes/rules/match/seat-view.ts";
import type { Move } from "../src/features/dominoes/rules/match/state.ts";
import type { Puzzle } from "../src/features/dominoes/tables/computer-worker.ts";
import { learningServices } from "../src/features/learning/context.ts";
import { Thread } from "../src/platform/runtime/thread.ts";
import { percentile } from "./load.ts";
import { milliseconds, table, target } from "./report.ts";
import { matchPlayedBy } from "./reviews.ts";

const MATCHES = 10;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** A hint and `hard`'s move at the same choices, each from its own thread. */
export async function hints(): Promise<void> {
  const choices = Array.from({ length: MATCHES }, (_, seed) => seed)
    .flatMap((seed) => [
      ...stepsOf(matchPlayedBy(STRATEGIES.normal, { game: "draw", seats: 2, partners: false }, seed)),
    ])
    .map(({ before }) => viewOf(before, before.turn))
    .filter(({ moves }) => moves.length > 1);
  const computer = new Thread<Puzzle, Move>("features/dominoes/tables/computer-worker");
  const adviser = learningServices().hints;
  const [moveMs, hintMs]: [number[], number[]] = [[], []];
  for (const view of choices) {
    moveMs.push(await timed(() => computer.ask({ view, level: "hard" })));
    hintMs.push(await timed(() => adviser.ask(view)));
  }
  await Promise.all([computer.close(), adviser.close()]);
  const median = (times: number[]): number =>
    percentile(
      times.toSorted((one, other) => one - other),
      0.5,
    );
  const [move, hint] = [median(moveMs), median(hintMs)];
  table(["Choices", "`hard`'s move, p50", "A hint, p50"], [[choices.length, milliseconds(move), milliseconds(hint)]]);
  target("A hint against `hard`'s move", hint / move, "at most", 2);
}
