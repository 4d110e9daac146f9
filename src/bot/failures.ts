import { RuleError } from "../core/problem.ts";
import { DamagedRecord, StoreError, TooSlow } from "../store/errors.ts";
import { problemView } from "../views/problems.ts";
import { type Reply, refusalView } from "../views/reply.ts";
import type { Log } from "./log.ts";
import { Refusal, type Request } from "./request.ts";

export const TOO_SLOW: Reply = refusalView("Pips is running slowly, so nothing was played or changed. Try again.");

/** What to tell the user about anything that a handler threw. Faults are logged; refusals are not. */
export function failureReply(error: unknown, { ticket, path, user, interaction }: Request, log: Log): Reply {
  if (error instanceof RuleError) return problemView(error.problem);
  if (error instanceof Refusal) return refusalView(error.message);
  if (error instanceof TooSlow) return TOO_SLOW;

  log.error({ error, command: path[0], guildId: interaction.guild_id, userId: user.id }, "A command failed");
  const cause =
    error instanceof StoreError ? "Pips could not reach its storage" : "Pips hit a bug, which it has logged";
  if (ticket.mayHaveWritten) {
    return refusalView(
      `${cause}, and cannot tell you the outcome: it may have gone through. Check before you repeat it; \`/dice start\` shows your pot and last rolls.`,
    );
  }
  if (error instanceof DamagedRecord) {
    return refusalView("That pot's record is damaged, so nothing changed. A moderator can mend it with `/pots reset`.");
  }
  return refusalView(`${cause}, so nothing changed. Try again, and tell whoever hosts Pips if it goes on.`);
}
