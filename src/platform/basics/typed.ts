/**
 * Folds what keyboards and pasting vary: full-width forms, kinds of space and dash, and invisible marks.
 * Superscripts and fractions stay as they are, or `10²` would read as 102.
 */
export function foldTyped(typed: string): string {
  return typed
    .replace(/\P{No}+/gu, (run) => run.normalize("NFKC"))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\p{Dash}/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
}
