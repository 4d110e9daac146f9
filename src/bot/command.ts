import { SlashCommandBuilder, SlashCommandStringOption, SlashCommandSubcommandBuilder } from "@discordjs/builders";
import {
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Standings } from "../store/standings.ts";
import type { Store } from "../store/store.ts";
import type { Announcer } from "../tables/announcer.ts";
import type { Tables } from "../tables/tables.ts";
import { answeredView } from "../views/confirm.ts";
import type { Reply } from "../views/reply.ts";
import type { Suggestion } from "../views/suggestions.ts";
import type { Confirmations } from "./confirmations.ts";
import type { Log } from "./log.ts";
import type { Moderators } from "./moderators.ts";
import { Refusal, type Request } from "./request.ts";

export interface Services {
  store: Store;
  standings: Standings;
  tables: Tables;
  announcer: Announcer;
  moderators: Moderators;
  confirmations: Confirmations;
  /** The dice faces as emojis; empty while Discord does not have them. */
  faces: readonly string[];
  log: Log;
}

export type Handler = (request: Request, services: Services) => Promise<Reply>;
/** A button's handler is also given the arguments in its id. */
export type ButtonHandler = (request: Request, services: Services, args: string[]) => Promise<Reply>;

interface Handlers {
  run: Handler;
  suggest?: (request: Request, services: Services) => Promise<Suggestion[]>;
  buttons?: Record<string, ButtonHandler>;
}

export interface Command extends Handlers {
  definition: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
}

export interface Subcommand extends Handlers {
  definition: SlashCommandSubcommandBuilder;
}

export function slashCommand(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setContexts(InteractionContextType.Guild)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
}

export function subcommand(name: string, description: string): SlashCommandSubcommandBuilder {
  return new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
}

export function textOption(name: string, description: string): SlashCommandStringOption {
  return new SlashCommandStringOption().setName(name).setDescription(description).setMaxLength(100);
}

export function choiceOption(name: string, description: string, choices: readonly string[]): SlashCommandStringOption {
  return textOption(name, description).addChoices(choices.map((value) => ({ name: value, value })));
}

export function unknownCommand(): Refusal {
  return new Refusal("Pips does not know that command. Type `/` to see the ones that it has.");
}

export function withSubcommands(definition: SlashCommandBuilder, subcommands: Subcommand[]): Command {
  for (const part of subcommands) definition.addSubcommand(part.definition);
  const byName = new Map(subcommands.map((part) => [part.definition.name, part]));
  return {
    definition,
    buttons: Object.fromEntries(subcommands.flatMap(({ buttons = {} }) => Object.entries(buttons))),
    suggest: async (request, services) => byName.get(request.path[1] ?? "")?.suggest?.(request, services) ?? [],
    run(request, services) {
      const part = byName.get(request.path[1] ?? "");
      if (!part) throw unknownCommand();
      return part.run(request, services);
    },
  };
}

/** Runs `check` before the command and before each of its buttons, so that no handler can leave it out. */
export function guarded(command: Command, check: (request: Request, services: Services) => Promise<void>): Command {
  const guard =
    <Rest extends unknown[]>(handler: (request: Request, services: Services, ...rest: Rest) => Promise<Reply>) =>
    async (request: Request, services: Services, ...rest: Rest): Promise<Reply> => {
      await check(request, services);
      return handler(request, services, ...rest);
    };
  const buttons = Object.entries(command.buttons ?? {}).map(([action, handler]) => [action, guard(handler)]);
  return { ...command, run: guard(command.run), buttons: Object.fromEntries(buttons) };
}

/** The handlers of a question's Confirm and Cancel. `confirmed` is given the note that the question was asked with. */
export function confirmButtons<Note>(
  action: string,
  confirmed: (request: Request, services: Services, note: Note) => Promise<Reply>,
): Record<string, ButtonHandler> {
  return {
    [action]: (request, services, [id = ""]) =>
      confirmed(request, services, services.confirmations.take(request, id) as Note),
    async [`${action}-cancel`](request, { confirmations }, [id = ""]) {
      confirmations.take(request, id);
      return answeredView("Cancelled. Nothing changed.");
    },
  };
}
