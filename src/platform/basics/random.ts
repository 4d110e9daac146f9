/** Gives a uniform whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

/** The same numbers for the same seed (xorshift). For playouts and tests, never for a deal or a roll. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  const random: Random = (below) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * below);
  };
  // Discard the first few numbers, which are alike for neighbouring seeds.
  for (let warm = 0; warm < 4; warm++) random(1);
  return random;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result: Item[] = [];
  for (const item of items) {
    const place = random(result.length + 1);
    result.push(result[place] as Item);
    result[place] = item;
  }
  return result;
}
