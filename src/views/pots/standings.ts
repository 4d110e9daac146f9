import type { Person } from "../../core/person.ts";
import { count, money } from "../../core/pots/money.ts";
import type { Placed, Ranking } from "../../core/pots/standings.ts";
import { english } from "../../languages/language.ts";
import { startButton } from "../dice/game-buttons.ts";
import { pageOf } from "../pages.ts";
import { COLOURS, type Reply, row, wideField } from "../reply.ts";
import { person, plural } from "../text.ts";

const MEDALS = ["🥇 ", "🥈 ", "🥉 "];

export function standingText(standing: Placed): string {
  const { place, isTied, pot, refills } = standing;
  const notes = [plural(refills, "refill"), ...(isTied ? ["tied"] : [])].join(" · ");
  return `${MEDALS[place - 1] ?? ""}**#${count(place)}** ${person(standing)}\n${money(pot)} · ${notes}`;
}

export function topView(ranked: Ranking, caller: Person, wantedPage: number): Reply {
  const { items, label, rows } = pageOf(ranked, 10, wantedPage, "top", caller.id);
  const own = ranked.find(caller.id);
  const ownPlace = own
    ? `**${own.isTied ? "tied for " : ""}#${count(own.place)}** of ${count(ranked.length)}, with ${money(own.pot)}`
    : "not listed, with no money in a pot here";
  return {
    embed: {
      title: "🏆 The largest pots",
      description: items.map(standingText).join("\n") || "Nobody has a pot yet.",
      color: COLOURS.triple,
      fields: [wideField("Your place", `${person(caller)}: ${ownPlace}`)],
      footer: { text: label },
    },
    rows: own ? rows : [...rows, row(startButton(english))],
  };
}
