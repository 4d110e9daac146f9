import type { APIApplicationCommand } from "discord.js";
import { CAST, CHANNEL_ID, MEMBERS } from "../../demo/cast.ts";
import { presentPerson } from "../../demo/present.ts";
import type { Member, Message, MessageBody, Upload } from "../../demo/stand-in/model.ts";
import type { StandIn } from "../../demo/stand-in/stand-in.ts";

export const [ALICE, HATTER, , QUEEN] = CAST as [Member, Member, Member, Member];
export const PEOPLE = MEMBERS.map(presentPerson);

/** A picture of one pixel. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

const option = (type: number, name: string, more: object = {}) => ({
  type,
  name,
  description: `The ${name}`,
  description_localizations: { "pt-BR": `O ${name}` },
  ...more,
});

/** Commands with every kind of option, apart from the bot's own so that those can change freely. */
export const REGISTERED = [
  option(1, "dice", {
    options: [
      option(1, "start"),
      option(1, "bet", {
        options: [option(3, "amount", { required: true, autocomplete: true }), option(3, "lucky", { max_length: 10 })],
      }),
    ],
  }),
  option(1, "table", {
    options: [
      option(4, "seats", { min_value: 2, max_value: 4 }),
      option(3, "game", { choices: [{ name: "All Fives", value: "fives" }] }),
      option(5, "partners"),
    ],
  }),
  option(1, "pots", {
    default_member_permissions: String(1n << 40n),
    options: [
      option(1, "set", { options: [option(6, "player", { required: true }), option(3, "amount", { required: true })] }),
    ],
  }),
] as unknown as APIApplicationCommand[];

/** Puts a message in the demo's channel, as if the bot had answered `to`. */
export function post(discord: StandIn, to: Member, body: MessageBody, uploads: Upload[] = []): Message {
  return discord.messages.create({ channelId: CHANNEL_ID, userId: to.id }, body, uploads);
}
