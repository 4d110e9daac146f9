import type { Person } from "../../../platform/basics/person.ts";
import { renamed } from "../../../platform/basics/person.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { pageOf } from "../../../platform/views/pages.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { COLOURS, field, wideField } from "../../../platform/views/reply.ts";
import { lines, mentioned, person, placeText, plain } from "../../../platform/views/text.ts";

import { LEVELS } from "../rules/computer/computer.ts";
import type { Career, RatedPerson, Rivalry } from "../rules/ratings/career.ts";
import { isProvisional, LISTED_AFTER, ladderOf, PROVISIONAL_UNTIL } from "../rules/ratings/career.ts";
import { ratingOf } from "../rules/ratings/skill.ts";

const PAGE = 10;

/** `rivalry` is the caller's record against this player. */
export function careerView(
  say: Say,
  player: Person,
  career: Career,
  { streak, titles }: { streak: { days: number; best: number }; titles: number },
  caller: Person,
  rivalry?: Rivalry,
): Reply {
  const { matches, wins } = career.rated;
  const rating = ratingOf(career.skill);
  const theirs = { wins: rivalry?.losses ?? 0, losses: rivalry?.wins ?? 0 };
  const headToHead = say("career.rival", { name: plain(caller.name), ...theirs });
  const levels = LEVELS.flatMap((level) => {
    const tally = career.againstComputer[level];
    return tally ? [say("career.level", { level: say(`table.level.${level}`), ...tally })] : [];
  });
  return {
    embed: {
      title: say("career.title"),
      description: lines(
        person(player),
        matches < LISTED_AFTER && say("career.unlisted", { matches: LISTED_AFTER - matches }),
        isProvisional(career.rated) && say("career.provisional.until", { matches: PROVISIONAL_UNTIL }),
      ),
      color: COLOURS.neutral,
      fields: [
        field(
          say("career.rating"),
          isProvisional(career.rated) ? say("career.provisional", { rating }) : say.count(rating),
        ),
        field(say("career.matches"), say.count(matches)),
        field(say("career.wins"), say.count(wins)),
        ...(player.id === caller.id ? [] : [wideField(say("career.head-to-head"), headToHead)]),
        wideField(say("career.computer"), lines(...levels) || say("career.computer.none")),
        ...(titles > 0 ? [field(say("career.titles"), `${say.count(titles)} 🏆`)] : []),
        field(say("daily.streak"), say("daily.in-a-row", { days: streak.days })),
        field(say("daily.best-streak"), say("daily.days", { days: streak.best })),
      ],
      footer: { text: say("career.rated-means") },
    },
  };
}

export function ladderView(say: Say, people: RatedPerson[], caller: Person, page: number): Reply {
  const ladder = ladderOf(renamed(people, [caller]));
  const { items, label, rows } = pageOf(say, ladder, PAGE, page, "ladder", caller.id);
  const own = ladder.find(({ id }) => id === caller.id);
  const played = people.find(({ id }) => id === caller.id)?.matches ?? 0;
  const marked = (one: RatedPerson, entry: string): string =>
    isProvisional(one) ? say("ladder.provisional", { entry }) : entry;
  const ownPlace = own
    ? marked(
        own,
        say("ladder.own", { player: mentioned(caller), place: own.place, players: ladder.length, rating: own.rating }),
      )
    : lines(mentioned(caller), say("career.unlisted", { matches: LISTED_AFTER - played }));
  const entries = items.map((one) =>
    lines(`${placeText(say, one.place)} ${mentioned(one)}`, marked(one, say("ladder.notes", one))),
  );
  return {
    embed: {
      title: `🏆 ${say("ladder.title")}`,
      description: lines(...entries) || say("ladder.empty"),
      color: COLOURS.triple,
      fields: [wideField(say("field.your-place"), ownPlace)],
      footer: { text: label },
    },
    rows,
  };
}
