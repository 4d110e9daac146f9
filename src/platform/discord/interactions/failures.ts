import type { Problem } from "../../basics/refusal.ts";
import { Refusal } from "../../basics/refusal.ts";
import type { Feature } from "../../feature.ts";
import type { Say } from "../../languages/language.ts";
import type { PlainKey } from "../../languages/messages.ts";
import type { Logger } from "../../runtime/logger.ts";
import { DamagedRecord, ShardLockLost, StoreError, TooSlow } from "../../store/errors.ts";
import { problemText } from "../../views/refusals.ts";
import type { Reply } from "../../views/reply.ts";
import { refusalView, row } from "../../views/reply.ts";
import type { Request } from "./request.ts";

export type Outcome = "done" | "refused" | "busy" | "slow" | "failed";

type Explainer = Pick<Feature, "explain" | "menuButton">;

const OVERLOADS: Problem["kind"][] = ["shutting-down", "too-many-waiting", "too-busy"];

/** The problem as a feature explains it, or else its plain sentence. */
export function refusalOf(say: Say, problem: Problem, features: Explainer[]): Reply {
  const own = features.map(({ explain }) => explain?.(say, problem)).find(Boolean);
  return own ?? refusalView(problemText(say, problem));
}

/** Where Pips is only on someone's account, the others cannot type the command that a refusal names, so it has a button. */
export function refusalTo({ say, place }: Request, problem: Problem, features: Explainer[]): Reply {
  const reply = refusalOf(say, problem, features);
  if (!place.id || !place.isAnswerOnly || reply.rows?.length) return reply;
  return { ...reply, rows: features.flatMap(({ menuButton }) => (menuButton ? row(menuButton(say)) : [])) };
}

/** What to tell the user about anything that a handler threw. Faults are logged; refusals are not. */
export function explainFailure(
  error: unknown,
  request: Request,
  log: Logger,
  features: Explainer[],
): { reply: Reply; outcome: Outcome } {
  const { say } = request;
  if (error instanceof Refusal) {
    return {
      reply: refusalTo(request, error.problem, features),
      outcome: OVERLOADS.includes(error.problem.kind) ? "busy" : "refused",
    };
  }

  const about = { command: request.path[0], guildId: request.place.id, userId: request.user.id };
  if (error instanceof TooSlow) {
    log.warn(about, "A command waited too long, and was refused");
    return { reply: refusalView(say("fault.slow")), outcome: "slow" };
  }
  // A lost claim is logged once, where it is lost.
  if (!(error instanceof ShardLockLost)) log.error({ error, ...about }, "A command failed");
  return {
    reply: refusalView(say(request.ifCutShort ?? faultOf(error, request.deadline.mayHaveWritten))),
    outcome: "failed",
  };
}

function faultOf(error: unknown, mayHaveWritten: boolean): PlainKey {
  const cause = error instanceof StoreError ? "storage" : "bug";
  if (mayHaveWritten) return `fault.${cause}.outcome-unknown`;
  if (!(error instanceof DamagedRecord)) return `fault.${cause}`;
  if (error.key.startsWith("log:")) return "fault.damaged-log";
  return error.key.startsWith("server:") ? "fault.damaged-server" : "fault.damaged-pot";
}
