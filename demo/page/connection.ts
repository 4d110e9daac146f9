import type { Actions, FeedEvent } from "./protocol.ts";
import { locale, word } from "./words.ts";

const RETRY_MS = 1000;
const PERSON_KEY = "pips-person";
const PLACE_KEY = "pips-place";

/** The page's line to the demo, as one person in one place. Session storage gives each tab its own. */
export class Connection {
  #personId = sessionStorage.getItem(PERSON_KEY) ?? "";
  #placeId = sessionStorage.getItem(PLACE_KEY) ?? "";
  #source: EventSource | undefined;
  #retry: number | undefined;

  constructor(
    private readonly onEvent: (event: FeedEvent) => void,
    private readonly onLost: () => void,
  ) {
    // Browsers allow six connections to one address, so tabs in the background give theirs up.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#close() : this.#open()));
    this.#open();
  }

  become(personId: string): void {
    this.#personId = personId;
    sessionStorage.setItem(PERSON_KEY, personId);
    this.#open();
  }

  goTo(placeId: string): void {
    this.#notePlace(placeId);
    this.#open();
  }

  /** Rejects with a message fit to show. */
  async send<Name extends keyof Actions>(
    name: Name,
    request: Actions[Name]["request"],
  ): Promise<Actions[Name]["response"]> {
    const response = await fetch(`/api/${name}?as=${this.#personId}&in=${this.#placeId}&locale=${locale}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
    }).catch(() => {
      throw new Error(word("notRunning"));
    });
    const body = await response.json();
    if (!response.ok) throw new Error(body.error);
    return body;
  }

  #notePlace(placeId: string): void {
    this.#placeId = placeId;
    sessionStorage.setItem(PLACE_KEY, placeId);
  }

  #open(): void {
    this.#close();
    const source = new EventSource(`/events?as=${this.#personId}&in=${this.#placeId}`);
    source.addEventListener("message", ({ data }) => {
      const event: FeedEvent = JSON.parse(data);
      // It is not the place that was asked for if this person is not in that one.
      if (event.type === "snapshot") this.#notePlace(event.placeId);
      this.onEvent(event);
    });
    source.addEventListener("error", () => {
      // Browsers differ on when they give up, so the page retries for itself.
      this.#close();
      this.#retry = setTimeout(() => this.#open(), RETRY_MS);
      this.onLost();
    });
    this.#source = source;
  }

  #close(): void {
    clearTimeout(this.#retry);
    this.#source?.close();
  }
}
