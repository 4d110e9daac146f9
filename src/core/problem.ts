export type NoUndo = "nothing" | "missing" | "kind" | "undone" | "earlier-season" | "forgotten" | "damaged";

export type TableProblem =
  | "partners-need-four"
  | "no-seat-for-caller"
  | "seated-elsewhere"
  | "already-here"
  | "full"
  | "not-opener"
  | "seat-only-kept"
  | "not-in-rematch"
  | "not-seated"
  | "in-play"
  | "joined-meanwhile"
  | "earlier-match"
  | "no-table"
  | "closed";

/** Why the rules said no. The views put each into words. */
export type Problem =
  | { kind: "not-an-amount"; typed: string }
  | { kind: "not-whole"; typed: string }
  | { kind: "ambiguous-amount"; typed: string; readings: [string, string] }
  | { kind: "not-a-sum"; typed: string }
  | { kind: "sum-out-of-range"; least: number; most: number }
  | { kind: "bet-out-of-range"; most: number; isServerLimit: boolean }
  | { kind: "empty-bet"; typed: string }
  | { kind: "no-game"; endedByModerator?: boolean }
  | { kind: "refill-wait"; until: number; unshownSecret?: string }
  | { kind: "not-a-secret"; length: number }
  | { kind: "no-undo"; number: number | undefined; why: NoUndo }
  | { kind: "table"; why: TableProblem }
  | { kind: "not-a-tile"; typed: string }
  | { kind: "not-in-set"; typed: string }
  | { kind: "tile-count"; most: number };

export class RuleError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.kind);
  }
}
