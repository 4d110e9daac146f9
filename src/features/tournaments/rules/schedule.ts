// The schedule in which everyone meets everyone.

/** The pairs after everyone but the first has moved `turns` places round the ring. Those opposite each other meet. */
export function pairsAfter<Place>([fixed, ...moving]: Place[], turns: number): [Place, Place][] {
  const ring = [fixed, ...moving.slice(turns), ...moving.slice(0, turns)] as Place[];
  return ring.slice(0, ring.length / 2).map((one, at) => [one, ring.at(-1 - at) as Place]);
}

/** A league's rounds: one cycle, or two if more rounds are wanted. With an odd number, each entrant rests once in a cycle. */
export function leagueSchedule(entrants: number, wantedRounds: number | null): [number, number][][] {
  const ring = [...Array(entrants + (entrants % 2)).keys()];
  const cycle = ring.slice(1).map((_, turns) => pairsAfter(ring, turns).filter((pair) => !pair.includes(entrants)));
  return (wantedRounds ?? 0) > cycle.length ? [...cycle, ...cycle] : cycle;
}
