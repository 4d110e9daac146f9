import { LazyThread } from "../runtime/thread.ts";
import { within } from "../runtime/within.ts";
import type { Scene } from "./picture.ts";

const MOST_WAITING = 64;

/** Draws on a thread of its own, which starts with the first picture, so that drawing never holds a bet up. */
export class Painter {
  readonly #thread = new LazyThread<Scene, Uint8Array>("pictures/worker");

  constructor(private readonly report: (error: unknown) => void) {}

  /** A picture only adds to the text, so one that fails or would be late is left out. */
  async paint(scene: Scene, withinMs: number): Promise<Buffer | undefined> {
    if (this.#thread.backlog >= MOST_WAITING) return undefined;
    try {
      return Buffer.from(await within(withinMs, this.#thread.ask(scene)));
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  close(): Promise<void> {
    return this.#thread.close();
  }
}
