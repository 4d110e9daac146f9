import { IntlMessageFormat } from "intl-messageformat";
import type { Notation } from "../basics/notation.ts";
import { en } from "./en.ts";
import type { Arguments, Catalogue, Key } from "./messages.ts";
import { notationOf } from "./notation.ts";

/** One language. Called with a key it gives that message, and its methods write values as that language does. */
export interface Say {
  <K extends Key>(key: K, ...values: Arguments<K>): string;
  /** The locale as Discord names it. */
  locale: string;
  /** How amounts are typed. */
  notation: Notation;
  count(value: number): string;
  money(dollars: number): string;
  /** Like `money`, with a plus sign before a gain. */
  signedMoney(dollars: number): string;
  /** Joins items as in "A and B". */
  list(items: string[]): string;
}

export function language(locale: string, catalogue: Catalogue): Say {
  const parsed = new Map<Key, IntlMessageFormat>();
  const numbers = new Intl.NumberFormat(locale);
  const cents = new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 10 });
  const lists = new Intl.ListFormat(locale);
  const [beforeSum, afterSum] = catalogue.money.split("{amount}");

  function say(key: Key, values?: unknown): string {
    if (!values) return catalogue[key];
    // Anything that looks like a tag is Discord's markup, so the formatter must ignore it.
    const message = parsed.get(key) ?? new IntlMessageFormat(catalogue[key], locale, undefined, { ignoreTag: true });
    parsed.set(key, message);
    return message.format(values as Record<string, string | number>) as string;
  }
  // A bet writes a dozen numbers, most of them small, and Intl is slow.
  const count = (value: number): string =>
    Number.isInteger(value) && value < 1000 ? String(value) : numbers.format(value);
  const sum = (dollars: number): string => (Number.isInteger(dollars) ? count(dollars) : cents.format(dollars));
  const money = (dollars: number): string =>
    `${dollars < 0 ? "-" : ""}${beforeSum}${sum(Math.abs(dollars))}${afterSum}`;
  return Object.assign(say, {
    locale,
    notation: notationOf(locale, catalogue),
    count,
    money,
    signedMoney: (dollars: number) => `${dollars > 0 ? "+" : ""}${money(dollars)}`,
    list: (items: string[]) => lists.format(items),
  });
}

export const english: Say = language("en-US", en);
