import type { Place } from "../../features/servers/rules/place.ts";
import type { Person } from "./person.ts";

export type NoUndo = "missing" | "kind" | "undone" | "earlier-season" | "forgotten" | "damaged";

export type TableProblem =
  | "partners-need-four"
  | "partner-without-partners"
  | "too-many-opponents"
  | "no-seat-for-caller"
  | "seated-elsewhere"
  | "too-many-slow"
  | "which-table"
  | "already-here"
  | "full"
  | "not-opener"
  | "seat-only-held"
  | "side-full"
  | "held-on-other-side"
  | "not-invited"
  | "named-bot"
  | "named-self"
  | "named-twice"
  | "too-many-named"
  | "not-in-rematch"
  | "not-seated"
  | "in-play"
  | "joined-meanwhile"
  | "changed-meanwhile"
  | "earlier-match"
  | "seal-for-secret"
  | "match-not-kept"
  | "deal-not-kept"
  | "not-your-match"
  | "no-match"
  | "tournament-table"
  | "no-table"
  | "closed";

export type TournamentProblem =
  | "none-here"
  | "one-here"
  | "too-many"
  | "too-many-own"
  | "removed"
  | "too-late"
  | "all-played"
  | "none-open"
  | "not-kept"
  | "which"
  | "no-name"
  | "not-organiser"
  | "started"
  | "over"
  | "full"
  | "signed-up"
  | "in-another"
  | "not-entered"
  | "not-for-pairs"
  | "not-a-partner"
  | "partner-taken"
  | "partner-asked"
  | "not-asked"
  | "too-few"
  | "too-few-pairs"
  | "moved-on"
  | "match-open"
  | "no-such-round"
  | "had-bye"
  | "no-match"
  | "already-won";

/** What an amount was typed for, so that its refusal offers only what would be taken there. */
export type AmountOption =
  { name: "bet"; pot: number; most: number } | { name: "new-pot" | "starting-pot" | "max-bet" };

export type PostingPermission = "ViewChannel" | "SendMessages" | "SendMessagesInThreads" | "EmbedLinks";

/** The problems that need no details. */
type Bare =
  | "servers-only"
  | "unknown-command"
  | "unknown-button"
  | "shutting-down"
  | "too-busy"
  | "not-your-question"
  | "question-expired"
  | "not-a-moderator"
  | "not-a-moderator-at-table"
  | "not-a-manager"
  | "grants-unknown"
  | "not-your-game"
  | "no-game"
  | "running-seal"
  | "ended-seal"
  | "game-ended-by-moderator"
  | "game-ended-by-season"
  | "game-ended-by-round"
  | "round-over"
  | "round-needs-stake"
  | "not-in-round"
  | "no-own-record"
  | "no-rating"
  | "bot-has-no-pot"
  | "cannot-attach"
  | "nothing-to-undo"
  | "season-ended-meanwhile"
  | "settings-changed-meanwhile"
  | "starting-pot-changed-meanwhile";

/** Why Pips said no. `views/refusals.ts` puts each into words. */
export type Problem =
  | { kind: Bare }
  | { kind: "not-an-amount" | "incomplete-amount" | "not-whole" | "not-a-sum"; typed: string; option: AmountOption }
  | { kind: "empty-bet" | "not-a-tile" | "not-in-set"; typed: string }
  | { kind: "ambiguous-amount"; typed: string; option: AmountOption; readings: [number, number] }
  | { kind: "sum-out-of-range"; typed: string; option: AmountOption; least: number }
  | { kind: "change-out-of-range"; pot: number }
  | { kind: "bet-out-of-range"; most: number; isServerLimit: boolean }
  | { kind: "refill-wait"; until: number; unshownSecret?: string }
  | { kind: "no-rolls-left" | "seat-held" | "deal-tried" | "just-shared" | "recent-no-show"; until: number }
  | { kind: "not-a-time-zone"; typed: string }
  | { kind: "which-time-zone"; typed: string; choices: Place[]; now: number }
  | { kind: "no-such-season"; first: number; last: number }
  | { kind: "not-a-secret"; length: number }
  | { kind: "leftover-command"; application: string; server: string }
  | { kind: "no-record"; person: Person }
  | { kind: "no-undo"; number: number; why: NoUndo }
  | { kind: "undo-blocked"; number: number; by: number }
  | { kind: "cannot-post"; missing: PostingPermission[] }
  | { kind: "table"; why: TableProblem }
  | { kind: "tournament"; why: TournamentProblem }
  | { kind: "tile-count" | "too-many-waiting" | "fewer-matches"; most: number };

/** An answer of "no" that is meant for the user, as opposed to a fault. Whatever throws it has changed nothing. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.kind);
  }
}
