import type { Command } from "../src/bot/interactions/command.ts";
import { dice } from "./dice/index.ts";
import { dominoes } from "./dominoes/draw.ts";
import { dominoTable } from "./dominoes/index.ts";
import { help } from "./help.ts";
import { pots } from "./pots/index.ts";
import { dominoTournament } from "./tournament/index.ts";

export const commands: Command[] = [dice, dominoes, dominoTable, dominoTournament, help, pots];
