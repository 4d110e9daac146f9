import type { Actions, FeedEvent } from "./protocol.ts";
import { locale, word } from "./words.ts";

const RETRY_MS = 1000;
const PERSON_KEY = "pips-person";

/** The page's line to the demo, as one person. Session storage gives each tab its own. */
export class Connection {
  #personId = sessionStorage.getItem(PERSON_KEY) ?? "";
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

  /** Rejects with a message fit to show. */
  async send<Name extends keyof Actions>(
    name: Name,
    request: Actions[Name]["request"],
  ): Promise<Actions[Name]["response"]> {
    const response = await fetch(`/api/${name}?as=${this.#personId}&locale=${locale}`, {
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

  #open(): void {
    this.#close();
    const source = new EventSource(`/events?as=${this.#personId}`);
    source.addEventListener("message", ({ data }) => this.onEvent(JSON.parse(data)));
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
