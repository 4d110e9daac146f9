import { withAsciiDigits } from "./digits.ts";
import { foldTyped } from "./typed.ts";

/** Each number word with its value. A word with two values is ambiguous. */
export type WordValues = ReadonlyMap<string, number[]>;

/** How one language writes amounts. Every word is as `foldAmount` leaves it. */
export interface Notation {
  decimalMark: string;
  groupMark: string;
  /** Whether the language uses a decimal comma in any country. Spanish does, though not in Mexico. */
  knowsDecimalComma: boolean;
  all: string[];
  half: string[];
  none: string[];
  dollars: string[];
  percent: string[];
  /** What joins the words of a number, such as "and". */
  links: string[];
  numbers: WordValues;
  /** Suffixes that multiply a number and mean nothing alone, such as "k". */
  units: WordValues;
}

/** The spellings that every language takes besides its own. */
export const COMMON: Notation = {
  decimalMark: ".",
  groupMark: ",",
  knowsDecimalComma: false,
  all: ["all", "all in", "allin", "max", "maximum", "everything"],
  half: ["half"],
  none: ["none"],
  dollars: ["dollar", "dollars", "buck", "bucks"],
  percent: ["%"],
  links: [],
  numbers: new Map(),
  units: new Map(
    Object.entries({
      k: [1e3],
      thousand: [1e3],
      m: [1e6],
      million: [1e6],
      b: [1e9],
      bn: [1e9],
      billion: [1e9],
      t: [1e12],
      trillion: [1e12],
    }),
  ),
};

const ARABIC_MARKS: Record<string, string> = { "٫": ".", "٬": "'", "،": ",", "٪": "%" };

/** Folds away letter case, accents, the script of the digits, and the punctuation that follows a word. */
export function foldAmount(typed: string): string {
  return withAsciiDigits(foldTyped(typed))
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[٫٬،٪]/g, (mark) => ARABIC_MARKS[mark] ?? mark)
    .replace(/(?<=\p{L})(?:[-_](?=\p{L})|[.,](?: |$))/gu, " ")
    .trim();
}
