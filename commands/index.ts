import type { Command } from "../src/bot/command.ts";
import { dice } from "./dice/index.ts";
import { dominoTable } from "./domino-table/index.ts";
import { dominoes } from "./dominoes.ts";
import { pots } from "./pots/index.ts";

export const commands: Command[] = [dice, dominoes, dominoTable, pots];
