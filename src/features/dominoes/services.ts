import type { DiceServices } from "../dice/index.ts";
import { Careers } from "./careers.ts";
import { History } from "./history.ts";
import { tableRecords } from "./records/tables.ts";
import { Tables } from "./tables/tables.ts";
export function dominoesServices({ store, clock, manners, moderation, names, privacy }: DiceServices) {
  const tables = new Tables(store, clock, manners);
  const [careers, history] = [new Careers(store, moderation, names), new History(store, clock)];
  tables.storage.onEnd(careers);
  tables.storage.onEnd(history);
  privacy.forgetWith(tableRecords, (guildId, userId, deadline) => tables.forget(guildId, userId, deadline));
  return { tables, careers, history };
}

export type DominoesServices = DiceServices & ReturnType<typeof dominoesServices>;
