// What autocomplete offers at the domino tables.

import { sideOf } from "../../core/dominoes/match/rules.ts";
import type { TableView } from "../../core/dominoes/table-view.ts";
import { DAY_MS } from "../../core/time.ts";
import type { Say } from "../../languages/language.ts";
import { LONGEST_SUGGESTION, type Suggestion } from "../reply.ts";
import { isolated, oneLine, shortened } from "../text.ts";
import { playersAt } from "./names.ts";

export interface PastTable {
  view: TableView;
  seat: number;
  agoMs: number;
}

export function matchSuggestions(say: Say, latest: PastTable[]): Suggestion<number>[] {
  return latest.map(({ view, seat, agoMs }, at) => {
    const side = sideOf(view.rules, seat);
    const scores = view.position?.scores ?? [];
    const name = say(view.result?.ranks?.[side] === 0 ? "review.suggestion.won" : "review.suggestion.lost", {
      number: at + 1,
      game: say(`table.game.${view.rules.game}`),
      score: [scores[side], ...scores.toSpliced(side, 1)].join("–"),
      days: Math.max(0, Math.floor(agoMs / DAY_MS)),
      rivals: rivalsOf(say, view, seat),
    });
    return { name: shortened(name, LONGEST_SUGGESTION), value: at + 1 };
  });
}

function rivalsOf(say: Say, view: TableView, seat: number): string {
  const rivals = playersAt(say, view).filter((_, at) => sideOf(view.rules, at) !== sideOf(view.rules, seat));
  return say.list(rivals.map(({ name }) => isolated(shortened(oneLine(name), 12))));
}
