import { button, byId, element } from "./dom.ts";
import type { Person } from "./protocol.ts";
import { LOCALES, locale, setLocale, type Word, word } from "./words.ts";

const picker = byId<HTMLSelectElement>("language");
const storageKey = ({ id }: Person): string => `pips-locale-${id}`;

/** What the text has in [brackets] is drawn by `draw`. */
function fill(id: string, key: Word, draw: (inside: string) => Node): void {
  const pieces = word(key).split(/\[(.+?)\]/);
  byId(id).replaceChildren(...pieces.map((piece, at) => (at % 2 ? draw(piece) : piece)));
}

/** Puts the page's frame in the language that this person picked. `onPick` is called when they pick another. */
export function showLanguage(viewer: Person, onPick: () => void, compose: (path: string) => void): void {
  setLocale(localStorage.getItem(storageKey(viewer)));
  if (picker.length === 0) {
    picker.append(
      ...Object.entries(LOCALES).map(([value, { name }]) => element("option", { value, lang: value }, name)),
    );
  }
  picker.value = locale;
  picker.onchange = () => {
    localStorage.setItem(storageKey(viewer), picker.value);
    onPick();
  };

  document.documentElement.lang = locale;
  for (const node of document.querySelectorAll<HTMLElement>("[data-word]"))
    node.textContent = word(node.dataset.word as Word);
  for (const node of document.querySelectorAll<HTMLElement>("[data-label]"))
    node.ariaLabel = word(node.dataset.label as Word);
  fill("first-steps", "firstSteps", (path) => button({ class: "mention" }, () => compose(path), `/${path}`));
  fill("keys", "keys", (key) => element("kbd", {}, key));
}
