// Numbers in digits, words or both: `1.5k`, `2 mil millones`, `quatre-vingt-dix`.

import type { Notation } from "../../../../platform/basics/notation.ts";
import { exact, ONE, readDigits } from "./numerals.ts";

interface Term {
  kind: "digits" | "word" | "unit";
  value: bigint;
}

const PIECES = /[\d.,](?:[\d.,'’_ ]*[\d.])?|\p{L}+|\S/gu;
/** No pot takes this many terms to write, in any language. */
const MOST_TERMS = 40;
const HALF = ONE / 2n;
const TEN = 10n * ONE;
const HUNDRED = 100n * ONE;
const THOUSAND = 1000n * ONE;

/** What `text` could mean: nothing, one number, or two with the smaller first. */
export function readNumber(text: string, notation: Notation): bigint[] {
  return readingsOf(meaningsOf(text.match(PIECES) ?? [], notation));
}

/** Whether `text`, which is no number, lacks only its end: `un millón doscientos`, `1k5`, `treinta y`. */
export function isIncomplete(text: string, notation: Notation): boolean {
  const pieces: string[] = text.match(PIECES) ?? [];
  if (notation.links.includes(pieces.at(-1) ?? ""))
    return readingsOf(meaningsOf(pieces.slice(0, -1), notation)).length > 0;
  const meanings = meaningsOf(pieces, notation);
  return [HUNDRED, THOUSAND].some((value) => readingsOf([...meanings, [{ kind: "unit", value }]]).length > 0);
}

function readingsOf(meanings: Term[][]): bigint[] {
  if (meanings.length === 0 || meanings.length > MOST_TERMS || meanings.some((terms) => terms.length === 0)) return [];
  const readings = [0, -1].map((end) => sumOf(meanings.flatMap((terms) => terms.at(end) ?? [])));
  return [...new Set(readings.filter((reading) => reading !== undefined))];
}

/** For each piece, the terms that it could be. */
function meaningsOf(pieces: string[], notation: Notation): Term[][] {
  const { numbers, units, links } = notation;
  const meanings: Term[][] = [];
  for (let at = 0; at < pieces.length; at++) {
    const pair = `${pieces[at]} ${pieces[at + 1]}`;
    const piece = numbers.has(pair) ? pair : (pieces[at] ?? "");
    // A half is added only after a linking word such as "and": "1 demi-million" is not a million and a half.
    if (numbers.get(piece)?.includes(0.5) && at > 0 && !links.includes(pieces[at - 1] ?? "")) return [];
    if (piece === pair) at++;
    const isLast = at === pieces.length - 1;
    if (links.includes(piece) && at > 0 && !isLast) continue;

    const isUnit = units.has(piece) && (meanings.length > 0 || !numbers.has(piece));
    const values = (isUnit ? units : numbers).get(piece);
    meanings.push(
      values?.map((value) => ({ kind: isUnit ? "unit" : "word", value: exact(...String(value).split(".")) })) ??
        readDigits(piece, !isLast, notation).map((value) => ({ kind: "digits", value })),
    );
  }
  return meanings;
}

/** Small terms add up, and a scale such as "thousand" multiplies all that is smaller before it. */
function sumOf(terms: Term[]): bigint | undefined {
  const [scale] = terms.filter(isScale).sort((one, other) => Number(other.value - one.value));
  if (!scale) return smallSumOf(terms);

  const at = terms.indexOf(scale);
  const [before, after] = [terms.slice(0, at), terms.slice(at + 1)];
  if (before.length === 0 && scale.kind === "unit") return undefined;
  const [times, rest] = [before.length > 0 ? sumOf(before) : ONE, restAfter(scale, after)];
  if (times === undefined || rest === undefined) return undefined;
  // "50 cents" and "cinquante cents" are small change, even in French.
  const isChange = scale.kind === "word" && (before[0]?.kind === "digits" || times % TEN === 0n);
  if (scale.value === HUNDRED && (isChange || times >= HUNDRED)) return undefined;
  return (times * scale.value) / ONE + rest;
}

function isScale({ kind, value }: Term): boolean {
  return kind === "unit" || (kind === "word" && (value === HUNDRED || value >= THOUSAND));
}

/** What the terms after a scale add to it. */
function restAfter(scale: Term, terms: Term[]): bigint | undefined {
  const [first] = terms;
  if (!first) return 0n;
  if (terms.length === 1 && first.kind === "word" && first.value === HALF) return scale.value / 2n;
  // "2 mil 500" is clear, but someone who types 1k5 or 1m200 does not mean to add 5 or 200.
  const isShorthand = terms.length === 1 && first.kind === "digits";
  if (isShorthand && (scale.value !== THOUSAND || first.value < HUNDRED)) return undefined;
  const rest = sumOf(terms);
  if (rest === undefined || rest >= scale.value) return undefined;
  // People leave off the last scale: "un millón doscientos" is usually 1,200,000.
  return scale.value > THOUSAND && rest < THOUSAND ? undefined : rest;
}

/**
 * Each word must be smaller than the gap that the word before leaves: "twenty five" is a number, and "five twenty" is
 * not.
 */
function smallSumOf(terms: Term[]): bigint | undefined {
  const fits = terms.every((term, at) => {
    const last = terms[at - 1];
    return !last || (term.kind === "word" && term.value < roomAfter(last));
  });
  return fits ? terms.reduce((sum, { value }) => sum + value, 0n) : undefined;
}

function roomAfter({ kind, value }: Term): bigint {
  if (value % ONE !== 0n) return 0n;
  if (kind === "digits" || value === 0n || value % TEN !== 0n) return ONE;
  if (value >= HUNDRED) return HUNDRED;
  // French counts on from sixty and eighty in twenties.
  return value === 6n * TEN || value === 8n * TEN ? 2n * TEN : TEN;
}
