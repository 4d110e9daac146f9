import { LabelBuilder, ModalBuilder, TextInputBuilder } from "@discordjs/builders";
import { TextInputStyle } from "discord.js";
import type { ActionId, Reply } from "./reply.ts";
import { oneLine, shortened } from "./text.ts";

/** A line of text that must be filled in. */
interface Field {
  name: string;
  label: string;
  maxLength: number;
}

interface Form {
  title: string;
  /** Its handler is a button's, and finds what was typed with `request.string`. It answers with a new message. */
  action: ActionId;
  fields: Field[];
}

const CAPTION_LIMIT = 45;

/** A button's answer that opens a form. Discord reads no markdown in its title or labels, so do not escape them. */
export function formView({ title, action, fields }: Form): Reply {
  const form = new ModalBuilder().setTitle(caption(title)).setCustomId(action.join(":"));
  return { embed: {}, form: form.addLabelComponents(fields.map(labelled)).toJSON() };
}

function labelled({ name, label, maxLength }: Field): LabelBuilder {
  const input = new TextInputBuilder().setCustomId(name).setStyle(TextInputStyle.Short).setMaxLength(maxLength);
  return new LabelBuilder().setLabel(caption(label)).setTextInputComponent(input.setRequired(true));
}

/** The builders count an emoji as two characters, where `shortened` counts one. */
function caption(text: string, most: number = CAPTION_LIMIT): string {
  const short = shortened(oneLine(text), most);
  return short.length > CAPTION_LIMIT ? caption(text, most - 1) : short;
}
