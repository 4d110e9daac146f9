import { randomUUID } from "node:crypto";
import type { Server } from "node:http";
import { GatewayCloseCodes, GatewayOpcodes, type GatewaySendPayload } from "discord.js";
import { type WebSocket, WebSocketServer } from "ws";
import { APPLICATION_ID, BOT_USER } from "./model.ts";

const REPLAYABLE = 200;
const INVALID_SESSION = JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false });
const ENDS_SESSION = [GatewayCloseCodes.InvalidSeq, GatewayCloseCodes.SessionTimedOut];

interface Session {
  id: string;
  shard: [id: number, count: number];
  socket: WebSocket | null;
  sequence: number;
  sent: { sequence: number; text: string }[];
}

export interface Guild {
  id: string;
  unavailable?: boolean;
  [field: string]: unknown;
}

/** Discord's gateway: identify, heartbeat, resume with replay, and dispatch by shard. */
export class Gateway {
  identifies = 0;
  /** When set, an identify is answered by closing with this code. */
  refuseWith: number | null = null;
  /** How many of the coming identifies are answered with Invalid Session. */
  invalidSessions = 0;
  readonly #guilds = new Map<string, Guild>();
  readonly #server: WebSocketServer;
  readonly #sessions = new Map<string, Session>();

  constructor(
    http: Server,
    private readonly token: string,
    readonly url: string,
    private readonly spendLogin: () => void,
  ) {
    // Only browsers send an Origin, and no page has business here.
    this.#server = new WebSocketServer({ server: http, verifyClient: ({ origin }: { origin?: string }) => !origin });
    this.#server.on("connection", (socket) => {
      socket.on("error", () => socket.terminate());
      socket.on("message", (text) => {
        try {
          this.#receive(socket, JSON.parse(String(text)));
        } catch {
          socket.close(GatewayCloseCodes.DecodeError);
        }
      });
      socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  /** How many sessions have a live connection. */
  get connected(): number {
    return [...this.#sessions.values()].filter(({ socket }) => socket).length;
  }

  dispatch(guildId: string, event: string, data: object): void {
    for (const session of this.#sessions.values()) {
      if (carries(session, guildId)) send(session, event, data);
    }
  }

  /** The bot joins a server or, with `unavailable: false`, gets it back after an outage. Later logins list it too. */
  createGuild(guild: Guild): void {
    this.#guilds.set(guild.id, guild);
    this.dispatch(guild.id, "GUILD_CREATE", guild);
  }

  /** The bot is removed from a server or, with `unavailable`, loses it to an outage. */
  deleteGuild(id: string, { unavailable = false } = {}): void {
    if (unavailable) this.#guilds.set(id, { id, unavailable });
    else this.#guilds.delete(id);
    this.dispatch(id, "GUILD_DELETE", unavailable ? { id, unavailable } : { id });
  }

  /** Ends every session with Invalid Session, so that the bot must identify again. */
  invalidate(): void {
    for (const { socket } of this.#sessions.values()) socket?.send(INVALID_SESSION);
    this.#sessions.clear();
  }

  /** Ends every connection: with a close code, or else as a network failure would. */
  drop(code?: number): void {
    if (code && ENDS_SESSION.includes(code)) this.#sessions.clear();
    for (const socket of this.#server.clients) {
      if (code) socket.close(code);
      else socket.terminate();
    }
  }

  #receive(socket: WebSocket, { op, d }: GatewaySendPayload): void {
    if (op === GatewayOpcodes.Heartbeat) {
      socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    } else if (op === GatewayOpcodes.Identify) {
      this.identifies += 1;
      if (d.token === this.token) this.#identify(socket, d.shard ?? [0, 1]);
      else socket.close(GatewayCloseCodes.AuthenticationFailed);
    } else if (op === GatewayOpcodes.Resume) {
      const session = d.token === this.token && this.#sessions.get(d.session_id);
      if (session) this.#resume(socket, session, d.seq);
      else socket.send(INVALID_SESSION);
    }
  }

  #identify(socket: WebSocket, shard: Session["shard"]): void {
    this.spendLogin();
    if (this.refuseWith) {
      socket.close(this.refuseWith);
    } else if (this.invalidSessions > 0) {
      this.invalidSessions -= 1;
      socket.send(INVALID_SESSION);
    } else {
      this.#begin(socket, shard);
    }
  }

  #begin(socket: WebSocket, shard: Session["shard"]): void {
    const session: Session = { id: randomUUID(), shard, socket, sequence: 0, sent: [] };
    this.#sessions.set(session.id, session);
    this.#attach(socket, session);
    const guilds = [...this.#guilds.values()].filter(({ id }) => carries(session, id));
    send(session, "READY", {
      v: 10,
      user: BOT_USER,
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
      application: { id: APPLICATION_ID, flags: 0 },
    });
    for (const guild of guilds) if (!guild.unavailable) send(session, "GUILD_CREATE", { ...guild, unavailable: false });
  }

  #resume(socket: WebSocket, session: Session, seen: number): void {
    this.#attach(socket, session);
    for (const { sequence, text } of session.sent) if (sequence > seen) socket.send(text);
    send(session, "RESUMED", {});
  }

  #attach(socket: WebSocket, session: Session): void {
    session.socket = socket;
    socket.on("close", (code) => {
      if (session.socket === socket) session.socket = null;
      if (code === 1000 || code === 1001) this.#sessions.delete(session.id);
    });
  }
}

function carries({ shard: [id, count] }: Session, guildId: string): boolean {
  return Number((BigInt(guildId) >> 22n) % BigInt(count)) === id;
}

function send(session: Session, event: string, data: object): void {
  session.sequence += 1;
  const text = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: session.sequence, d: data });
  if (session.sent.push({ sequence: session.sequence, text }) > REPLAYABLE) session.sent.shift();
  session.socket?.send(text);
}
