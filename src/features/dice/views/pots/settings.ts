import { LANGUAGES } from "../../../../platform/languages/index.ts";
import type { Say } from "../../../../platform/languages/language.ts";
import type { Reply } from "../../../../platform/views/reply.ts";
import { COLOURS } from "../../../../platform/views/reply.ts";
import { lines, plain } from "../../../../platform/views/text.ts";
import type { Server, ServerSettings } from "../../../servers/index.ts";
import { rollLimit } from "../../rules/pots/schedule.ts";
import { endText } from "./seasons.ts";

type Setting = "starting-pot" | "max-bet" | "refill" | "season" | "rolls-a-day" | "time-zone" | "language";

/** Each value as it can be typed back. A translated choice has its name beside it. */
function valuesOf(say: Say, settings: ServerSettings): [Setting, string][] {
  const { startingPot, maxBet, refill, season, timeZone, language } = settings;
  const limit = rollLimit(settings);
  return [
    ["starting-pot", say.money(startingPot)],
    ["max-bet", maxBet > 0 ? say.money(maxBet) : say("settings.none")],
    ["refill", say(`settings.refill.${refill}`)],
    ["season", say(`settings.season.${season}`)],
    ["rolls-a-day", limit > 0 ? say.count(limit) : say("settings.no-limit")],
    ["time-zone", plain(timeZone)],
    ["language", languageName(say, language)],
  ];
}

/** A language that Pips no longer speaks acts as `auto`. */
export function languageName(say: Say, setting: string): string {
  if (!Object.hasOwn(LANGUAGES, setting)) return say("settings.language.auto");
  return `${new Intl.DisplayNames(say.locale, { type: "language" }).of(setting)} (${setting})`;
}

export function settingsText(say: Say, settings: ServerSettings): string {
  return lines(...valuesOf(say, settings).map(([name, value]) => say(`settings.${name}`, { value })));
}

/** The settings that changed, each with its old value. If none did, or the old ones are not known, all of them. */
export function changedSettingsText(say: Say, settings: ServerSettings, before: ServerSettings | null): string {
  const old = new Map(valuesOf(say, before ?? settings));
  const changed = valuesOf(say, settings)
    .filter(([name, value]) => old.get(name) !== value)
    .map(([name, value]) =>
      say("settings.was", { setting: say(`settings.${name}`, { value }), old: old.get(name) ?? "" }),
    );
  return lines(...changed) || settingsText(say, settings);
}

export function settingsView(
  say: Say,
  { settings, endsAt, announcesIn }: Server,
  saved?: { lostSettings: boolean },
  moreLines?: string,
): Reply {
  return {
    embed: {
      title: `⚙️ ${say(saved ? "settings.saved" : "settings.title")}`,
      description: lines(
        settingsText(say, settings),
        moreLines,
        endText(say, endsAt),
        endsAt !== null &&
          announcesIn !== null &&
          say("settings.announced-in", { channel: `<#${announcesIn.channelId}>` }),
        saved?.lostSettings && say("pot.settings-lost"),
      ),
      color: COLOURS.neutral,
      footer: { text: say("settings.note") },
    },
    isPrivate: true,
  };
}
