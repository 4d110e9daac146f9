import { ButtonStyle } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import { type Button, button } from "../../../platform/views/reply.ts";

/** It opens the menu of `/play`, in private. The welcome feature handles it. */
export function playButton(say: Say): Button {
  return button(say("button.play"), ["play"], ButtonStyle.Success);
}
