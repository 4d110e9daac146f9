import { button, byId, element } from "./dom.ts";
import type { Place } from "./protocol.ts";
import { word } from "./words.ts";

const signOf = ({ isDirect }: Place): string => (isDirect ? "@" : "#");

/** Such as "#games" or "@Hatter". */
export const titleOf = (place: Place): string => signOf(place) + place.name;

function drawName(place: Place): (Node | string)[] {
  return [element("span", { class: "hash", "aria-hidden": "true" }, signOf(place)), ` ${place.name}`];
}

function drawMark(): HTMLElement {
  return element("span", { class: "ping-mark", role: "img", "aria-label": word("pinged") });
}

/** The list of places, and the heading. On a phone the list drops down from the heading, so it takes no height. */
export function showPlaces(places: Place[], here: Place, onPick: (id: string) => void): void {
  const list = byId("places");
  const drawPlace = (place: Place): HTMLElement => {
    const pick = (): void => {
      if (list.matches(":popover-open")) list.hidePopover();
      onPick(place.id);
    };
    const attributes = { id: `place-${place.id}`, class: "place", "aria-current": place.id === here.id && "true" };
    return button(attributes, pick, ...drawName(place), place.isPinged && drawMark());
  };
  const direct = places.filter(({ isDirect }) => isDirect).map(drawPlace);
  const focusedId = list.querySelector(":focus")?.id;
  list.replaceChildren(
    ...places.filter(({ isDirect }) => !isDirect).map(drawPlace),
    ...(direct.length > 0 ? [element("p", {}, word("direct")), ...direct] : []),
  );
  if (focusedId) document.getElementById(focusedId)?.focus();

  byId("place-name").replaceChildren(...drawName(here));
  byId("open-places").replaceChildren(...(places.some(({ isPinged }) => isPinged) ? [drawMark()] : []));
}
