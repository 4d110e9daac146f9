import { ActionRowBuilder, ButtonBuilder, StringSelectMenuBuilder, UserSelectMenuBuilder } from "@discordjs/builders";
import {
  type APIEmbed,
  type APIEmbedField,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ButtonStyle,
} from "discord.js";
import type { Picture } from "../pictures/picture.ts";

export type Button = ButtonBuilder;
export type Menu = StringSelectMenuBuilder | UserSelectMenuBuilder;
export type Row = ActionRowBuilder<Button | Menu>;
/** The name of a control's handler, and what that handler is given. */
export type ActionId = [name: string, ...args: (string | number)[]];

/** What a view says of an embed. `messages/payload.ts` builds and checks it, and knows only these parts. */
export interface Embed extends Pick<APIEmbed, "title" | "description" | "color" | "fields"> {
  author?: { name: string };
  footer?: { text: string };
}

/** A file for the reader to download. */
export interface Download {
  name: string;
  data: Buffer;
  contentType: string;
}

export interface Reply {
  embed: Embed;
  rows?: Row[];
  picture?: Picture;
  /** The caller must check first that the bot may attach files. */
  files?: Download[];
  /** For a click: open this in place of any message. `formView` makes it. */
  form?: APIModalInteractionResponseCallbackData;
  /** The ids of the users whom the reply pings. */
  pings?: string[];
  isPrivate?: boolean;
  /** For a click: replace the message that holds the button, which keeps its own visibility. */
  inPlace?: boolean;
  /** An edit that changes only the buttons. */
  isOnlyRows?: boolean;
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

export function button(label: string, action: ActionId, style: ButtonStyle = ButtonStyle.Secondary): Button {
  return new ButtonBuilder().setLabel(label).setStyle(style).setCustomId(action.join(":"));
}

/** A select menu. Its handler is a button's, and finds the choice in `request.picked`. */
export function menu(placeholder: string, action: ActionId, options: APISelectMenuOption[]): Menu {
  return new StringSelectMenuBuilder().setPlaceholder(placeholder).setCustomId(action.join(":")).addOptions(options);
}

/** A menu of the server's members, who arrive in `request.pickedPeople`. */
export function memberMenu(placeholder: string, action: ActionId, most: number): Menu {
  return new UserSelectMenuBuilder().setPlaceholder(placeholder).setCustomId(action.join(":")).setMaxValues(most);
}

/** Up to five buttons, or one menu. */
export function row(...controls: Button[] | [Menu]): Row {
  return new ActionRowBuilder<Button | Menu>().addComponents(controls);
}

/** As many rows as it takes, with that many buttons in each. */
export function rowsOf(buttons: Button[], across: number): Row[] {
  return Array.from({ length: Math.ceil(buttons.length / across) }, (_, at) =>
    row(...buttons.slice(across * at, across * (at + 1))),
  );
}

export function refusalView(text: string, ...buttons: Button[]): Reply {
  return {
    embed: { description: text, color: COLOURS.loss },
    rows: buttons.length > 0 ? [row(...buttons)] : [],
    isPrivate: true,
  };
}
