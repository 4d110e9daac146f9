import type { ServerResponse } from "node:http";
import { EVERY_SAY } from "../src/platform/languages/index.ts";
import { MEMBERS } from "./cast.ts";
import { HttpError } from "./guards.ts";
import type { FeedEvent, Place } from "./page/protocol.ts";
import { pings, presentCommands, presentMessage, presentPerson, presentPlace } from "./present.ts";
import { membersIn, roomsOf } from "./rooms.ts";
import { hasAdded, type Member, type Message } from "./stand-in/model.ts";
import type { StandIn } from "./stand-in/stand-in.ts";

const HISTORY_SHOWN = 200;

function send(stream: ServerResponse, event: FeedEvent): void {
  stream.write(`data: ${JSON.stringify(event)}\n\n`);
}

/** Decides who sees which message, and tells each open page by server-sent events. */
export class Feed {
  readonly #viewers = new Map<ServerResponse, Member>();
  /** Kept here and not in the stand-in, because Discord never tells a bot of a dismissal. */
  readonly #dismissed = new Set<string>();

  /** The pings that have been on their person's screen, as `PERSON/MESSAGE`. */
  readonly #readPings = new Set<string>();

  constructor(
    private readonly discord: StandIn,
    private readonly botReady: Promise<unknown>,
  ) {
    discord.messages.on("change", this.#onChange);
  }

  /** A page left open across a restart is back before the bot is, and says "stopped" until its snapshot comes. */
  async subscribe(viewer: Member, stream: ServerResponse): Promise<void> {
    await this.botReady;
    if (stream.destroyed) return;
    stream.writeHead(200, { "content-type": "text/event-stream" });
    this.#viewers.set(stream, viewer);
    stream.on("close", () => this.#viewers.delete(stream));
    const visible = this.discord.messages.all().filter((message) => this.#sees(viewer, message));
    for (const message of visible) this.#noteRead(viewer, message);
    send(stream, {
      type: "snapshot",
      placeId: viewer.channelId,
      places: this.#placesOf(viewer),
      present: membersIn(viewer.channelId).map(presentPerson),
      isGuest: !hasAdded(viewer),
      viewer: presentPerson(viewer),
      people: MEMBERS.map(presentPerson),
      locales: EVERY_SAY.map(({ locale }) => locale),
      commands: presentCommands(this.discord.commandsFor(viewer), viewer),
      messages: visible.slice(-HISTORY_SHOWN).map((message) => presentMessage(message, viewer)),
    });
    this.#sendPlaces((other) => other !== viewer && other.id === viewer.id);
  }

  /** Someone else's private message is as absent as one that never was. */
  find(viewer: Member, id: string): Message {
    const message = this.discord.messages.all().find((candidate) => candidate.id === id);
    if (!message || !this.#sees(viewer, message)) throw new HttpError(404, "That message is gone.");
    return message;
  }

  dismiss(viewer: Member, id: string): void {
    if (!this.find(viewer, id).onlyFor) throw new HttpError(403, "Only a private message can be dismissed.");
    this.#dismissed.add(id);
    for (const [stream, member] of this.#viewers) {
      if (member.id === viewer.id) send(stream, { type: "delete", id });
    }
  }

  stop(): void {
    this.discord.messages.off("change", this.#onChange);
  }

  #sees(viewer: Member, { id, channelId, onlyFor }: Message): boolean {
    return channelId === viewer.channelId && (onlyFor ?? viewer.id) === viewer.id && !this.#dismissed.has(id);
  }

  #noteRead(viewer: Member, message: Message): void {
    if (pings(message, viewer)) this.#readPings.add(`${viewer.id}/${message.id}`);
  }

  #placesOf(viewer: Member): Place[] {
    const unread = this.discord.messages
      .all()
      .filter((message) => pings(message, viewer) && !this.#readPings.has(`${viewer.id}/${message.id}`));
    return roomsOf(viewer).map((room) => {
      const isPinged = unread.some((message) => this.#sees({ ...viewer, channelId: room.id }, message));
      return presentPlace(room, viewer, isPinged);
    });
  }

  #sendPlaces(isConcerned: (viewer: Member) => boolean): void {
    for (const [stream, viewer] of this.#viewers) {
      if (isConcerned(viewer)) send(stream, { type: "places", places: this.#placesOf(viewer) });
    }
  }

  readonly #onChange = (message: Message): void => {
    const exists = this.discord.messages.all().includes(message);
    for (const [stream, viewer] of this.#viewers) {
      if (!this.#sees(viewer, message)) continue;
      this.#noteRead(viewer, message);
      if (exists) send(stream, { type: "message", message: presentMessage(message, viewer) });
      else send(stream, { type: "delete", id: message.id });
    }
    this.#sendPlaces((viewer) => pings(message, viewer));
  };
}
