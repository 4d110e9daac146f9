import type { Person } from "../../core/person.ts";
import { money } from "../../core/pots/money.ts";
import type { ServerSettings } from "../../core/pots/server.ts";
import type { Placed } from "../../core/pots/standings.ts";
import { english } from "../../languages/language.ts";
import { confirmView } from "../confirm.ts";
import { startButton } from "../dice/game-buttons.ts";
import { settingsText } from "../dice/rules.ts";
import { COLOURS, field, type Reply, row, wideField } from "../reply.ts";
import { lines, person, plural } from "../text.ts";
import { standingText } from "./standings.ts";

export interface PotNews {
  title: string;
  number: number;
  target: Person;
  from: number | "none" | "damaged";
  to: number;
  endedGame: boolean;
}

const HAD = { none: "no pot yet", damaged: "a damaged record" };

function announcement(title: string, description: string, number: number): Reply["embed"] {
  return { title: `🛡️ ${title}`, description, color: COLOURS.neutral, footer: { text: `Log entry #${number}` } };
}

export function potChangeView({ title, number, target, from, to, endedGame }: PotNews): Reply {
  const text = lines(
    `${person(target)} had ${typeof from === "number" ? money(from) : HAD[from]}, and now has ${money(to)}.`,
    endedGame && "Their running game has ended. They see its secret at their next `/dice start`.",
  );
  return { embed: { ...announcement(title, text, number), fields: [field("Pot", money(to))] } };
}

export function resetAllQuestion(id: string, pots: number, startingPot: number): Reply {
  return confirmView({
    title: "Start a new season?",
    text: `This puts ${plural(pots, "pot")} back to ${money(startingPot)} and ends every running game. Stats stay. \`/pots undo\` can take it back, but after it no earlier entry can be undone.`,
    label: `Confirm: reset ${plural(pots, "pot")}`,
    action: "reset-all",
    id,
  });
}

/** `podium` is missing when the standings could not be read. */
export function newSeasonView(moderator: Person, number: number, startingPot: number, podium?: Placed[]): Reply {
  const top = podium ? podium.map(standingText).join("\n") || "Nobody had a pot." : "The standings could not be read.";
  const text = `${person(moderator)} put every pot back to ${money(startingPot)}. Running games have ended.`;
  return {
    embed: { ...announcement("A new season begins", text, number), fields: [wideField("Final top three", top)] },
    rows: [row(startButton(english))],
  };
}

export function seasonUndoneView(undone: number, number: number): Reply {
  const text =
    "Every pot has back what the reset took or gave, and bets made since stand. Where a pot changed, its running game has ended.";
  return {
    embed: announcement(`Reset of every pot (#${undone}) undone`, text, number),
    rows: [row(startButton(english))],
  };
}

export function settingsView(settings: ServerSettings, wereChanged: boolean): Reply {
  return {
    embed: {
      title: wereChanged ? "⚙️ Settings saved" : "⚙️ This server's settings",
      description: settingsText(settings),
      color: COLOURS.neutral,
      footer: { text: "The starting pot is for new players, refills and resets. Pots in play stay as they are." },
    },
    isPrivate: true,
  };
}
