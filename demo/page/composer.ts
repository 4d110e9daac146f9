import { parseLine, readLine } from "./command-line.ts";
import { byId, element } from "./dom.ts";
import type { Actions, Choice, Command, Person } from "./protocol.ts";
import { SuggestionList } from "./suggestion-list.ts";
import { suggest, type Typing } from "./suggestions.ts";
import { word } from "./words.ts";

const AUTOCOMPLETE_AFTER_MS = 80;

interface Outlet {
  run(request: Actions["command"]["request"]): Promise<void>;
  autocomplete(request: Actions["autocomplete"]["request"]): Promise<Choice[]>;
}

/** The message box. A command is one line of plain text, so it can be typed, pasted or picked piece by piece. */
export class Composer {
  readonly #input = byId<HTMLTextAreaElement>("line");
  readonly #list = new SuggestionList(this.#input, (line) => this.#write(line));
  #commands: Command[] = [];
  #people: Person[] = [];
  /** Why this person has no commands here, if that is so. */
  #whyNone = "";
  #lastSent = "";
  /** Counts changes to what is offered, so that a late answer from the bot is dropped. */
  #revision = 0;

  constructor(private readonly outlet: Outlet) {
    const input = this.#input;
    input.addEventListener("input", () => {
      // Discord's options hold one line, so a pasted column arrives with spaces.
      const { value, selectionStart } = input;
      this.#write(value.replaceAll("\n", " "), selectionStart);
    });
    input.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.#handleKey(event)) event.preventDefault();
    });
    input.addEventListener("keyup", ({ key }) => /^(ArrowLeft|ArrowRight|Home|End)$/.test(key) && this.#suggest());
    input.addEventListener("click", () => this.#suggest());
    input.addEventListener("blur", () => this.#closeList());
    byId("composer").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#send();
    });
    byId("slash").addEventListener("click", () => this.#write(input.value.startsWith("/") ? input.value : "/"));
    document.addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.target === input || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#write(input.value || "/");
    });
  }

  setCommands(commands: Command[], people: Person[], whyNone: string): void {
    this.#whyNone = whyNone;
    this.#commands = commands;
    this.#people = people;
    this.#showError("");
    this.#paint();
    if (document.activeElement === this.#input) this.#suggest();
  }

  focus(): void {
    this.#input.focus();
  }

  /** Starts a command, ready for its first required option. */
  begin(path: string): void {
    const first = this.#commands.find((command) => command.path === path)?.options.find(({ required }) => required);
    this.#write(`/${path} ${first ? `${first.name}:` : ""}`);
  }

  /** Returns whether the key was used up. */
  #handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const picked = this.#list.active?.line;
    switch (key) {
      case "Enter":
        if (picked) this.#write(picked);
        else void this.#send();
        return true;
      case "Tab": {
        const next = shiftKey ? undefined : (picked ?? this.#list.offer?.next);
        if (next) this.#write(next);
        return next !== undefined;
      }
      case "ArrowUp":
        if (this.#input.value) return this.#list.move(-1);
        this.#write(this.#lastSent);
        return true;
      case "ArrowDown":
        if (!this.#list.offer) this.#suggest();
        return this.#list.move(1);
      case "Escape":
        this.#closeList();
        return true;
      default:
        return false;
    }
  }

  #write(text: string, caret = text.length): void {
    // Assigning an unchanged value would break undo, and a phone keyboard's word in progress.
    if (this.#input.value !== text) {
      this.#input.value = text;
      this.#input.setSelectionRange(caret, caret);
    }
    this.focus();
    this.#showError("");
    this.#paint();
    this.#suggest();
  }

  /** Draws the pills behind the text. The copy also gives the box its height. */
  #paint(): void {
    const text = this.#input.value;
    const pieces: (Node | string)[] = [];
    let at = 0;
    for (const { start, end } of parseLine(text, this.#commands)?.slots ?? []) {
      const filled = text.slice(start, end).trimEnd();
      pieces.push(text.slice(at, start), element("mark", {}, filled));
      at = start + filled.length;
    }
    byId("line-copy").replaceChildren(...pieces, `${text.slice(at)}\u200b`);
  }

  #suggest(): void {
    const revision = ++this.#revision;
    const { value: text, selectionStart: caret } = this.#input;
    if (this.#whyNone) {
      this.#list.show(
        text ? { title: word("commands"), detail: this.#whyNone, items: [], preselect: false } : undefined,
      );
      return;
    }
    const typing: Typing = { text, caret, commands: this.#commands, people: this.#people };
    const offer = suggest(typing);
    this.#list.show(offer);
    const { query } = offer;
    if (!query) return;
    setTimeout(async () => {
      if (revision !== this.#revision) return;
      const choices = await this.outlet.autocomplete(query).catch(() => []);
      if (revision === this.#revision) this.#list.show(suggest(typing, choices), true);
    }, AUTOCOMPLETE_AFTER_MS);
  }

  #closeList(): void {
    this.#revision += 1;
    this.#list.show(undefined);
  }

  async #send(): Promise<void> {
    const text = this.#input.value;
    if (!text.trim()) return;
    if (this.#whyNone) return this.#write(text);
    try {
      const request = readLine(text, this.#commands, this.#people);
      this.#lastSent = text;
      this.#write("");
      await this.outlet.run(request);
    } catch (error) {
      if (!this.#input.value) this.#write(text);
      this.#closeList();
      this.#showError((error as Error).message);
    }
  }

  #showError(message: string): void {
    byId("line-error").textContent = message;
    this.#input.ariaInvalid = String(message !== "");
  }
}
