import { within } from "../../platform/runtime/within.ts";
import type { Store } from "../../platform/store/store.ts";
import { readServer } from "./read-server.ts";
import { NEW_SERVER } from "./rules/server.ts";

const LOOK_UP_WITHIN_MS = 500;

/** Each server's `language` setting. */
export class ServerLanguages {
  constructor(private readonly store: Store) {}

  /** A message in the wrong language is better than none, so trouble with the database gives the default. */
  async of(guildId: string): Promise<string> {
    const server = await within(LOOK_UP_WITHIN_MS, readServer(this.store, guildId)).catch(() => NEW_SERVER);
    return server.settings.language;
  }
}
