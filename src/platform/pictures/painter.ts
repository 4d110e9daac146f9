import { LazyThread } from "../runtime/thread.ts";
import { within } from "../runtime/within.ts";
import type { Scene } from "./picture.ts";

const MOST_WAITING_EACH = 32;
/**
 * Enough pictures to keep the drawing thread busy while the main thread works. The number is small, as those handed
 * over cannot be reordered.
 */
const MOST_HANDED_OVER = 4;

type Start = () => void;

/**
 * Draws on a thread of its own, which starts with the first picture, so that drawing never holds a bet up.
 * Owners take turns, so one that asks for many pictures delays only its own.
 */
export class Painter {
  readonly #thread = new LazyThread<Scene, Uint8Array>("platform/pictures/worker");
  /** The waiting pictures by owner, with the owner whose turn is next first. */
  readonly #waiting = new Map<string, Set<Start>>();

  constructor(private readonly report: (error: unknown) => void) {}

  /** A picture only adds to the text, so one that fails or would be late is left out. */
  async paint(scene: Scene, owner: string, withinMs: number): Promise<Buffer | undefined> {
    const line = this.#waiting.get(owner) ?? new Set();
    if (withinMs <= 0 || line.size >= MOST_WAITING_EACH) return undefined;
    let start!: Start;
    const drawn = new Promise<Uint8Array>((resolve) => {
      start = () => resolve(this.#thread.ask(scene).finally(() => this.#handOver()));
    });
    this.#waiting.set(owner, line.add(start));
    try {
      this.#handOver();
      return Buffer.from(await within(withinMs, drawn));
    } catch (error) {
      if (line.delete(start) && line.size === 0) this.#waiting.delete(owner);
      this.report(error);
      return undefined;
    }
  }

  close(): Promise<void> {
    for (const line of this.#waiting.values()) line.clear();
    this.#waiting.clear();
    return this.#thread.close();
  }

  #handOver(): void {
    for (const [owner, line] of this.#waiting) {
      if (this.#thread.backlog >= MOST_HANDED_OVER) return;
      const start = line.values().next().value as Start;
      line.delete(start);
      this.#waiting.delete(owner);
      if (line.size > 0) this.#waiting.set(owner, line);
      start();
    }
  }
}
