import type { APIEmbed } from "discord.js";
import type { Person } from "../../core/person.ts";
import type { PotNews } from "../../core/pots/news.ts";
import type { Placed } from "../../core/pots/standings.ts";
import type { Say } from "../../languages/language.ts";
import { confirmView } from "../confirm.ts";
import { startButton } from "../dice/game-buttons.ts";
import { potField } from "../fields.ts";
import type { Reply } from "../reply.ts";
import { COLOURS, row, wideField } from "../reply.ts";
import { lines, person } from "../text.ts";
import { standingText } from "./standings.ts";

function announcement(say: Say, title: string, description: string, number: number): APIEmbed {
  return {
    title: `🛡️ ${title}`,
    description,
    color: COLOURS.neutral,
    footer: { text: say("log.entry", { entry: String(number) }) },
  };
}

export function potChangeView(say: Say, news: PotNews): Reply {
  const { number, action, undone, to } = news;
  const title = undone ? say(`pot.${action}.undone`, { entry: String(undone) }) : say(`pot.${action}`);
  const text = lines(
    changeText(say, news),
    news.hitLimit && say(to === 0 ? "pot.held-at-zero" : "pot.held-at-cap"),
    news.endedGame && say("pot.game-ended"),
    news.lostSettings && say("pot.settings-lost"),
  );
  return { embed: { ...announcement(say, title, text, number), fields: [potField(say, to)] } };
}

function changeText(say: Say, { target, from, to, hasNoPot }: PotNews): string {
  const facts = { player: person(target), to: say.money(to) };
  if (from === "damaged") return say("pot.changed.damaged", facts);
  if (from === "no pot") return say("pot.changed.no-pot", facts);
  return say(hasNoPot ? "pot.changed.to-no-pot" : "pot.changed", { ...facts, from: say.money(from) });
}

export function resetAllQuestion(
  say: Say,
  id: string,
  { pots, startingPot }: { pots: number; startingPot: number },
): Reply {
  return confirmView(say, {
    title: say("season.question"),
    text: say("season.question.terms", { pots, pot: say.money(startingPot) }),
    label: say("button.confirm-reset", { pots }),
    action: "reset-all",
    id,
  });
}

/** `podium` is missing when the standings could not be read. */
export function newSeasonView(
  say: Say,
  moderator: Person,
  number: number,
  startingPot: number,
  podium?: Placed[],
): Reply {
  const top =
    lines(...(podium ?? []).map((standing) => standingText(say, standing))) ||
    say(podium ? "season.no-pots" : "season.no-standings");
  const text = say("season.begun.by", { moderator: person(moderator), pot: say.money(startingPot) });
  return {
    embed: { ...announcement(say, say("season.begun"), text, number), fields: [wideField(say("field.podium"), top)] },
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

export function seasonUndoneView(say: Say, undone: number, number: number): Reply {
  const title = say("season.undone", { entry: String(undone) });
  return { embed: announcement(say, title, say("season.undone.effect"), number), rows: [row(startButton(say))] };
}
