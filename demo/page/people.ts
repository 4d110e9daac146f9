import { byId, element } from "./dom.ts";
import { drawAvatar } from "./draw-avatar.ts";
import type { Person } from "./protocol.ts";

/** The "Playing as" switch. It is drawn once, so that it keeps the focus while the arrow keys move through it. */
export function showPeople(people: Person[], viewer: Person, onSwitch: (id: string) => void): void {
  const list = byId("people");
  if (list.childElementCount > 0) return;
  for (const person of people.filter(({ role }) => role !== "bot")) {
    const radio = element("input", { type: "radio", name: "person", checked: person.id === viewer.id });
    radio.addEventListener("change", () => onSwitch(person.id));
    const name = element(
      "span",
      {},
      element("b", {}, person.name),
      " ",
      element("small", { "data-word": person.role }),
    );
    list.append(element("label", { class: "person" }, radio, drawAvatar(person), name));
  }
  // After the rest of the page is drawn, since the words for the roles change the widths.
  requestAnimationFrame(() => list.querySelector(":checked")?.scrollIntoView({ block: "nearest", inline: "center" }));
}
