import { type APIEmbed, PermissionFlagsBits as Can, type RawFile } from "discord.js";
import type { Painter } from "../../pictures/painter.ts";
import type { Reply } from "../../views/reply.ts";
import { escaped, lines } from "../../views/text.ts";
import { mayDo } from "./permissions.ts";

export interface Payload {
  body: object;
  files: RawFile[];
}

const CONTENT_LIMIT = 2000;
/** An attachment's. An embed's image takes more. */
const ALT_LIMIT = 1024;
/** How long a message that is not racing the 3 seconds waits for its picture. */
export const LATE_PICTURE_MS = 5000;

/** A reply as Discord takes it, whether as a new message or as an edit, within what the bot may do in that channel. */
export async function payloadOf(
  { embed, rows = [], picture, file }: Reply,
  permissions: bigint,
  painter: Painter,
  owner: string,
  withinMs: number,
): Promise<Payload> {
  const png =
    picture && mayDo(permissions, Can.AttachFiles) ? await painter.paint(picture.scene, owner, withinMs) : undefined;
  const filename = `${picture?.scene.kind}.png`;
  const description = picture?.alt.slice(0, ALT_LIMIT);
  const files: (RawFile & { description?: string })[] = [];
  if (png) files.push({ name: filename, data: png, contentType: "image/png", description });
  if (file) files.push(file);
  return {
    body: {
      // Discord may strip the embed where the bot lacks Embed Links, so there the text goes as well.
      content: mayDo(permissions, Can.EmbedLinks) ? "" : asText(embed),
      embeds: [
        png && !picture?.isAbove ? { ...embed, image: { url: `attachment://${filename}`, description } } : embed,
      ],
      components: rows,
      // An edit keeps earlier files unless it lists what remains.
      attachments: files.map(({ name, description }, at) => ({ id: String(at), filename: name, description })),
      allowed_mentions: { parse: [] },
    },
    files,
  };
}

function asText({ author, title, description, fields = [], footer }: APIEmbed): string {
  const text = lines(
    author && escaped(author.name),
    title && `**${title}**`,
    description,
    ...fields.map(({ name, value }) => `**${name}:** ${value}`),
    footer && `-# ${footer.text}`,
  );
  return text.length > CONTENT_LIMIT ? text.slice(0, text.lastIndexOf("\n", CONTENT_LIMIT)) : text;
}
