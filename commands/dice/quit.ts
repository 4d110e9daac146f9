import type { Command } from "../../src/bot/interactions/command.ts";
import { play } from "./play.ts";

export const quit: Command = {
  name: "quit",
  description: "command.dice.quit",
  run: (request, services) => play(request, services, { amount: "0" }),
};
