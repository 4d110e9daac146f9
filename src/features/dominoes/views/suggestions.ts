// What autocomplete offers at the domino tables.

import { DAY_MS } from "../../../platform/basics/time.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { LONGEST_SUGGESTION, type Suggestion } from "../../../platform/views/suggestions.ts";
import { isolated, oneLine, shortened } from "../../../platform/views/text.ts";
import { sideOf } from "../rules/match/rules.ts";
import type { TableView } from "../rules/table/table-view.ts";
import { type Listed, scoreLine, tableLine } from "./list.ts";
import { rivalsOf } from "./names.ts";

export interface PastTable {
  view: TableView;
  seat: number;
  agoMs: number;
}

export function matchSuggestions(say: Say, latest: PastTable[]): Suggestion<number>[] {
  return latest.map(({ view, seat, agoMs }, at) => {
    const side = sideOf(view.rules, seat);
    const name = say(view.result?.ranks?.[side] === 0 ? "review.suggestion.won" : "review.suggestion.lost", {
      number: at + 1,
      game: say(`table.game.${view.rules.game}`),
      score: scoreLine(view, seat),
      days: Math.max(0, Math.floor(agoMs / DAY_MS)),
      rivals: say.list(rivalsOf(say, view, seat).map(asText)),
    });
    return { name: shortened(name, LONGEST_SUGGESTION), value: at + 1 };
  });
}

export function tableSuggestions(say: Say, userId: string, tables: Listed[]): Suggestion[] {
  return tables.map(({ tableId, view }) => ({
    name: shortened(tableLine(say, userId, view, asText), LONGEST_SUGGESTION),
    value: tableId,
  }));
}

function asText(name: string): string {
  return isolated(oneLine(name));
}
