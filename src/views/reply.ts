import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APIEmbedField,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import type { Picture } from "../pictures/picture.ts";

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Reply {
  embed: APIEmbed;
  rows?: Row[];
  picture?: Picture;
  /** For the reader to download. Whoever gives one checks first that the bot may attach files. */
  file?: { name: string; data: Buffer; contentType: string };
  isPrivate?: boolean;
  /** For a click: replace the message that holds the button, which keeps its own visibility. */
  inPlace?: boolean;
  /** A second message, sent after this one. */
  followUp?: Reply;
}

export const COLOURS = {
  neutral: 0x5865f2,
  triple: 0xf0b232,
  win: 0x23a55a,
  even: 0x80848e,
  loss: 0xda373c,
} as const;

export function field(name: string, value: string): APIEmbedField {
  return { name, value, inline: true };
}

export function wideField(name: string, value: string): APIEmbedField {
  return { name, value };
}

/** `action` names the button's handler, and is followed by what that handler is given. */
export function button(
  label: string,
  action: [name: string, ...args: (string | number)[]],
  style: Button["style"] = ButtonStyle.Secondary,
): Button {
  return { type: ComponentType.Button, label, style, custom_id: action.join(":") };
}

export function row(...components: APIComponentInMessageActionRow[]): Row {
  return { type: ComponentType.ActionRow, components };
}

export function refusalView(text: string, ...buttons: Button[]): Reply {
  return {
    embed: { description: text, color: COLOURS.loss },
    rows: buttons.length > 0 ? [row(...buttons)] : [],
    isPrivate: true,
  };
}
