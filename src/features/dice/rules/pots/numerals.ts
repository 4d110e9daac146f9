// Numbers in digits, whose points and commas mean different things in different countries.
import type { Notation } from "../../../../platform/basics/notation.ts";

const PLACES = 20;

/** Numbers are read exactly, as fixed-point bigints. This is the value of 1. */
export const ONE = 10n ** BigInt(PLACES);

/** The spellings of a number that have one reading, each as its whole part and its fraction. */
const SPELLINGS = [
  /^(?=\.?\d)(\d*)(?:\.(\d*))?$/,
  /^([1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+|(?:['’]\d{3})+|(?:_\d{3})+))(?:\.(\d*))?$/,
  /^([1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?$/,
  /^([1-9]\d{0,2}(?:[. ]\d{3})+)(?:,(\d{1,2}))?$/,
];

export function exact(whole = "", fraction = ""): bigint {
  // If digits are cut off, the last kept digit becomes 1, so that a tiny fraction does not pass for a whole number.
  const kept = /[1-9]/.test(fraction.slice(PLACES)) ? `${fraction.slice(0, PLACES - 1)}1` : fraction.slice(0, PLACES);
  return BigInt(whole + kept.padEnd(PLACES, "0"));
}

export function toNumber(value: bigint): number {
  return Number(`${value}e-${PLACES}`);
}

/** What `text` could mean: nothing, one number, or two with the smaller first. */
export function readDigits(text: string, hasUnit: boolean, notation: Notation): bigint[] {
  const [, before = "", mark, after = ""] = /^(\d*)([.,])(\d+)$/.exec(text) ?? [];
  if (!mark) {
    const match = SPELLINGS.map((pattern) => pattern.exec(text)).find(Boolean);
    return match ? [exact(match[1]?.replace(/\D/g, ""), match[2])] : [];
  }

  const [decimal, grouped] = [exact(before, after), exact(before + after)];
  const looksGrouped = /^[1-9]\d{0,2}.\d{3}$/.test(text);
  if (looksGrouped && !hasUnit) return mark === "," || mark === notation.groupMark ? [grouped] : [decimal, grouped];
  if (mark === "," && notation.decimalMark !== ",") {
    return before && (hasUnit || after.length < 3) ? [decimal, grouped] : [];
  }
  // The mark may be separating thousands, as in 1.500k, or in 1000.000 with one mark left out.
  const mayBeGrouped = hasUnit ? looksGrouped : /^[1-9]/.test(before) && after.length >= 3;
  return mayBeGrouped && notation.knowsDecimalComma ? [decimal, grouped] : [decimal];
}
