// What the standings' picture shows, and its alt text.

import type { Person } from "../../../platform/basics/person.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { drawable } from "../../../platform/pictures/letters.ts";
import type { Picture } from "../../../platform/pictures/picture.ts";
import { footerOf, type Page } from "../../../platform/views/pages.ts";
import { isolated, nameOf, oneLine, personOrFormer, shortened } from "../../../platform/views/text.ts";
import type { Mark, StandingsScene } from "../pictures/scene.ts";
import { wholeSchedule } from "../rules/league.ts";
import type { Standing } from "../rules/standings.ts";
import type { Pairing, Tournament } from "../rules/tournament.ts";

type Row = Standing & { isMedallist: boolean };

/** With names of this length, a page of pairs fits in the alt text. */
const ALT_LETTERS = 32;

/** A league is drawn whole, to be pinned. A night can have 64 entrants, so only its page is drawn. */
export function standingsPicture(
  say: Say,
  tournament: Tournament,
  standings: Row[],
  page: Page<Row>,
  pageSize: number,
): Picture {
  const { league, name } = tournament;
  const [drawn, matches] = [league ? standings : page.items, wholeSchedule(tournament).flat()];
  const stage = stageOf(say, tournament);
  const scene: StandingsScene = {
    kind: "standings",
    drawnBy: "features/tournaments/pictures/standings",
    format: "png",
    title: drawablePart(name) ?? say("button.standings"),
    subtitle: league ? stage : footerOf(stage, page).text,
    headings: [say("standings.played"), say("standings.wins"), say("standings.lead")],
    rows: drawn.map((one) => ({
      place: one.place,
      isDimmed: one.isWithdrawn === true && !one.isMedallist,
      isMedallist: one.isMedallist,
      names: drawnNames(say, one),
      figures: [say.count(one.played), say.count(one.wins), leadText(say, one)],
      meetings: league ? drawn.map((other) => marksOf(matches, one.entrant, other.entrant)) : [],
    })),
    roomFor: league ? standings.length : Math.min(standings.length, pageSize),
    legend: league ? legendOf(say, tournament) : [],
  };
  const played = page.items.map((one) => `${spokenNames(say, one)} (${say.count(one.played)})`).join(", ");
  return { scene, alt: say(league ? "standings.alt.league" : "standings.alt", { played }) };
}

export function leadText(say: Say, { lead }: Standing): string {
  return `${lead > 0 ? "+" : ""}${say.count(lead)}`;
}

function stageOf(say: Say, { ending, rounds, roundCount }: Tournament): string {
  return ending
    ? say(`standings.${ending}`)
    : say("standings.round", { round: rounds.length, rounds: roundCount ?? 0 });
}

function legendOf(say: Say, { ending }: Tournament): StandingsScene["legend"] {
  return [
    ...(["won", "lost", "both-lost"] as const).map((mark) => ({ mark, label: say(`standings.${mark}`) })),
    { mark: "unplayed", label: say(ending ? "standings.not-played" : "standings.to-play") },
  ];
}

function marksOf(matches: Pairing[], own: number, other: number): Mark[] {
  return matches
    .filter(({ entrants }) => own !== other && entrants.includes(own) && entrants.includes(other))
    .map(({ entrants, outcome }) => {
      if (!outcome) return "unplayed";
      if (outcome.winner === null) return "both-lost";
      return entrants[outcome.winner] === own ? "won" : "lost";
    });
}

/** Someone whose name cannot be drawn goes by their number in the list of players, which stays the same all through. */
function drawnNames(say: Say, { people, entrant }: Standing): string[] {
  return people.map((one, at) => {
    const number = entrant * people.length + at + 1;
    return personOrFormer(say, one, ({ name }) => drawablePart(name) ?? say("standings.unnamed", { number }));
  });
}

/** The name or else, with fancy letters made plain, those of its words that the font has. */
function drawablePart(name: string): string | null {
  const words = name.normalize("NFKC").split(/\s/);
  const part = drawable(name) ?? words.flatMap((word) => drawable(word) ?? []).join(" ");
  return part || null;
}

function spokenNames(say: Say, { people }: Standing): string {
  const spoken = (who: Person): string => isolated(oneLine(shortened(nameOf(who), ALT_LETTERS)));
  return people.map((one) => personOrFormer(say, one, spoken)).join(" & ");
}
