// The daily backup is made in a thread that then ends. Replaying every match grows a heap that V8 is slow to give back.

import { createReadStream } from "node:fs";
import { answerQuestions, Thread } from "../runtime/thread.ts";
import type { DatabaseAddress } from "../store/database.ts";
import type { Formats } from "../store/migration.ts";
import { backUp } from "./backup.ts";
import { readBackup } from "./file.ts";
import type { Counts } from "./tally.ts";

const LOOK_FOR_STOP_EVERY_MS = 50;

interface Order {
  address: DatabaseAddress;
  databaseId: string;
  file: string;
}

/** A signal cannot cross to a thread, so its place is taken by a shared byte, which is set to stop the work. */
type Question = Order & { stop: Uint8Array };

/** `worker` is a `Thread`'s module, which calls `answerBackupOrders`. */
export async function backUpInThread(worker: string, order: Order, signal: AbortSignal): Promise<Counts> {
  signal.throwIfAborted();
  const stop = new Uint8Array(new SharedArrayBuffer(1));
  const setStop = (): number => Atomics.store(stop, 0, 1);
  const thread = new Thread<Question, Counts>(worker);
  signal.addEventListener("abort", setStop);
  try {
    return await thread.ask({ ...order, stop });
  } finally {
    signal.removeEventListener("abort", setStop);
    await thread.close();
  }
}

/** The worker's side. */
export function answerBackupOrders(formats: Formats): void {
  answerQuestions<Question, Counts>(({ stop, ...order }) => {
    const stopper = new AbortController();
    const look = (): unknown => Atomics.load(stop, 0) && stopper.abort();
    look();
    const looking = setInterval(look, LOOK_FOR_STOP_EVERY_MS);
    return backUpAndCheck(formats, order, stopper.signal).finally(() => clearInterval(looking));
  });
}

/** The file gets its name only once it has been read back. */
function backUpAndCheck(formats: Formats, { address, databaseId, file }: Order, signal: AbortSignal): Promise<Counts> {
  return backUp(formats, address, file, { signal, progress() {} }, async (partial) => {
    const source = { name: partial, bytes: createReadStream(partial, { signal }) };
    const header = await readBackup(formats, source, async () => {});
    if (header.database !== databaseId) throw new Error("the database was replaced while Pips ran");
  });
}
