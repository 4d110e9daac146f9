import type { Person } from "../core/person.ts";
import type { Say } from "../languages/language.ts";

/** One line, with nothing that can break it or turn the text around it backwards. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Cs}]/gu, " ");
}

// Markdown, mentions, `:emoji:`, a link's scheme, and the slash of a bare invite such as discord.gg/x.
const MARKUP = /[\\*_~`<>[\]#@:]|\|(?!\d)|(?<!\d)\||(?<=[a-z])\/|^\s*-|(?<=^\s*\d+)\./gi;

/** A user's text, to be shown as typed wherever Discord reads markdown. At most twice as long. */
export function plain(text: string): string {
  return oneLine(text).replace(MARKUP, (mark) => `${mark.slice(0, -1)}\\${mark.at(-1)}`);
}

export function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

export function quoted(say: Say, text: string): string {
  return say("quoted", { text: plain(shortened(text, 100)) });
}

/** Joins the parts that are there, one to a line. */
export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n");
}

/** A time to come, which Discord shows in each reader's own zone. */
export function moment(say: Say, milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return say("moment", { relative: `<t:${seconds}:R>`, date: `<t:${seconds}:f>` });
}

/** Discord's apps cannot always draw a mention in an embed, so the name stands beside it. */
export function person({ id, name }: Person): string {
  return `<@${id}> (${plain(name)})`;
}

const MEDALS = ["🥇 ", "🥈 ", "🥉 "];

export function placeText(say: Say, place: number): string {
  return `${MEDALS[place - 1] ?? ""}**#${say.count(place)}**`;
}
