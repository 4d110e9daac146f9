import type { Command } from "../../src/bot/interactions/command.ts";
import { NEW_LOG } from "../../src/core/pots/moderation-log.ts";
import { logRecords } from "../../src/store/records/pots.ts";
import type { Store } from "../../src/store/store.ts";
import { logView } from "../../src/views/pots/moderation-log.ts";
import type { Reply } from "../../src/views/reply.ts";

async function show(store: Store, guildId: string, page: number): Promise<Reply> {
  return logView((await store.read(logRecords.at(guildId))) ?? NEW_LOG, page);
}

export const log: Command = {
  name: "log",
  description: "command.pots.log",
  run: ({ guildId }, { store }) => show(store, guildId, 1),
  buttons: {
    log: async ({ guildId }, { store }, [page]) => ({ ...(await show(store, guildId, Number(page))), inPlace: true }),
  },
};
