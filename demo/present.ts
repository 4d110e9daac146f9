// Turns the stand-in's records into what one viewer's page is told.
import {
  type APIApplicationCommand,
  type APIApplicationCommandOption,
  type APIComponentInMessageActionRow,
  PermissionFlagsBits as Can,
  ComponentType,
  ApplicationCommandOptionType as Kind,
  PermissionsBitField,
} from "discord.js";
import type { Button, ChatMessage, Command, CommandOption, Menu, Person, Picture, Place } from "./page/protocol.ts";
import { membersIn, type Room } from "./rooms.ts";
import type { Member, Message } from "./stand-in/model.ts";

function holds({ permissions }: Member, needed: bigint): boolean {
  return new PermissionsBitField(BigInt(permissions)).has(needed);
}

export function presentPerson(member: Member): Person {
  const role = holds(member, Can.ModerateMembers) ? "moderator" : "player";
  return { id: member.id, name: member.name, role: member.bot ? "bot" : role };
}

/** A direct message goes by the name of the other person in it. */
export function presentPlace({ id, name, members }: Room, viewer: Member, isPinged: boolean): Place {
  const other = members.find((member) => member.id !== viewer.id);
  return { id, name: name ?? other?.name ?? "", isDirect: name === undefined, isPinged };
}

function presentOption(option: APIApplicationCommandOption): CommandOption[] {
  const { name, description, description_localizations: translations, required = false } = option;
  const common = { name, description, translations, required };
  switch (option.type) {
    case Kind.String: {
      const { autocomplete, choices, min_length: min, max_length: max = 6000 } = option;
      return [{ ...common, kind: "string", autocomplete, choices, min, max }];
    }
    case Kind.Integer: {
      const { autocomplete, choices, min_value: min, max_value: max } = option;
      return [{ ...common, kind: "integer", autocomplete, choices, min, max }];
    }
    case Kind.Boolean:
      return [{ ...common, kind: "boolean" }];
    case Kind.User:
      return [{ ...common, kind: "user" }];
    default:
      return [];
  }
}

/** One entry for each command that can be run: a command with subcommands cannot run bare. */
export function presentCommands(registered: APIApplicationCommand[], viewer: Member): Command[] {
  return registered.flatMap((command) => {
    const needed = command.default_member_permissions;
    // "0" is Discord's way to say administrators only.
    const allowed = !needed || holds(viewer, BigInt(needed) || Can.Administrator);
    const subcommands = command.options?.filter((option) => option.type === Kind.Subcommand) ?? [];
    return (subcommands.length > 0 ? subcommands : [command]).map((leaf) => ({
      path: leaf === command ? command.name : `${command.name} ${leaf.name}`,
      description: leaf.description,
      translations: leaf.description_localizations,
      options: (leaf.options ?? []).flatMap(presentOption),
      allowed,
    }));
  });
}

/** Lets the page keep room for a picture that is still loading, so that the channel does not jump. */
function sizeOf(data: Buffer): Picture["size"] {
  if (data.length >= 24 && data.toString("latin1", 1, 4) === "PNG") {
    return { width: data.readUInt32BE(16), height: data.readUInt32BE(20) };
  }
  // A JPEG is a run of segments, each with its length. The size is in the one marked C0.
  for (let at = 2; at + 9 <= data.length && data[at] === 0xff; at += 2 + data.readUInt16BE(at + 2)) {
    if (data[at + 1] === 0xc0) return { width: data.readUInt16BE(at + 7), height: data.readUInt16BE(at + 5) };
  }
  return undefined;
}

/** A menu of members is shown as an ordinary menu of those who are there. */
export function presentControl(part: APIComponentInMessageActionRow, viewer: Member): (Button | Menu)[] {
  if (part.type === ComponentType.Button || part.type === ComponentType.StringSelect) return [part];
  if (part.type !== ComponentType.UserSelect) return [];
  return [
    { ...part, type: 3, options: membersIn(viewer.channelId).map(({ id, name }) => ({ label: name, value: id })) },
  ];
}

export function pings(message: Message, viewer: Member): boolean {
  return message.pings.includes(viewer.id) || message.pings.includes("everyone");
}

export function presentMessage(message: Message, viewer: Member): ChatMessage {
  const { id, sentAt, content, embeds, invocation, edited, loading } = message;
  const urlOf = (file: { id: string }): string =>
    `/attachments/${id}/${file.id}?as=${viewer.id}&in=${viewer.channelId}`;
  const isPicture = ({ filename }: { filename: string }): boolean => /\.(png|jpe?g|gif|webp)$/i.test(filename);
  return {
    id,
    sentAt,
    content,
    embeds,
    invocation,
    edited,
    loading,
    rows: message.components.map((row) => row.components.flatMap((part) => presentControl(part, viewer))),
    pictures: message.attachments.filter(isPicture).map((file) => ({
      filename: file.filename,
      url: urlOf(file),
      alt: file.description ?? file.filename,
      size: sizeOf(file.data),
    })),
    downloads: message.attachments
      .filter((file) => !isPicture(file))
      .map((file) => ({ filename: file.filename, url: urlOf(file) })),
    isPrivate: message.onlyFor !== null,
    pingsViewer: pings(message, viewer),
  };
}
