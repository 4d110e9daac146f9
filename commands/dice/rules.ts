import { type Subcommand, subcommand } from "../../src/bot/command.ts";
import { readServer } from "../../src/store/players.ts";
import { rulesView } from "../../src/views/rules.ts";

export const rules: Subcommand = {
  definition: subcommand("rules", "The rules, the exact odds and this server's settings"),
  run: async ({ guildId }, { store }) => rulesView((await readServer(store, guildId)).settings),
};
