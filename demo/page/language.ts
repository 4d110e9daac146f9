import { button, byId, element } from "./dom.ts";
import { titleOf } from "./places.ts";
import type { Person, Place, Snapshot } from "./protocol.ts";
import { locale, setLocale, type Word, word } from "./words.ts";

const picker = byId<HTMLSelectElement>("language");
const storageKey = ({ id }: Person): string => `pips-locale-${id}`;

/** What the text has in [brackets] is drawn by `draw`. */
function fill(id: string, text: string, draw: (inside: string) => Node): void {
  const pieces = text.split(/\[(.+?)\]/);
  byId(id).replaceChildren(...pieces.map((piece, at) => (at % 2 ? draw(piece) : piece)));
}

/** Such as "Español (España)". */
function nameOf(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language", languageDisplay: "standard" }).of(code) ?? code;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(code));
}

/** Puts the page's frame in the language that this person picked. `onPick` is called when they pick another. */
export function showLanguage(
  { viewer, locales, isGuest }: Snapshot,
  here: Place,
  onPick: () => void,
  compose: (path: string) => void,
): void {
  const picked = localStorage.getItem(storageKey(viewer));
  setLocale(locales.find((code) => code === picked) ?? "en-US");
  picker.replaceChildren(...locales.map((value) => element("option", { value, lang: value }, nameOf(value))));
  picker.value = locale;
  picker.onchange = () => {
    localStorage.setItem(storageKey(viewer), picker.value);
    onPick();
  };

  document.documentElement.lang = locale;
  const names = { place: titleOf(here), name: here.name };
  for (const node of document.querySelectorAll<HTMLElement>("[data-word]"))
    node.textContent = word(node.dataset.word as Word, names);
  for (const node of document.querySelectorAll<HTMLElement>("[data-label]"))
    node.ariaLabel = word(node.dataset.label as Word, names);
  byId("welcome-title").textContent = word(here.isDirect ? "directWelcome" : "welcome", names);
  const steps = word(isGuest ? "guestSteps" : here.isDirect ? "directSteps" : "firstSteps", names);
  fill("first-steps", steps, (path) => button({ class: "mention" }, () => compose(path), `/${path}`));
  fill("keys", word("keys"), (key) => element("kbd", {}, key));
}
