import type { Person } from "../../core/person.ts";
import type { Placed, Ranking } from "../../core/pots/standings.ts";
import type { Say } from "../../languages/language.ts";
import { startButton } from "../dice/game-buttons.ts";
import { pageOf } from "../pages.ts";
import type { Reply } from "../reply.ts";
import { COLOURS, row, wideField } from "../reply.ts";
import { lines, person } from "../text.ts";

const MEDALS = ["🥇 ", "🥈 ", "🥉 "];

export function standingText(say: Say, standing: Placed): string {
  const { place, isTied, pot, refills } = standing;
  const notes = say(isTied ? "top.notes.tied" : "top.notes", { pot: say.money(pot), refills });
  return `${MEDALS[place - 1] ?? ""}**#${say.count(place)}** ${person(standing)}\n${notes}`;
}

export function topView(say: Say, ranked: Ranking, caller: Person, wantedPage: number): Reply {
  const { items, label, rows } = pageOf(say, ranked, 10, wantedPage, "top", caller.id);
  const [own, player] = [ranked.find(caller.id), person(caller)];
  const ownPlace = own
    ? say(own.isTied ? "top.own.tied" : "top.own", {
        player,
        place: own.place,
        players: ranked.length,
        pot: say.money(own.pot),
      })
    : say("top.own.unlisted", { player });
  return {
    embed: {
      title: `🏆 ${say("top.title")}`,
      description: lines(...items.map((standing) => standingText(say, standing))) || say("top.empty"),
      color: COLOURS.triple,
      fields: [wideField(say("field.your-place"), ownPlace)],
      footer: { text: label },
    },
    rows: own ? rows : [...rows, row(startButton(say))],
  };
}
