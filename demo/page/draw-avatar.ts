import { element } from "./dom.ts";
import type { Person } from "./protocol.ts";

const TINTS = 4;

/** A person's initial on a colour of their own. The bot's is a die, which the style sheet draws. */
export function drawAvatar(person: Person | "bot"): HTMLElement {
  if (person === "bot") return element("span", { class: "avatar die", "aria-hidden": "true" });
  const tint = Number(person.id.slice(-2)) % TINTS;
  return element("span", { class: `avatar tint-${tint}`, "aria-hidden": "true", "data-initial": person.name[0] });
}
