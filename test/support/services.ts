import { onTestFinished } from "vitest";
import { createServices, FEATURES, FORMATS } from "../../src/app/features.ts";
import { runAll } from "../../src/platform/feature.ts";
import { Deadline } from "../../src/platform/store/deadline.ts";
import { openDatabase } from "../../src/platform/store/open.ts";
import { Store } from "../../src/platform/store/store.ts";

/** The services on a store of their own, with a clock that the test moves. */
export async function openServices(db) {
  const { database } = await openDatabase(FORMATS, db.address);
  onTestFinished(() => database.close());
  const clock = { time: Date.UTC(2027, 0, 6, 12), now: () => clock.time };
  const store = new Store(database);
  const services = createServices(store, clock);
  onTestFinished(() => runAll(FEATURES, "stop", services));
  return { ...services, database };
}

/** Stores `[slot, record]` pairs. */
export async function put(store, ...records) {
  for (const [slot, value] of records)
    await store.update([slot], new Deadline(), async (draft) => draft.write(slot, value));
}

/** The next call of `owner[method]` waits for `release`: before it does its work or, with `isAfter`, before it returns. */
export function holdNext(owner, method, { isAfter = false } = {}) {
  const real = owner[method];
  const hold = {};
  const released = new Promise((resolve) => Object.assign(hold, { release: resolve }));
  hold.reached = new Promise((reach) => {
    owner[method] = async (...values) => {
      owner[method] = real;
      const result = isAfter && (await real.apply(owner, values));
      reach();
      await released;
      return isAfter ? result : real.apply(owner, values);
    };
  });
  return hold;
}

export const actOf = ({ guildId, id, name }) => ({ guildId, user: { id, name }, deadline: new Deadline(), reason: "" });

/** The problem that `work` is refused with, or else what it gave. */
export const settled = (work) => work.catch((error) => error.problem ?? Promise.reject(error));
