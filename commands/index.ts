import type { Command } from "../src/platform/discord/interactions/command.ts";
import { dice } from "./dice/index.ts";
import { pots } from "./dice/pots/index.ts";
import { dominoes } from "./dominoes/draw.ts";
import { dominoTable } from "./dominoes/index.ts";
import { dominoTournament } from "./tournaments/index.ts";
import { help } from "./welcome/help.ts";

export const commands: Command[] = [dice, dominoes, dominoTable, dominoTournament, help, pots];
