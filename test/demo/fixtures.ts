import type { APIApplicationCommand } from "discord.js";
import { CAST, MEMBERS } from "../../demo/cast.ts";
import { presentPerson } from "../../demo/present.ts";
import type { Member, Message, MessageBody, Upload } from "../../demo/stand-in/model.ts";
import type { StandIn } from "../../demo/stand-in/stand-in.ts";
import { rulesOf } from "../support/matches.ts";

export const [ALICE, HATTER, , QUEEN] = CAST as [Member, Member, Member, Member];
export const PEOPLE = MEMBERS.map(presentPerson);

/** The fullest tables: long names, and a first player who goes out with their one move. */
export const NAMES = [
  "Alice Pleasance Liddell",
  "Theophilus the Mad Hatter",
  "Dodo of the Caucus Race",
  "Her Majesty of Hearts",
];
export const HANDS = ["1-2", "6-6 5-6 4-6 3-6 2-6", "5-5 4-5 3-5 2-5 1-5", "4-4 3-4 2-4 1-4 0-4"];
export const SEATINGS = [rulesOf("fives"), rulesOf("fives", 4), rulesOf("fives", 4, true)];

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

/** Puts a message where `to` is, as if the bot had answered them. */
export function post(discord: StandIn, to: Member, body: MessageBody, uploads: Upload[] = []): Message {
  return discord.messages.create({ channelId: to.channelId, userId: to.id }, body, uploads);
}
