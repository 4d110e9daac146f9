import { ButtonStyle } from "discord.js";
import { type Button, button } from "./reply.ts";

export function startButton(): Button {
  return button("Start", ["start"], ButtonStyle.Success);
}
