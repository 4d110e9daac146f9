import type { Person } from "../../core/person.ts";
import type { Say } from "../../languages/language.ts";
import { confirmView } from "../confirm.ts";
import type { Reply } from "../reply.ts";
import { person } from "../text.ts";
import { announcement } from "./moderation.ts";

export function clearRatingQuestion(say: Say, id: string, target: Person, rating: number, matches: number): Reply {
  const text = say("clear-rating.terms", { player: person(target), rating, matches });
  return confirmView(say, { title: say("clear-rating.question"), text, action: "clear-rating", id });
}

export function ratingClearedView(say: Say, target: Person, made: { number: number; from: number; to: number }): Reply {
  const text = say("clear-rating.changed", { player: person(target), from: made.from, to: made.to });
  return { embed: announcement(say, say("clear-rating.done"), text, made.number) };
}
