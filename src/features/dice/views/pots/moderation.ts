import type { Say } from "../../../../platform/languages/language.ts";
import type { Embed, Reply } from "../../../../platform/views/reply.ts";
import { COLOURS } from "../../../../platform/views/reply.ts";
import { lines, person } from "../../../../platform/views/text.ts";
import type { PotNews } from "../../rules/pots/news.ts";
import { potField } from "../fields.ts";

export function announcement(say: Say, title: string, description: string, number: number): Embed {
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
