import type { ServerSettings } from "../../core/pots/server.ts";
import type { Say } from "../../languages/language.ts";
import type { Reply } from "../reply.ts";
import { COLOURS } from "../reply.ts";
import { lines } from "../text.ts";

export function settingsText(say: Say, { startingPot, maxBet, refill }: ServerSettings): string {
  return lines(
    say("settings.starting-pot", { pot: say.money(startingPot) }),
    maxBet > 0 ? say("settings.max-bet", { bet: say.money(maxBet) }) : say("settings.no-max-bet"),
    say(`settings.refill.${refill}`),
  );
}

export function settingsView(say: Say, settings: ServerSettings, saved?: { lostSettings: boolean }): Reply {
  return {
    embed: {
      title: `⚙️ ${say(saved ? "settings.saved" : "settings.title")}`,
      description: lines(settingsText(say, settings), saved?.lostSettings && say("pot.settings-lost")),
      color: COLOURS.neutral,
      footer: { text: say("settings.note") },
    },
    isPrivate: true,
  };
}
