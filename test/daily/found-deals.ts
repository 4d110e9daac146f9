import { onTestFinished, vi } from "vitest";
import { LazyThread } from "../../src/platform/runtime/thread.ts";
import { IS_SLOW } from "../support/slow.ts";

/** What `findDeal` gives with the seeds 1 and 2. */
const FOUND = [
  { secret: "f8c60bbc77926f90519ed796b813ff7f5d43efaa1bc433c561bf3927a1903a48", par: 5 },
  { secret: "2013175a574c4d27411980c3fac1f953e3a6fdd2a7a91b0747846a35bccbbc1a", par: 6 },
];

/** The search for a deal takes seconds, so the quick run is given these in turn. The slow run searches. */
export function useFoundDeals() {
  if (IS_SLOW) return;
  const { ask } = LazyThread.prototype;
  let asked = 0;
  const spy = vi.spyOn(LazyThread.prototype, "ask").mockImplementation(async function (question) {
    return question === "find" ? FOUND[asked++ % FOUND.length] : ask.call(this, question);
  });
  onTestFinished(() => spy.mockRestore());
}
