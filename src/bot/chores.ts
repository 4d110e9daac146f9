import { ClaimLost } from "../store/errors.ts";
import type { Log } from "./log.ts";

/** Runs `chore` now and then after each pause, one run at a time. Gives a function that stops it. */
export function repeat(pauseMs: number, chore: () => Promise<void>, log: Log): () => Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void>;
  const run = (): void => {
    running = chore()
      .catch((error: unknown) => {
        // A lost claim is logged once, where it is lost.
        if (!(error instanceof ClaimLost)) log.warn({ error }, "A routine job failed, and will be tried again");
      })
      .then(() => {
        timer = setTimeout(run, pauseMs);
      });
  };
  run();
  return async () => {
    await running;
    clearTimeout(timer);
  };
}
