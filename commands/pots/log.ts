import { type Subcommand, subcommand } from "../../src/bot/command.ts";
import { NEW_LOG } from "../../src/core/log.ts";
import { logSlot } from "../../src/store/records.ts";
import type { Store } from "../../src/store/store.ts";
import { logView } from "../../src/views/log.ts";
import type { Reply } from "../../src/views/reply.ts";

async function show(store: Store, guildId: string, page: number): Promise<Reply> {
  return logView((await store.read(logSlot(guildId))) ?? NEW_LOG, page);
}

export const log: Subcommand = {
  definition: subcommand("log", "Who changed what, when and why"),
  run: ({ guildId }, { store }) => show(store, guildId, 1),
  buttons: {
    log: async ({ guildId }, { store }, [page]) => ({ ...(await show(store, guildId, Number(page))), inPlace: true }),
  },
};
