import type { Say } from "../../../platform/languages/language.ts";
import type { Suggestion } from "../../../platform/views/suggestions.ts";
import { lines, plain, quoted, shortened } from "../../../platform/views/text.ts";
import type { Place, WhichZone } from "../rules/place.ts";

const MOST_CHOICES = 10;

/** Written out, as Discord would show a timestamp in its reader's zone. */
function timeIn(say: Say, timeZone: string, now: number): string {
  return new Date(now).toLocaleString(say.locale, { timeZone, weekday: "short", hour: "numeric", minute: "2-digit" });
}

export function localTimeText(say: Say, { name, zone }: Place, now: number): string {
  return say("settings.time-there", { place: plain(name), time: timeIn(say, zone, now) });
}

/** If the label is sent back in place of the value, the lookup reads the zone from between its dots. */
export function placeSuggestion(say: Say, { name, zone }: Place, now: number): Suggestion {
  return { name: [shortened(name, 45), zone, timeIn(say, zone, now)].join(" · "), value: zone };
}

export function whichZoneText(say: Say, { typed, choices, now }: WhichZone): string {
  return lines(
    say("refusal.which-time-zone", { typed: quoted(say, typed) }),
    ...choices
      .slice(0, MOST_CHOICES)
      .map(({ name, zone }) => `- ${plain(name)} · \`${zone}\` · ${timeIn(say, zone, now)}`),
    choices.length > MOST_CHOICES && say("refusal.which-time-zone.more"),
  );
}
