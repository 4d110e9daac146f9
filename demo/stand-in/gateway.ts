import { randomUUID } from "node:crypto";
import type { Server } from "node:http";
import { GatewayCloseCodes, GatewayOpcodes, type GatewaySendPayload } from "discord.js";
import { type WebSocket, WebSocketServer } from "ws";
import { APPLICATION_ID, BOT_USER } from "./model.ts";

const REPLAYABLE = 200;

interface Session {
  id: string;
  shard: [id: number, count: number];
  socket: WebSocket | null;
  sequence: number;
  sent: { sequence: number; text: string }[];
}

/** Discord's gateway: identify, heartbeat, resume with replay, and dispatch by shard. */
export class Gateway {
  identifies = 0;
  /** When set, an identify is answered by closing with this code. */
  refuseWith: number | null = null;
  readonly #server: WebSocketServer;
  readonly #sessions = new Map<string, Session>();

  constructor(
    http: Server,
    private readonly token: string,
    readonly url: string,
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
      const [id, count] = session.shard;
      if (Number((BigInt(guildId) >> 22n) % BigInt(count)) === id) send(session, event, data);
    }
  }

  /** Ends every connection: with a close code, or else as a network failure would. */
  drop(code?: number): void {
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
      const refusal = d.token === this.token ? this.refuseWith : GatewayCloseCodes.AuthenticationFailed;
      if (refusal) socket.close(refusal);
      else this.#identify(socket, d.shard ?? [0, 1]);
    } else if (op === GatewayOpcodes.Resume) {
      const session = d.token === this.token && this.#sessions.get(d.session_id);
      if (session) this.#resume(socket, session, d.seq);
      else socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
    }
  }

  #identify(socket: WebSocket, shard: Session["shard"]): void {
    const session: Session = { id: randomUUID(), shard, socket, sequence: 0, sent: [] };
    this.#sessions.set(session.id, session);
    this.#attach(socket, session);
    send(session, "READY", {
      v: 10,
      user: BOT_USER,
      guilds: [],
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
      application: { id: APPLICATION_ID, flags: 0 },
    });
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

function send(session: Session, event: string, data: object): void {
  session.sequence += 1;
  const text = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: session.sequence, d: data });
  if (session.sent.push({ sequence: session.sequence, text }) > REPLAYABLE) session.sent.shift();
  session.socket?.send(text);
}
