import { RuleError } from "../core/problem.ts";
import { ClaimLost, DamagedRecord, StoreError, TooSlow } from "../store/errors.ts";
import { problemView } from "../views/problems.ts";
import { type Reply, refusalView } from "../views/reply.ts";
import { Overloaded } from "./admission.ts";
import type { Log } from "./log.ts";
import { Refusal, type Request } from "./request.ts";

export type Outcome = "done" | "refused" | "busy" | "slow" | "failed";

/** What to tell the user about anything that a handler threw. Faults are logged; refusals are not. */
export function explainFailure(error: unknown, request: Request, log: Log): { reply: Reply; outcome: Outcome } {
  if (error instanceof RuleError) return { reply: problemView(error.problem), outcome: "refused" };
  if (error instanceof Overloaded) return { reply: refusalView(error.message), outcome: "busy" };
  if (error instanceof Refusal) return { reply: refusalView(error.message, ...error.buttons), outcome: "refused" };

  const about = { command: request.path[0], guildId: request.interaction.guild_id, userId: request.user.id };
  if (error instanceof TooSlow) {
    log.warn(about, "A command waited too long, and was refused");
    const words = "Pips is running slowly, so this was not played and nothing changed. Try again.";
    return { reply: refusalView(words), outcome: "slow" };
  }
  // A lost claim is logged once, where it is lost.
  if (!(error instanceof ClaimLost)) log.error({ error, ...about }, "A command failed");
  return { reply: refusalView(faultText(error, request.ticket.mayHaveWritten)), outcome: "failed" };
}

function faultText(error: unknown, mayHaveWritten: boolean): string {
  const cause =
    error instanceof StoreError ? "Pips had trouble with its storage" : "Pips hit a bug, which it has logged";
  if (mayHaveWritten) {
    return `${cause}, and does not know the outcome: it may have gone through. Check before you repeat it; \`/dice start\` shows your pot and last rolls.`;
  }
  if (error instanceof DamagedRecord) {
    if (error.key.startsWith("log:")) return "The log is damaged. The next change by a moderator begins a new one.";
    if (error.key.startsWith("server:")) {
      return "This server's record is damaged, so nothing changed. Any `/pots reset` mends it, and no other pot is touched.";
    }
    return "That pot's record is damaged, so nothing changed. A moderator can mend it with `/pots reset`.";
  }
  return `${cause}, so nothing changed. Try again, and tell whoever hosts Pips if it goes on.`;
}
