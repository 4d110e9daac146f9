import type { Person } from "../../../platform/basics/person.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { confirmView } from "../../../platform/views/confirm.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { person } from "../../../platform/views/text.ts";
import { announcement } from "../../dice/index.ts";

export function clearRatingQuestion(say: Say, id: string, target: Person, rating: number, matches: number): Reply {
  const text = say("clear-rating.terms", { player: person(target), rating, matches });
  return confirmView(say, { title: say("clear-rating.question"), text, action: "clear-rating", id });
}

export function ratingClearedView(say: Say, target: Person, made: { number: number; from: number; to: number }): Reply {
  const text = say("clear-rating.changed", { player: person(target), from: made.from, to: made.to });
  return { embed: announcement(say, say("clear-rating.done"), text, made.number) };
}
