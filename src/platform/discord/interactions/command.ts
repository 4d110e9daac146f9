import type { SlashCommandBuilder, SlashCommandSubcommandBuilder } from "@discordjs/builders";
import type { Client } from "discord.js";
import type { Services } from "../../../app/services.ts";
import type { RoundRunner } from "../../../features/dice/round-runner.ts";
import type { TableDelivery } from "../../../features/dominoes/messages/delivery.ts";
import type { Moderators } from "../../../features/servers/moderators.ts";
import { Refusal } from "../../basics/refusal.ts";
import type { Logger } from "../../runtime/logger.ts";
import { answeredView } from "../../views/confirm.ts";
import type { CommandIds } from "../../views/mentions.ts";
import type { Reply } from "../../views/reply.ts";
import type { Suggestion } from "../../views/suggestions.ts";
import type { Sender } from "../messages/sender.ts";
import type { Confirmations } from "./confirmations.ts";
import type { Request } from "./request.ts";

/** What a handler is given beside its request: the services, and the parts that know Discord. */
export interface Context extends Services {
  client: Client;
  sender: Sender;
  roundRunner: RoundRunner;
  tableDelivery: TableDelivery;
  moderators: Moderators;
  confirmations: Confirmations;

  /** The dice faces as emojis; empty while Discord does not have them. */
  faces: readonly string[];
  commandIds: CommandIds;
  /** How to reach the host. */
  contact: string | undefined;
  log: Logger;
}

export type Handler = (request: Request, context: Context) => Promise<Reply>;
/** Whether a press that came straight after another is safe. `earlier` is the action and arguments of that other. */
type RepeatCheck = (request: Request, context: Context, earlier: string[]) => boolean | Promise<boolean>;

export interface ButtonHandler {
  /** It is also given the arguments in the button's id. */
  (request: Request, context: Context, args: string[]): Promise<Reply>;
  /** Without this, the router ignores a press that comes straight after another. */
  mayRepeat?: RepeatCheck;
}

/** For a button that does no harm when a double tap lands on it, such as a page turn. */
export function repeatable(handler: ButtonHandler, mayRepeat: RepeatCheck = () => true): ButtonHandler {
  return Object.assign(handler, { mayRepeat });
}

/** A builder, and its handlers. */
export interface Command<Builder = SlashCommandBuilder> {
  data: Builder;
  run: Handler;
  suggest?: (request: Request, context: Context) => Promise<Suggestion<string | number>[]>;
  buttons?: Record<string, ButtonHandler>;
}

export type Subcommand = Command<SlashCommandSubcommandBuilder>;

export function unknownCommand(): Refusal {
  return new Refusal({ kind: "unknown-command" });
}

export function withSubcommands(data: SlashCommandBuilder, subcommands: Subcommand[]): Command {
  for (const part of subcommands) data.addSubcommand(part.data);
  const byName = new Map(subcommands.map((part) => [part.data.name, part]));
  return {
    data,
    buttons: Object.fromEntries(subcommands.flatMap(({ buttons = {} }) => Object.entries(buttons))),
    suggest: async (request, context) => byName.get(request.path[1] ?? "")?.suggest?.(request, context) ?? [],
    run(request, context) {
      const part = byName.get(request.path[1] ?? "");
      if (!part) throw unknownCommand();
      return part.run(request, context);
    },
  };
}

/** Runs `check` before the command and before each of its buttons, so that no handler can leave it out. */
export function guarded(command: Command, check: (request: Request, context: Context) => Promise<void>): Command {
  const guard =
    <Rest extends unknown[]>(handler: (request: Request, context: Context, ...rest: Rest) => Promise<Reply>) =>
    async (request: Request, context: Context, ...rest: Rest): Promise<Reply> => {
      await check(request, context);
      return handler(request, context, ...rest);
    };
  const buttons = Object.entries(command.buttons ?? {}).map(([action, handler]) => [
    action,
    Object.assign(guard(handler), { mayRepeat: handler.mayRepeat }),
  ]);
  return { ...command, run: guard(command.run), buttons: Object.fromEntries(buttons) };
}

/** The handlers of a question's Confirm and Cancel. `confirmed` is given the note that the question was asked with. */
export function confirmButtons<Note>(
  action: string,
  confirmed: (request: Request, context: Context, note: Note) => Promise<Reply>,
): Record<string, ButtonHandler> {
  return {
    [action]: (request, context, [id = ""]) =>
      confirmed(request, context, context.confirmations.take(request, id) as Note),
    async [`${action}-cancel`](request, { confirmations }, [id = ""]) {
      confirmations.take(request, id);
      return answeredView(request.say("question.cancelled"));
    },
  };
}
