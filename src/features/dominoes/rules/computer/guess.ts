import { type Random, shuffled } from "../../../../platform/basics/random.ts";
import { dominoesIn } from "../match/layout.ts";
import type { SeatView } from "../match/seat-view.ts";
import { dominoOf, has, setOf, TILES, type Tile, type TileSet } from "../match/tile.ts";

export interface Guess {
  hands: TileSet[];
  boneyard: Tile[];
}

const TRIES = 20;

/** The seat's own tiles, and nothing for the others. */
export function knownHands(view: SeatView): TileSet[] {
  return view.held.map((_, seat) => (seat === view.seat ? setOf(view.tiles) : 0));
}

/** Returns a function that guesses deals which fit what this seat has seen, including the others' draws and passes. */
export function guesser(view: SeatView, random: Random): () => Guess {
  const laid = dominoesIn(view.layout);
  const unseen = TILES.filter(
    (tile) => !view.tiles.includes(tile) && !laid.some((one) => one.compareTo(dominoOf(tile)) === 0),
  );
  const choicesFor = (cannotBe: TileSet): number => unseen.filter((tile) => !has(cannotBe, tile)).length;
  // The places with the fewest choices are filled first, so that a dead end is rare.
  const places = view.ruledOut
    .flatMap((known, seat) => (seat === view.seat ? [] : known.map((cannotBe) => ({ seat, cannotBe }))))
    .sort((one, other) => choicesFor(one.cannotBe) - choicesFor(other.cannotBe));

  const attempt = (mustFit: boolean): Guess | undefined => {
    const boneyard = shuffled(unseen, random);
    const hands = knownHands(view);
    for (const { seat, cannotBe } of places) {
      const at = boneyard.findIndex((tile) => !has(cannotBe, tile));
      if (at < 0 && mustFit) return undefined;
      hands[seat] = (hands[seat] ?? 0) | setOf(boneyard.splice(at, 1));
    }
    // The tiles that were skipped above are now at the front, so shuffle again or they would be drawn first.
    return { hands, boneyard: shuffled(boneyard, random) };
  };
  return () => {
    for (let tries = 0; tries < TRIES; tries++) {
      const guess = attempt(true);
      if (guess) return guess;
    }
    return attempt(false) as Guess;
  };
}
