import { ActionRowBuilder, ButtonBuilder } from "@discordjs/builders";
import { type APIEmbed, type APIEmbedField, ButtonStyle } from "discord.js";
import type { Picture } from "../pictures/picture.ts";

export type Button = ButtonBuilder;
export type Row = ActionRowBuilder<Button>;

/** What a view says of an embed. `messages/payload.ts` builds and checks it, and knows only these parts. */
export interface Embed extends Pick<APIEmbed, "title" | "description" | "color" | "fields"> {
  author?: { name: string };
  footer?: { text: string };
}

export interface Reply {
  embed: Embed;
  rows?: Row[];
  picture?: Picture;
  /** A file for the reader to download. The caller must check first that the bot may attach files. */
  file?: { name: string; data: Buffer; contentType: string };
  /** The ids of the users whom the reply pings. */
  pings?: string[];
  isPrivate?: boolean;
  /** For a click: replace the message that holds the button, which keeps its own visibility. */
  inPlace?: boolean;
  /** A second message, sent after this one. */
  followUp?: Reply;
}

/** For a click: it is acknowledged, and nothing on the screen changes. */
export const NO_REPLY: Reply = { embed: {} };

export const COLOURS = {
  neutral: 0x5865f2,
  triple: 0xf0b232,
  win: 0x23a55a,
  even: 0x80848e,
  loss: 0xda373c,
} as const;

export const FIELD_LIMIT = 1024;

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
  style: ButtonStyle = ButtonStyle.Secondary,
): Button {
  return new ButtonBuilder().setLabel(label).setStyle(style).setCustomId(action.join(":"));
}

export function row(...buttons: Button[]): Row {
  return new ActionRowBuilder<Button>().addComponents(buttons);
}

export function refusalView(text: string, ...buttons: Button[]): Reply {
  return {
    embed: { description: text, color: COLOURS.loss },
    rows: buttons.length > 0 ? [row(...buttons)] : [],
    isPrivate: true,
  };
}
