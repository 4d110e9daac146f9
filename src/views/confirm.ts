import { ButtonStyle } from "discord.js";
import { button, COLOURS, type Reply, row } from "./reply.ts";

export interface Question {
  title: string;
  text: string;
  label: string;
  /** The Confirm button's handler. Cancel's is the same, with `-cancel` after it. */
  action: string;
  id: string;
}

export function confirmView({ title, text, label, action, id }: Question): Reply {
  return {
    embed: { title, description: text, color: COLOURS.triple, footer: { text: "These buttons work for one minute." } },
    rows: [row(button(label, [action, id], ButtonStyle.Danger), button("Cancel", [`${action}-cancel`, id]))],
    isPrivate: true,
  };
}

/** Takes the place of a question once it is answered. */
export function answeredView(text: string): Reply {
  return { embed: { description: text, color: COLOURS.even }, isPrivate: true, inPlace: true };
}
