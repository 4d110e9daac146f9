import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type APIApplicationCommand, InteractionContextType, InteractionType } from "discord.js";
import { forgetOldest } from "./bounded.ts";
import { Exchange } from "./exchange.ts";
import { type Form, submissionData } from "./forms.ts";
import { Gateway } from "./gateway.ts";
import { invalid } from "./limits.ts";
import { wireMessage } from "./messages.ts";
import { APPLICATION_ID, contextOf, type Member, type Message } from "./model.ts";
import { commandData, type OptionValues, resolvedAmong } from "./options.ts";
import { isOffered, wireOrigin } from "./origin.ts";
import { Rest } from "./rest.ts";
import { routes } from "./routes.ts";
import { DiscordState } from "./state.ts";

const EXCHANGES_KEPT = 5000;

/** Discord on loopback: a real discord.js client logs in to it, and the caller plays the members. */
export class StandIn extends DiscordState {
  readonly token: string = `stand-in.${randomUUID()}`;
  readonly apiUrl: string;
  readonly gateway: Gateway;
  readonly rest: Rest;
  /** How far Discord's clock is ahead of this machine's. */
  clockAheadMs = 0;
  /** How old interactions are when they reach the bot. */
  lagMs = 0;
  /** How many connections have been opened to it. */
  connections = 0;

  static async start(): Promise<StandIn> {
    const http = createServer({ keepAliveTimeout: 400_000 }).listen({ port: 0, host: "127.0.0.1", backlog: 4096 });
    await once(http, "listening");
    return new StandIn(http);
  }

  private constructor(private readonly http: Server) {
    super();
    const address = `127.0.0.1:${(http.address() as AddressInfo).port}`;
    this.apiUrl = `http://${address}/api`;
    this.gateway = new Gateway(http, this.token, `ws://${address}`, () => this.loginsLeft--);
    this.rest = new Rest(this.token, routes(this, this.gateway.url), () => this.now());
    http.on("connection", () => this.connections++);
    http.on("request", (request, response) => void this.rest.serve(request, response));
  }

  commandsFor(member: Member): APIApplicationCommand[] {
    return this.commands.filter((command) => isOffered(command, member));
  }

  /** Runs a slash command, such as `command(ann, "dice bet", { amount: "10" })`. */
  command(member: Member, path: string, values: OptionValues = {}): Exchange {
    const data = commandData(this.commandsFor(member), member, path, values);
    return this.#open(InteractionType.ApplicationCommand, member, data, path);
  }

  autocomplete(member: Member, path: string, values: OptionValues, focused: string): Exchange {
    const data = commandData(this.commandsFor(member), member, path, values, focused);
    return this.#open(InteractionType.ApplicationCommandAutocomplete, member, data, path);
  }

  /** Presses a button, or picks `values` in a menu, of `message` as the member last saw it. `at` dates the press. */
  click(member: Member, message: Message, customId: string, picked?: (string | Member)[], at?: number): Exchange {
    const part = message.components
      .flatMap((row) => row.components)
      .find((candidate) => "custom_id" in candidate && candidate.custom_id === customId);
    const isHidden = message.onlyFor !== null && message.onlyFor !== member.id;
    if (!part || ("disabled" in part && part.disabled) || isHidden)
      throw invalid("that member has no such button to press");
    const values = picked?.map((one) => (typeof one === "string" ? one : one.id));
    const data = {
      custom_id: customId,
      component_type: part.type,
      values,
      resolved: resolvedAmong(picked ?? [], member),
    };
    return this.#open(InteractionType.MessageComponent, member, data, undefined, message, at);
  }

  /** Sends a form that a click opened, with the text for each field's name. */
  submit(member: Member, form: Form, values: Record<string, string>): Exchange {
    if (form.userId !== member.id) throw invalid("that form did not open for that member");
    return this.#open(InteractionType.ModalSubmit, member, submissionData(form, values), undefined, form.message);
  }

  deliver({ member, payload }: Exchange): void {
    // A direct message reaches shard 0.
    this.gateway.dispatch(
      contextOf(member) === InteractionContextType.Guild ? member.guildId : "0",
      "INTERACTION_CREATE",
      payload,
    );
  }

  now(): number {
    return Date.now() + this.clockAheadMs;
  }

  async stop(): Promise<void> {
    this.gateway.drop();
    this.http.close().closeAllConnections();
    await once(this.http, "close");
  }

  #open(
    type: InteractionType,
    member: Member,
    data: object,
    command?: string,
    message?: Message,
    at: number = this.now() - this.lagMs,
  ): Exchange {
    const { channelId } = member;
    if (member.where) this.channelsWithoutBot.add(channelId);
    if (!this.lockedThreads.has(channelId)) this.archivedThreads.delete(channelId);
    const exchange = new Exchange(this.messages, type, member, { command, message }, at, () => this.now());
    exchange.sentAt -= this.lagMs;
    exchange.payload = {
      id: exchange.id,
      token: exchange.token,
      application_id: APPLICATION_ID,
      version: 1,
      type,
      data,
      message: message && wireMessage(message),
      ...wireOrigin(this, member),
      locale: member.locale ?? "en-US",
      entitlements: [],

      attachment_size_limit: 10 * 2 ** 20,
    };
    this.exchanges.set(exchange.token, exchange);
    forgetOldest(this.exchanges, EXCHANGES_KEPT, (old) => old.isOwed || old.isPinned);
    this.deliver(exchange);
    return exchange;
  }
}
