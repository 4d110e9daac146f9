import type { Person } from "../../../platform/basics/person.ts";
import type { Problem } from "../../../platform/basics/refusal.ts";
import { Refusal } from "../../../platform/basics/refusal.ts";
export type NoUndo = "missing" | "kind" | "undone" | "earlier-season" | "forgotten" | "damaged";

/** The option that an amount was typed for, so that a refusal suggests only what that option accepts. */
export type AmountOption =
  { name: "bet"; pot: number; most: number } | { name: "new-pot" | "starting-pot" | "max-bet" };

/** The problems that `views/refusals.ts` puts into words itself. */
export type DetailedProblem =
  | { kind: "not-an-amount" | "incomplete-amount" | "not-whole" | "not-a-sum"; typed: string; option: AmountOption }
  | { kind: "ambiguous-amount"; typed: string; option: AmountOption; readings: [number, number] }
  | { kind: "sum-out-of-range"; typed: string; option: AmountOption; least: number }
  | { kind: "change-out-of-range"; pot: number }
  | { kind: "bet-out-of-range"; most: number; isServerLimit: boolean }
  | { kind: "refill-wait"; until: number; unshownSecret?: string }
  | { kind: "no-such-season"; first: number; last: number }
  | { kind: "no-record"; person: Person }
  | { kind: "no-undo"; number: number; why: NoUndo }
  | { kind: "undo-blocked"; number: number; by: number };

export type DiceProblem = DetailedProblem | Exclude<Problem, { kind: DetailedProblem["kind"] }>;

export class DiceRefusal extends Refusal<DiceProblem> {}
