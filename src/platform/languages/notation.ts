// Builds a language's `Notation` from its catalogue's `typed.` lists and its locale's separators.
import { COMMON, foldAmount, type Notation, type WordValues } from "../basics/notation.ts";
import type { Key } from "./messages.ts";

export function notationOf(locale: string, catalogue: Record<Key, string>): Notation {
  const words = (key: Key): string[] => catalogue[key].split(",").map(foldAmount);
  const numbers = wordValues(catalogue["typed.numbers"]);
  // A language's own word comes first: a French billion is not the English one.
  const commonUnits = [...COMMON.units].filter(([word]) => !numbers.has(word));
  return {
    decimalMark: markOf(locale, "decimal"),
    groupMark: markOf(locale, "group"),
    knowsDecimalComma: [locale, new Intl.Locale(locale).language].some((one) => markOf(one, "decimal") === ","),
    all: [...words("typed.all"), ...COMMON.all],
    half: [...words("typed.half"), ...COMMON.half],
    none: [...words("typed.none"), ...words("settings.none"), ...COMMON.none],
    dollars: [...words("typed.dollars"), ...COMMON.dollars],
    percent: [...words("typed.percent"), ...COMMON.percent],
    links: words("typed.links"),
    numbers,
    units: new Map([...commonUnits, ...wordValues(catalogue["typed.units"])]),
  };
}

export function markOf(locale: string, type: "decimal" | "group"): string {
  return new Intl.NumberFormat(locale).formatToParts(1_000_000.5).find((part) => part.type === type)?.value ?? "";
}

/** Reads a list such as "one/a=1, two=2". */
function wordValues(list: string): WordValues {
  const values = new Map<string, number[]>();
  for (const entry of list.split(",")) {
    const [words = "", value] = entry.split("=");
    for (const word of words.split("/").map(foldAmount)) values.set(word, [...(values.get(word) ?? []), Number(value)]);
  }
  return values;
}
