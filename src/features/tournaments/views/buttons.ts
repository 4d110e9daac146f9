import { ButtonStyle } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import type { Button, Row } from "../../../platform/views/reply.ts";
import { button, row } from "../../../platform/views/reply.ts";
import { standingsButton } from "../../dominoes/index.ts";
import type { Tournament } from "../rules/tournament.ts";
import { seatsItsTables } from "../rules/tournament.ts";

/** With no round, a button is for whichever match waits for the person who presses it. */
export function playMatchButton(say: Say, id: string, round: number | "" = ""): Button {
  return button(say("button.play-my-match"), ["league-play", id, round], ButtonStyle.Success);
}

export function reportButton(say: Say, id: string, round: number | "" = ""): Button {
  return button(say("button.report-score"), ["report-score", id, round], ButtonStyle.Primary);
}

export function scheduleButton(say: Say, id: string): Button {
  return button(say("button.schedule"), ["league-schedule", id]);
}

/** What the players of a league or a night in person can do. */
export function playersRows(say: Say, id: string, tournament: Tournament): Row[] {
  const { ending, days, isInPerson } = tournament;
  if (seatsItsTables(tournament)) return [];
  const lookUp = [...(days ? [scheduleButton(say, id)] : []), standingsButton(say, id)];
  if (ending) return [row(...lookUp)];
  if (days) return [row(...(isInPerson ? [] : [playMatchButton(say, id)]), reportButton(say, id)), row(...lookUp)];
  return [row(button(say("button.my-table"), ["my-table", id]), reportButton(say, id))];
}
