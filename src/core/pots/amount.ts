import { type AmountOption, Refusal } from "../refusal.ts";
import { foldTyped } from "../typed.ts";
import { MAX_POT, withinLimits } from "./money.ts";

export type Amount =
  /** A plain `0` or `$0`: the only spellings that quit a game. */
  | { kind: "zero" }
  | { kind: "sum"; dollars: number; isSigned: boolean }
  | { kind: "share"; part: bigint; of: bigint }
  | { kind: "all" };

/** An exact decimal: `digits / scale`. */
interface Decimal {
  digits: bigint;
  scale: bigint;
}

const UNITS = new Map<string, bigint>([
  ["", 1n],
  ...["k", "thousand"].map((name): [string, bigint] => [name, 10n ** 3n]),
  ...["m", "mil", "million"].map((name): [string, bigint] => [name, 10n ** 6n]),
  ...["b", "bn", "billion"].map((name): [string, bigint] => [name, 10n ** 9n]),
  ...["t", "trillion"].map((name): [string, bigint] => [name, 10n ** 12n]),
]);

const ALL = /^(all([ _-]?in)?|max(imum)?|everything)$/;
const SHARE = /^(?<sign>[-+]?) ?(?<whole>\d*)(?:(?:\.|,(?!\d{3}))(?<fraction>\d+))? ?%$/;
const SUM = /^(?<lead>[-+$ ]*)(?<number>[\d.](?:[\d.,'’_ ]*[\d.])?) ?(?<unit>[a-z]*?) ?(?:\$|dollars?|bucks?)?$/;
const LEAD = /^(?:[-+]?\$?|\$[-+])$/;

/** The spellings of a number that have one reading, each as its whole part and its fraction. */
const NUMBERS = [
  /^(?=\.?\d)(\d*)(?:\.(\d*))?$/,
  /^([1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+|(?:['’]\d{3})+|(?:_\d{3})+))(?:\.(\d*))?$/,
  /^([1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?$/,
  /^([1-9]\d{0,2}(?:[. ]\d{3})+)(?:,(\d{1,2}))?$/,
];

function parseAmount(typed: string, option: AmountOption): Amount {
  const text = foldTyped(typed).toLowerCase();
  if (ALL.test(text)) return { kind: "all" };
  if (text === "half") return { kind: "share", part: 1n, of: 2n };
  if (/^(\$ ?0|0 ?\$|0)$/.test(text)) return { kind: "zero" };

  const share = /\d/.test(text) && SHARE.exec(text)?.groups;
  if (share) {
    const { digits, scale } = decimal(share.whole, share.fraction);
    return { kind: "share", part: share.sign === "-" ? -digits : digits, of: scale * 100n };
  }

  const { lead = "", number = "", unit = "" } = SUM.exec(text)?.groups ?? {};
  const multiplier = UNITS.get(unit);
  if (!number || !multiplier || !LEAD.test(lead.replaceAll(" ", ""))) {
    throw new Refusal({ kind: "not-an-amount", typed, option });
  }
  const { digits, scale } = readNumber(number, multiplier, typed, option);
  if ((digits * multiplier) % scale !== 0n) throw new Refusal({ kind: "not-whole", typed, option });
  const dollars = (digits * multiplier) / scale;
  return { kind: "sum", dollars: Number(lead.includes("-") ? -dollars : dollars), isSigned: /[-+]/.test(lead) };
}

function readNumber(number: string, multiplier: bigint, typed: string, option: AmountOption): Decimal {
  const [, before, after] = (isAmbiguous(number, multiplier > 1n) && /^(\d+)[.,](\d+)$/.exec(number)) || [];
  if (before && after) {
    const readings: [number, number] = [
      reading(decimal(before, after), multiplier),
      reading(decimal(before + after), multiplier),
    ];
    throw new Refusal({ kind: "ambiguous-amount", typed, option, readings });
  }
  const match = NUMBERS.map((pattern) => pattern.exec(number)).find(Boolean);
  if (!match) throw new Refusal({ kind: "not-an-amount", typed, option });
  return decimal(match[1]?.replace(/\D/g, ""), match[2]);
}

/** A lone separator that marks decimals in one country and thousands in another. */
function isAmbiguous(number: string, hasUnit: boolean): boolean {
  if (hasUnit) return /^\d+,\d+$/.test(number);
  return /^[1-9]\d{0,2}\.\d{3}$/.test(number) || /^\d+,\d{1,2}$/.test(number);
}

function decimal(whole = "", fraction = ""): Decimal {
  return { digits: BigInt(whole + fraction), scale: 10n ** BigInt(fraction.length) };
}

function reading({ digits, scale }: Decimal, multiplier: bigint): number {
  return Number(digits * multiplier) / Number(scale);
}

/** The bet that `typed` comes to, in or out of range: `Game` judges that. */
export function parseBet(typed: string, pot: number, most: number): number {
  const amount = parseAmount(typed, { name: "bet", pot, most });
  if (amount.kind === "zero") return 0;
  if (amount.kind === "all") return most;
  if ((amount.kind === "sum" ? amount.dollars : Number(amount.part)) === 0) {
    throw new Refusal({ kind: "empty-bet", typed });
  }
  if (amount.kind === "sum") return amount.dollars;
  // Rounding down must not pull a share below 0% or above 100% back into range.
  if (amount.part < 0n) return -1;
  if (amount.part > amount.of) return pot + 1;
  return Math.max(1, Number((BigInt(pot) * amount.part) / amount.of));
}

/** A sum of money that is not a bet: no shares, and 0 is just $0. */
function parseSum(typed: string, option: AmountOption, least = 0): number {
  const amount = parseAmount(typed, option);
  if (amount.kind === "all" || amount.kind === "share") throw new Refusal({ kind: "not-a-sum", typed, option });
  const dollars = amount.kind === "zero" ? 0 : amount.dollars;
  if (dollars < least || dollars > MAX_POT) throw new Refusal({ kind: "sum-out-of-range", typed, option, least });
  return dollars;
}

export function parseStartingPot(typed: string): number {
  return parseSum(typed, { name: "starting-pot" }, 1);
}

/** 0 is no limit, which the settings show as "none". */
export function parseMaxBet(typed: string): number {
  return foldTyped(typed).toLowerCase() === "none" ? 0 : parseSum(typed, { name: "max-bet" });
}

/** A pot as a moderator gives it: its new sum or, with a sign, what to add to it. */
export interface NewPot {
  dollars: number;
  isRelative: boolean;
}

export function parseNewPot(typed: string): NewPot {
  const option = { name: "new-pot" } as const;
  const amount = parseAmount(typed, option);
  const isRelative = amount.kind === "sum" && amount.isSigned;
  return { dollars: isRelative ? amount.dollars : parseSum(typed, option), isRelative };
}

export function potAfter(pot: number, { dollars, isRelative }: NewPot): number {
  const after = isRelative ? pot + dollars : dollars;
  if (after !== withinLimits(after)) throw new Refusal({ kind: "change-out-of-range", pot });
  return after;
}
