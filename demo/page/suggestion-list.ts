import { byId, element } from "./dom.ts";
import type { Offer, Suggestion } from "./suggestions.ts";

/** The panel above the message box. The focus stays in the box, which points at the active item. */
export class SuggestionList {
  readonly #panel = byId("suggestions");
  readonly #list = byId("suggestion-list");
  #offer: Offer | undefined;
  #activeIndex = -1;

  constructor(
    private readonly input: HTMLElement,
    private readonly onPick: (line: string) => void,
  ) {
    this.#panel.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get offer(): Offer | undefined {
    return this.#offer;
  }

  get active(): Suggestion | undefined {
    return this.#offer?.items[this.#activeIndex];
  }

  /** With `keepActive`, an item that the arrow keys chose stays chosen if it is still on offer. */
  show(offer: Offer | undefined, keepActive = false): void {
    const items = offer?.items ?? [];
    const kept = keepActive ? items.findIndex(({ line }) => line === this.active?.line) : -1;
    this.#offer = offer;
    this.#panel.hidden = !offer?.title;
    this.#list.hidden = items.length === 0;
    this.input.ariaExpanded = String(items.length > 0);
    byId("suggestion-hint").replaceChildren(element("b", {}, offer?.title), " ", offer?.detail ?? "");
    this.#list.replaceChildren(...items.map((item, at) => this.#draw(item, at)));
    this.#activate(kept < 0 && offer?.preselect ? 0 : kept);
  }

  /** Returns false when there is nothing to move through. */
  move(step: 1 | -1): boolean {
    const count = this.#offer?.items.length ?? 0;
    if (count === 0) return false;
    const from = this.#activeIndex < 0 && step < 0 ? 0 : this.#activeIndex;
    this.#activate((from + step + count) % count);
    return true;
  }

  #activate(index: number): void {
    this.#activeIndex = index;
    const nodes = [...this.#list.children];
    for (const [at, node] of nodes.entries()) node.ariaSelected = String(at === index);
    const active = nodes[index];
    if (active) this.input.setAttribute("aria-activedescendant", active.id);
    else this.input.removeAttribute("aria-activedescendant");
    active?.scrollIntoView({ block: "nearest" });
  }

  #draw({ label, tags, detail, line }: Suggestion, at: number): HTMLElement {
    const node = element(
      "div",
      { role: "option", id: `suggestion-${at}` },
      element("b", {}, label),
      ...tags.map((tag) => element("span", { class: "tag" }, tag)),
      detail && element("small", {}, detail),
    );
    node.addEventListener("click", () => this.onPick(line));
    return node;
  }
}
