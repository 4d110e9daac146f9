import { type Subcommand, subcommand } from "../../src/bot/command.ts";
import { play } from "./play.ts";

export const quit: Subcommand = {
  definition: subcommand("quit", "End your game and keep your pot"),
  run: (request, services) => play(request, services, { amount: "0" }),
};
