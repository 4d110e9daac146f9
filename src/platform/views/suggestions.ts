import { foldTyped } from "../basics/typed.ts";

/** One line of an option's autocomplete. */
export interface Suggestion<Value = string> {
  name: string;
  value: Value;
}

export const LONGEST_SUGGESTION = 100;
export const MOST_SUGGESTIONS = 25;

/** The suggestions that match what was typed: by their value, which picking one sends, or by words in their label. */
export function fitting(typed: string | undefined, suggestions: Suggestion[]): Suggestion[] {
  const folded = (text: string): string => foldTyped(text).toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  const words = folded(typed ?? "").split(" ");
  return suggestions.filter(({ name, value }) => value === typed || words.every((word) => folded(name).includes(word)));
}
