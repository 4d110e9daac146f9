import type { APIEmbedField } from "discord.js";
import type { Person } from "../../../../platform/basics/person.ts";
import type { Say } from "../../../../platform/languages/language.ts";
import { confirmView } from "../../../../platform/views/confirm.ts";
import type { Reply } from "../../../../platform/views/reply.ts";
import { FIELD_LIMIT, row, wideField } from "../../../../platform/views/reply.ts";
import { lines, moment, person } from "../../../../platform/views/text.ts";
import type { SeasonNews } from "../../rules/pots/news.ts";
import type { PastSeason } from "../../rules/pots/past-season.ts";
import { hasMedal } from "../../rules/pots/past-season.ts";
import { rollLimit } from "../../rules/pots/schedule.ts";
import { Ranking } from "../../rules/pots/standings.ts";
import type { UndoneEnd } from "../../rules/pots/undo.ts";
import { newBadgesLines } from "../badges.ts";
import { startButton } from "../game-buttons.ts";
import { announcement } from "./moderation.ts";
import { standingText } from "./standings.ts";

/** Characters reserved for the line that says how many medallists were left out. */
const MORE_ROOM = 120;

/** Everyone with a medal, in as many as `mostFields` fields. */
export function podiumFields(
  say: Say,
  name: string,
  { rows }: PastSeason,
  mostFields: number,
  named: (who: Person) => string,
): APIEmbedField[] {
  const texts = new Ranking(rows).slice(0, rows.filter(hasMedal).length).map((row) => standingText(say, row, named));
  const values: string[] = [];
  while (texts.length > 0 && values.length < mostFields) {
    const taken: string[] = [];
    while (texts.length > 0 && lines(...taken, texts[0]).length <= FIELD_LIMIT - MORE_ROOM)
      taken.push(texts.shift() as string);
    const isCut = values.length === mostFields - 1 && texts.length > 0;
    values.push(lines(...taken, isCut && say("season.more-medals", { more: texts.length })));
  }
  if (values.length === 0) return [wideField(name, say("season.no-pots"))];
  return values.map((value, at) => wideField(at === 0 ? name : "\u200b", value));
}

export function endText(say: Say, endsAt: number | null): string | false {
  return endsAt !== null && say("season.ends", { when: moment(say, endsAt) });
}

export function resetAllQuestion(
  say: Say,
  id: string,
  terms: {
    pots: number;
    startingPot: number;
    endsAt: number | null;
    rollsADay: number;
    setsDailyRefill: boolean;
    hasJustEnded: boolean;
  },
): Reply {
  const { pots, startingPot, endsAt, rollsADay: rolls } = terms;
  return confirmView(say, {
    title: say("season.question"),
    text: lines(
      terms.hasJustEnded && say("season.question.just-ended"),
      say("season.question.terms", { pots, pot: say.money(startingPot) }),
      endsAt !== null && say("season.question.ends", { when: moment(say, endsAt) }),
      endsAt !== null && (rolls > 0 ? say("season.rolls", { rolls }) : say("season.no-roll-limit")),
      terms.setsDailyRefill && say("season.question.refill"),
    ),
    label: say("button.confirm-reset", { pots }),
    action: "reset-all",
    id,
  });
}

/** With no moderator, the season ended at its deadline. */
export function newSeasonView(say: Say, { entry, season, server }: SeasonNews, moderator?: Person): Reply {
  const pot = say.money(server.seasons.at(-1)?.startingPot ?? server.settings.startingPot);
  const limit = rollLimit(server.settings);
  const text = lines(
    moderator ? say("season.begun.by", { moderator: person(moderator), pot }) : say("season.begun.by-clock", { pot }),
    endText(say, server.endsAt),
    limit > 0 && say("season.rolls", { rolls: limit }),
    ...newBadgesLines(say, season?.rows ?? [], person),
  );
  const title = season ? say("season.over", { season: season.number }) : say("season.begun");
  return {
    embed: {
      ...announcement(say, title, text, entry),
      fields: season ? podiumFields(say, say("field.podium"), season, 4, person) : [],
    },
    rows: [row(startButton(say))],
  };
}

export function undoSeasonQuestion(say: Say, id: string, entry: number): Reply {
  return confirmView(say, {
    title: say("season.undo.question"),
    text: say("season.undo.terms", { entry: String(entry) }),
    action: "undo-all",
    id,
  });
}

export function seasonUndoneView(say: Say, { end, number, server, switchedFrom }: UndoneEnd): Reply {
  const { number: undone, season } = end;
  const length = server.settings.season;
  const text = lines(
    say("season.undone.effect"),
    season !== null && say("season.undone.medals", { season }),
    endText(say, server.endsAt),
    switchedFrom && length !== "manual" && say(`season.undone.still-${length}`),
    switchedFrom && say("season.undone.to-manual"),
    switchedFrom && switchedFrom !== "manual" && say("season.undone.switch-back", { before: switchedFrom }),
  );
  return {
    embed: announcement(say, say("season.undone", { entry: String(undone) }), text, number),
    rows: [row(startButton(say))],
  };
}
