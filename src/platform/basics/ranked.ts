/** Best first. Those that `compare` finds equal keep their order and share a place, and the next place is skipped. */
export function withPlaces<Row>(rows: Row[], compare: (one: Row, other: Row) => number): (Row & { place: number })[] {
  let place = 0;
  return rows.toSorted(compare).map((row, at, sorted) => {
    if (at === 0 || compare(sorted[at - 1] as Row, row) !== 0) place = at + 1;
    return { ...row, place };
  });
}
