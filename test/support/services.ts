import { onTestFinished } from "vitest";
import { createServices } from "../../src/services/index.ts";
import { Deadline } from "../../src/store/deadline.ts";
import { openDatabase } from "../../src/store/open.ts";
import { Store } from "../../src/store/store.ts";

/** The services on a store of their own, with a clock that the test moves. */
export async function openServices(db) {
  const { database } = await openDatabase(db.address);
  onTestFinished(() => database.close());
  const clock = { time: Date.UTC(2027, 0, 6, 12), now: () => clock.time };
  const store = new Store(database);
  return { ...createServices(store, clock), store, clock };
}

export const actOf = ({ guildId, id, name }) => ({ guildId, user: { id, name }, deadline: new Deadline(), reason: "" });

/** The problem that `work` is refused with, or else what it gave. */
export const settled = (work) => work.catch((error) => error.problem ?? Promise.reject(error));
