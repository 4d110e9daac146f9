import type { Problem } from "../basics/refusal.ts";
import type { Say } from "../languages/language.ts";
import { moment, quoted } from "./text.ts";
export function problemText(say: Say, problem: Problem): string {
  if (problem.kind === "not-a-secret")
    return problem.length === 64 ? say("refusal.secret-letters") : say("refusal.secret-length", problem);
  if ("missing" in problem) {
    const names = problem.missing.map((name) => `**${say(`permission.${name}`)}**`);
    return say("refusal.cannot-post", { permissions: say.list(names) });
  }
  const values = {
    ...problem,
    ...("until" in problem && { when: moment(say, problem.until) }),
    ...("typed" in problem && { typed: quoted(say, problem.typed) }),
  };
  // The type of a problem is made from its sentence, so the two are known to fit.
  const sayAny = say as (key: string, values: object) => string;
  return sayAny("why" in problem ? `refusal.${problem.kind}.${problem.why}` : `refusal.${problem.kind}`, values);
}
