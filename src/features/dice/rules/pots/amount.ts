import { foldAmount, type Notation } from "../../../../platform/basics/notation.ts";
import { MAX_POT, withinLimits } from "../../../servers/rules/index.ts";
import type { AmountOption } from "../refusal.ts";
import { DiceRefusal } from "../refusal.ts";
import { isIncomplete, readNumber } from "./number-words.ts";
import { exact, ONE, toNumber } from "./numerals.ts";

export type Amount =
  /** A plain `0` or `$0`: the only spellings that quit a game. */
  | { kind: "zero" }
  | { kind: "sum"; dollars: number; isSigned: boolean }
  | { kind: "share"; part: bigint; of: bigint }
  | { kind: "all" };

const SHARE = /^(?<sign>[-+]?) ?(?<whole>\d*)(?:(?<mark>\.|,(?!\d{3}))(?<fraction>\d+))?$/;
const LEAD = /^(?:[-+]?\$?|\$[-+])$/;

function parseAmount(typed: string, option: AmountOption, notation: Notation): Amount {
  // Every button sends plain digits, and most people type them.
  if (/^[1-9]\d*$/.test(typed)) return { kind: "sum", dollars: Number(typed), isSigned: false };

  const text = foldAmount(typed);
  if (notation.all.includes(text)) return { kind: "all" };
  if (notation.half.includes(text)) return { kind: "share", part: 1n, of: 2n };
  if (/^(\$ ?0|0 ?\$|0)$/.test(text)) return { kind: "zero" };

  const percent = withoutEnding(text, notation.percent);
  const part = percent === text ? undefined : readPercent(percent, notation);
  if (part !== undefined) return { kind: "share", part, of: 100n * ONE };

  const { lead, number } = splitSum(text, notation);
  if (!LEAD.test(lead)) throw new DiceRefusal({ kind: "not-an-amount", typed, option });
  const [value, other] = readNumber(number, notation);
  if (value === undefined) {
    throw new DiceRefusal({
      kind: isIncomplete(number, notation) ? "incomplete-amount" : "not-an-amount",
      typed,
      option,
    });
  }
  if (other !== undefined) {
    throw new DiceRefusal({ kind: "ambiguous-amount", typed, option, readings: [toNumber(value), toNumber(other)] });
  }
  if (value % ONE !== 0n) throw new DiceRefusal({ kind: "not-whole", typed, option });
  return { kind: "sum", dollars: toNumber(lead.includes("-") ? -value : value), isSigned: /[-+]/.test(lead) };
}

/** Takes off the longest of `endings` that `text` has. */
function withoutEnding(text: string, endings: string[]): string {
  const longest = Math.max(0, ...endings.filter((ending) => text.endsWith(ending)).map(({ length }) => length));
  return text.slice(0, text.length - longest).trim();
}

function readPercent(text: string, notation: Notation): bigint | undefined {
  if (!/\d/.test(text)) return readNumber(text, notation)[0];
  const share = SHARE.exec(text)?.groups;
  if (!share || (share.mark === notation.groupMark && share.fraction?.length === 3)) return undefined;
  return exact(share.whole, share.fraction) * (share.sign === "-" ? -1n : 1n);
}

/** The signs that lead a sum, and its number without the name of the money. */
function splitSum(text: string, { dollars }: Notation): { lead: string; number: string } {
  const symbol = dollars.find((name) => name.endsWith("$") && text.includes(name));
  const plain = symbol ? text.replace(symbol, "$") : text;
  const [lead = ""] = /^[-+$ ]*/.exec(plain) ?? [];
  return { lead: lead.replaceAll(" ", ""), number: withoutEnding(plain.slice(lead.length), ["$", ...dollars]) };
}

/** The bet that `typed` comes to. It may be out of range, which `Game` checks. */
export function parseBet(typed: string, pot: number, most: number, notation: Notation): number {
  const amount = parseAmount(typed, { name: "bet", pot, most }, notation);
  if (amount.kind === "zero") return 0;
  if (amount.kind === "all") return most;
  if ((amount.kind === "sum" ? amount.dollars : Number(amount.part)) === 0) {
    throw new DiceRefusal({ kind: "empty-bet", typed });
  }
  if (amount.kind === "sum") return amount.dollars;
  // Rounding down must not pull a share below 0% or above 100% back into range.
  if (amount.part < 0n) return -1;
  if (amount.part > amount.of) return pot + 1;
  return Math.max(1, Number((BigInt(pot) * amount.part) / amount.of));
}

/** A sum of money that is not a bet: no shares, and 0 is just $0. */
function parseSum(typed: string, option: AmountOption, notation: Notation, least = 0): number {
  const amount = parseAmount(typed, option, notation);
  if (amount.kind === "all" || amount.kind === "share") throw new DiceRefusal({ kind: "not-a-sum", typed, option });
  const dollars = amount.kind === "zero" ? 0 : amount.dollars;
  if (dollars < least || dollars > MAX_POT) throw new DiceRefusal({ kind: "sum-out-of-range", typed, option, least });
  return dollars;
}

export function parseStartingPot(typed: string, notation: Notation): number {
  return parseSum(typed, { name: "starting-pot" }, notation, 1);
}

/** 0 is no limit, which the settings show as "none". */
export function parseMaxBet(typed: string, notation: Notation): number {
  return notation.none.includes(foldAmount(typed)) ? 0 : parseSum(typed, { name: "max-bet" }, notation);
}

/** A pot as a moderator gives it: its new sum or, with a sign, what to add to it. */
export interface NewPot {
  dollars: number;
  isRelative: boolean;
}

export function parseNewPot(typed: string, notation: Notation): NewPot {
  const option = { name: "new-pot" } as const;
  const amount = parseAmount(typed, option, notation);
  const isRelative = amount.kind === "sum" && amount.isSigned;
  return { dollars: isRelative ? amount.dollars : parseSum(typed, option, notation), isRelative };
}

export function potAfter(pot: number, { dollars, isRelative }: NewPot): number {
  const after = isRelative ? pot + dollars : dollars;
  if (after !== withinLimits(after)) throw new DiceRefusal({ kind: "change-out-of-range", pot });
  return after;
}
