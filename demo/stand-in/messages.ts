import { EventEmitter } from "node:events";
import { MessageFlags, MessageType } from "discord.js";
import { forgetOldest } from "./bounded.ts";
import { checkMessage, invalid } from "./limits.ts";
import { ApiError, BOT_USER, type Message, type MessageBody, snowflake, type Upload } from "./model.ts";

const KEPT = 2000;

export interface Origin {
  channelId: string;
  /** Whose interaction this answers; null for an ordinary channel message. */
  userId: string | null;
  command?: string | undefined;
  startedThreadId?: string;
}

/** The latest messages of every channel. Emits `change` when one is made, edited or deleted. */
export class Messages extends EventEmitter<{ change: [Message] }> {
  readonly #byId = new Map<string, Message>();
  readonly #byNonce = new Map<string, Message>();
  readonly #pinned = new Set<string>();

  /** Keeps these however many come after them. */
  pin(ids: string[]): void {
    for (const id of ids) this.#pinned.add(id);
  }

  all(): Message[] {
    return [...this.#byId.values()];
  }

  get(id: string): Message {
    const message = this.#byId.get(id);
    if (!message) throw new ApiError(404, 10008, "Unknown Message");
    return message;
  }

  create(origin: Origin, body: MessageBody, uploads: Upload[], loading = false): Message {
    const { channelId, userId, command, startedThreadId } = origin;
    if ((body.nonce?.length ?? 0) > 25) throw invalid("nonce is over 25 characters");
    const earlier = body.enforce_nonce && this.#byNonce.get(body.nonce ?? "");
    if (earlier) return earlier;
    const blank: Message = {
      id: snowflake(),
      channelId,
      sentAt: Date.now(),
      edited: false,
      content: "",
      embeds: [],
      components: [],
      attachments: [],
      onlyFor: (body.flags ?? 0) & MessageFlags.Ephemeral ? userId : null,
      loading,
      pings: pingsOf(body, userId !== null),
      invocation: userId && command ? { userId, command } : null,
      startedThreadId,
    };
    const message = this.#put(loading ? blank : filled(blank, body, uploads));
    if (body.nonce) this.#byNonce.set(body.nonce, message);
    forgetOldest(this.#byNonce, KEPT, () => false);
    forgetOldest(this.#byId, KEPT, (old) => old.loading || this.#pinned.has(old.id));
    return message;
  }

  /** Posts the notice that a new public thread leaves in its parent. */
  announceThread(channelId: string, startedThreadId: string, name: string): void {
    this.create({ channelId, userId: null, startedThreadId }, { content: name, allowed_mentions: { parse: [] } }, []);
  }

  edit(id: string, body: MessageBody, uploads: Upload[]): Message {
    const before = this.get(id);
    return this.#put({ ...filled(before, body, uploads), edited: !before.loading, loading: false });
  }

  delete(id: string): void {
    const message = this.get(id);
    this.#byId.delete(id);
    this.emit("change", message);
  }

  #put(message: Message): Message {
    this.#byId.set(message.id, message);
    this.emit("change", message);
    return message;
  }
}

function filled(before: Message, body: MessageBody, uploads: Upload[]): Message {
  checkMessage(body, uploads);
  const listed = (id: string | number) => body.attachments?.find((entry) => String(entry.id) === String(id));
  const message: Message = {
    ...before,
    content: body.content === undefined ? before.content : (body.content ?? ""),
    embeds: body.embeds === undefined ? before.embeds : (body.embeds ?? []),
    components: body.components === undefined ? before.components : (body.components ?? []),
    attachments: [
      // An edit keeps the old files unless it lists what remains.
      ...before.attachments.filter((old) => !body.attachments || listed(old.id)),
      ...uploads.map(({ name, data }, at) => ({
        id: snowflake(),
        filename: name,
        description: listed(at)?.description,
        data,
      })),
    ],
  };
  const { content, embeds, components, attachments } = message;
  if (content.length + embeds.length + components.length + attachments.length === 0) {
    throw new ApiError(400, 50006, "Cannot send an empty message");
  }
  for (const { image } of embeds) {
    if (image && !attachments.some(({ filename }) => image.url === `attachment://${filename}`)) {
      throw invalid(`${image.url} is not attached`);
    }
  }
  return message;
}

function pingsOf({ content, allowed_mentions: allowed }: MessageBody, isReply: boolean): string[] {
  if (!content) return [];
  const parse: string[] = allowed ? (allowed.parse ?? []) : isReply ? ["users"] : ["users", "roles", "everyone"];
  const found = (pattern: RegExp) => [...content.matchAll(pattern)].map((match) => match[1] as string);
  return [
    ...found(/<@!?(\d+)>/g).filter((id) => parse.includes("users") || allowed?.users?.includes(id)),
    ...found(/<@(&\d+)>/g).filter((id) => parse.includes("roles") || allowed?.roles?.includes(id.slice(1))),
    ...found(/@(everyone|here)/g).filter(() => parse.includes("everyone")),
  ];
}

/** A message as Discord's API gives it. */
export function wireMessage(message: Message): object {
  return {
    id: message.id,
    type: message.startedThreadId ? MessageType.ThreadCreated : MessageType.Default,
    channel_id: message.channelId,
    author: BOT_USER,
    timestamp: new Date(message.sentAt).toISOString(),
    content: message.content,
    embeds: message.embeds,
    components: message.components,
    attachments: message.attachments.map(({ id, filename, data }) => ({ id, filename, size: data.length })),
    flags: (message.onlyFor ? MessageFlags.Ephemeral : 0) | (message.loading ? MessageFlags.Loading : 0),
    mentions: [],
    mention_roles: [],
  };
}
