import { EmbedBuilder, embedLength } from "@discordjs/builders";
import { type APIEmbed, PermissionFlagsBits as Can, type RawFile } from "discord.js";
import type { Painter } from "../../pictures/painter.ts";
import { type Embed, FIELD_LIMIT, type Reply } from "../../views/reply.ts";
import { escaped, lines } from "../../views/text.ts";
import { mayDo } from "./permissions.ts";

export interface Payload {
  body: object;
  files: RawFile[];
}

const CONTENT_LIMIT = 2000;
/** An embed's. */
const LIMITS = { name: 256, description: 4096, footer: 2048, fields: 25, whole: 6000 };
/** An attachment's. An embed's image takes more. */
const ALT_LIMIT = 1024;
/** How long a message that is not racing the 3 seconds waits for its picture. */
export const LATE_PICTURE_MS = 5000;

/** A reply as Discord takes it, whether as a new message or as an edit, within what the bot may do in that channel. */
export async function payloadOf(
  reply: Reply,
  permissions: bigint,
  painter: Painter,
  owner: string,
  withinMs: number,
): Promise<Payload> {
  const { rows = [], picture, files: downloads = [], pings = [] } = reply;
  if (reply.isOnlyRows) return { body: { components: rows.map((row) => row.toJSON()) }, files: [] };
  const image =
    picture && mayDo(permissions, Can.AttachFiles) ? await painter.paint(picture.scene, owner, withinMs) : undefined;
  const embed = image ? reply.embed : withoutPicture(reply);
  const built = build(embed);
  const format = picture?.scene.format;
  const filename = `${picture?.scene.kind}.${format}`;
  const description = picture?.alt.slice(0, ALT_LIMIT);
  const files: (RawFile & { description?: string })[] = [];
  if (image) files.push({ name: filename, data: image, contentType: `image/${format}`, description });
  files.push(...downloads);
  return {
    body: {
      // Discord may strip the embed where the bot lacks Embed Links, so there the text goes as well.
      content: lines(
        pings.length > 0 && pings.map((id) => `<@${id}>`).join(" "),
        !mayDo(permissions, Can.EmbedLinks) && asText(embed),
      ),
      // The builder's image has no alt text.
      embeds: [
        image && !picture?.isAbove ? { ...built, image: { url: `attachment://${filename}`, description } } : built,
      ],
      components: rows.map((row) => row.toJSON()),
      // An edit keeps earlier files unless it lists what remains.
      attachments: files.map(({ name, description }, at) => ({ id: String(at), filename: name, description })),
      allowed_mentions: pings.length > 0 ? { parse: [], users: pings } : { parse: [] },
    },
    files,
  };
}

/** Throws before any of a reply is sent, while the user can still be told of the bug. */
export function checked(reply: Reply): Reply {
  build(reply.embed);
  if (reply.picture?.fallbackFields) build(withoutPicture(reply));
  if (reply.followUp) checked(reply.followUp);
  return reply;
}

/** The stand-ins come first, as a phone shows the foot of a message. */
function withoutPicture({ embed, picture }: Reply): Embed {
  if (!picture?.fallbackFields) return embed;
  const { fields = [] } = embed;
  const missing = picture.fallbackFields.filter(({ name }) => !fields.some((field) => field.name === name));
  return { ...embed, fields: [...missing, ...fields] };
}

/** The builder's setters would check the same, but each makes an error even for good text, and that slows every bet. */
function build(embed: Embed): APIEmbed {
  const { author, title, description, color, fields, footer } = embed;
  const fits = (text: string, limit: number): boolean => text.length > 0 && text.length <= limit;
  const built = new EmbedBuilder({
    ...(author && { author }),
    ...(title && { title }),
    ...(description && { description }),
    ...(color !== undefined && { color }),
    ...(fields && { fields }),
    ...(footer && { footer }),
  }).toJSON();
  const isWithinLimits =
    (!author || fits(author.name, LIMITS.name)) &&
    (!title || fits(title, LIMITS.name)) &&
    (!description || fits(description, LIMITS.description)) &&
    (!footer || fits(footer.text, LIMITS.footer)) &&
    (!fields || fields.length <= LIMITS.fields) &&
    (!fields || fields.every(({ name, value }) => fits(name, LIMITS.name) && fits(value, FIELD_LIMIT))) &&
    embedLength(built) <= LIMITS.whole;
  if (isWithinLimits) return built;
  // The text can be a secret or a hand, so only lengths are told.
  const lengths = JSON.stringify(embed, (_, part) => (typeof part === "string" ? part.length : part));
  throw new RangeError(`An embed is outside Discord's limits. Its lengths are ${lengths}`);
}

function asText({ author, title, description, fields = [], footer }: Embed): string {
  const text = lines(
    author && escaped(author.name),
    title && `**${title}**`,
    description,
    ...fields.map(({ name, value }) => `**${name}:** ${value}`),
    footer && `-# ${footer.text}`,
  );
  return text.length > CONTENT_LIMIT ? text.slice(0, text.lastIndexOf("\n", CONTENT_LIMIT)) : text;
}
