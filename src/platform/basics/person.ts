export interface Person {
  id: string;
  /** The person's name as last seen in the server. */
  name: string;
}

// The last two are symbols that draw nothing: the blank braille cell and the null notehead.
const VISIBLE = /[^\s\p{Cc}\p{Cf}\p{Cs}\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/u;

export function isVisible(name: string): boolean {
  return VISIBLE.test(name);
}

/** The same rows, under the names in `seen`. Of two names for one person, the later counts. */
export function renamed<Row extends Person>(rows: Row[], seen: Person[]): Row[] {
  const ids = new Set(rows.map(({ id }) => id));
  const names = new Map(seen.filter(({ id }) => ids.has(id)).map(({ id, name }) => [id, name]));
  return rows.map((row) => ({ ...row, name: names.get(row.id) ?? row.name }));
}
