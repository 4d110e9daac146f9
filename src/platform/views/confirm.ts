import { ButtonStyle } from "discord.js";
import type { Say } from "../languages/language.ts";
import type { Reply } from "./reply.ts";
import { button, COLOURS, row } from "./reply.ts";

export interface Question {
  title: string;
  text: string;
  /** The Confirm button's label, if it should say more than "Confirm". */
  label?: string;
  /** The Confirm button's handler. Cancel's is the same, with `-cancel` after it. */
  action: string;
  id: string;
}

export function confirmView(say: Say, { title, text, label = say("button.confirm"), action, id }: Question): Reply {
  return {
    embed: { title, description: text, color: COLOURS.triple, footer: { text: say("question.lasts") } },
    rows: [
      row(button(label, [action, id], ButtonStyle.Danger), button(say("button.cancel"), [`${action}-cancel`, id])),
    ],
    isPrivate: true,
  };
}

/** Takes the place of a question once it is answered. */
export function answeredView(text: string): Reply {
  return { embed: { description: text, color: COLOURS.even }, isPrivate: true, inPlace: true };
}
