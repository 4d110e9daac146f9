import type { Person } from "../basics/person.ts";
import { isVisible } from "../basics/person.ts";
import type { Say } from "../languages/language.ts";

/** One line, with nothing that can break it or turn the text around it backwards. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Cs}]/gu, " ");
}

// Markdown, mentions, `:emoji:`, a link's scheme, and the slash of a bare invite such as discord.gg/x.
const MARKUP = /[\\*_~`<>[\]#@:]|\|(?!\d)|(?<!\d)\||(?<=[a-z])\/|^\s*-|(?<=^\s*\d+)\./gi;

/** Escapes markdown. The result is at most twice as long as the text. */
export function escaped(text: string): string {
  return text.replace(MARKUP, (mark) => `${mark.slice(0, -1)}\\${mark.at(-1)}`);
}

// The blocks that Unicode keeps for right-to-left scripts, less the Arabic digits, which run left to right.
const RIGHT_TO_LEFT = /(?![٠-٩۰-۹])[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const [OWN_DIRECTION, LEFT_TO_RIGHT] = ["\u2068", "\u2066"];

/**
 * Keeps right-to-left text from reordering what is round it, with three invisible characters. The first is for apps
 * that take a line's direction from its first letter, even an isolated one.
 */
export function isolated(text: string, direction: string = OWN_DIRECTION): string {
  return RIGHT_TO_LEFT.test(text) ? `\u200e${direction}${text}\u2069` : text;
}

/** A user's text, to be shown as typed wherever Discord reads markdown. */
export function plain(text: string): string {
  return isolated(escaped(oneLine(text)));
}

/** A name stored by an older release may be blank, and the username was not stored with it. */
export function nameOf({ id = "", name }: { id?: string; name: string }): string {
  return isVisible(name) ? name : `👤${id.slice(-4)}`;
}

export function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** Nothing invisible goes inside the quotes, as a lucky phrase is copied from there to check a roll. */
export function quoted(say: Say, text: string): string {
  return isolated(say("quoted", { text: escaped(oneLine(shortened(text, 100))) }), LEFT_TO_RIGHT);
}

/** Joins the parts that are there, one to a line. */
export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n");
}

/** How long until a time, such as "in 5 minutes". It is rounded up, so that it is never early. */
export function countdown(milliseconds: number): string {
  return `<t:${Math.ceil(milliseconds / 1000)}:R>`;
}

/** The date and time of something past. */
export function dateOf(milliseconds: number): string {
  return `<t:${Math.floor(milliseconds / 1000)}:f>`;
}

/** A date alone, in each reader's own zone. */
export function dayOf(milliseconds: number): string {
  return `<t:${Math.floor(milliseconds / 1000)}:d>`;
}

/** A time to come, which Discord shows in each reader's own zone. */
export function moment(say: Say, milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return say("moment", { relative: countdown(milliseconds), date: `<t:${seconds}:f>` });
}

/** Discord's apps cannot always draw a mention in an embed, so there a person is their name. */
export function person(who: Person): string {
  return plain(nameOf(who));
}

/** For a record that may be of someone who has been forgotten, whose id is then empty. */
export function personOrFormer(say: Say, who: Person | null, named: (who: Person) => string = person): string {
  return who?.id ? named(who) : say("log.former-player");
}

/** For rankings and the log, where two people with one name must be told apart. */
export function mentioned(who: Person): string {
  return `<@${who.id}> (${person(who)})`;
}

const MEDALS = ["🥇 ", "🥈 ", "🥉 "];

/** The medal for a place with a space after it, or "" if the place has no medal. */
export function medalOf(place: number): string {
  return MEDALS[place - 1] ?? "";
}

export function placeText(say: Say, place: number): string {
  return `${medalOf(place)}**${say("place", { place })}**`;
}
