// The short messages round a table: whose turn it is, who left, and that it has closed.

import { hasGone } from "../../core/dominoes/going.ts";
import { sideOf } from "../../core/dominoes/match/rules.ts";
import { isPerson, seatOf } from "../../core/dominoes/table.ts";
import type { TableView } from "../../core/dominoes/table-view.ts";
import type { Person } from "../../core/person.ts";
import type { Say } from "../../languages/language.ts";
import type { Reply } from "../reply.ts";
import { COLOURS, row } from "../reply.ts";
import { countdown, lines, person, plain } from "../text.ts";
import { handButton } from "./buttons.ts";
import { calledOffLine, ratingsField, resultHeadline } from "./match-result.ts";
import { rivalsOf } from "./names.ts";

/** Pings only the player whose turn has come. */
export function pingView(say: Say, tableId: string, view: TableView, userId: string): object {
  const [{ deadline, isSlow }, player] = [view, `<@${userId}>`];
  const rivals = say.list(rivalsOf(say, view, seatOf(view, userId)).map(plain));
  return {
    content: lines(
      isSlow
        ? say("table.ping.slow", { player, game: say(`table.game.${view.rules.game}`), rivals })
        : say("table.ping", { player }),
      deadline !== null && `-# ${say("table.ping.deadline", { when: countdown(deadline) })}`,
    ),
    components: [row(handButton(say, tableId))],
    allowed_mentions: { parse: [], users: [userId] },
  };
}

/** `view` is the table as their leaving left it. */
export function leftView(say: Say, leaver: Person, view: TableView): Reply {
  const { seats, rules, position, result, isClosed } = view;
  const seat = seats.findIndex((one) => isPerson(one) && one.id === leaver.id && hasGone(one));
  // Whoever gets up after the end had no part in how it ended.
  const outcome = seat < 0 ? null : result;
  const hasLost = outcome?.ending === "forfeit" && outcome.ranks?.[sideOf(rules, seat)] !== 0;
  const sentences = [
    say("table.left", { player: person(leaver) }),
    position && !result && say("table.left.to-computer"),
    (!position || result) && !outcome && !isClosed && say("table.left.free"),
    hasLost && say("table.left.forfeit"),
    outcome?.ending === "called-off" && calledOffLine(say, view),
    isClosed && !view.fixture && say("table.left.last"),
  ];
  return {
    embed: {
      description: lines(sentences.filter(Boolean).join(" "), Boolean(outcome?.ranks) && resultHeadline(say, view)),
      color: COLOURS.even,
      fields: outcome ? ratingsField(say, view) : [],
    },
  };
}

export function replacedHandView(say: Say, tableId: string): Reply {
  return { embed: { description: say("hand.replaced"), color: COLOURS.even }, rows: [row(handButton(say, tableId))] };
}

export function leftHandView(say: Say): Reply {
  return { embed: { description: say("hand.left"), color: COLOURS.even } };
}

export function closedView(say: Say, closer?: Person): Reply {
  return {
    embed: {
      title: say("table.closed.title"),
      description: closer ? say("table.closed.by", { player: person(closer) }) : say("table.closed"),
      color: COLOURS.even,
    },
  };
}
