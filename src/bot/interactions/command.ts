import { Refusal } from "../../core/refusal.ts";
import type { Logger } from "../../runtime/logger.ts";
import type { Standings } from "../../services/standings.ts";
import type { Tables } from "../../services/tables/tables.ts";
import type { Store } from "../../store/store.ts";
import { answeredView } from "../../views/confirm.ts";
import type { Suggestion } from "../../views/dice/suggestions.ts";
import type { Reply } from "../../views/reply.ts";
import type { Announcer } from "../messages/announcer.ts";
import type { Confirmations } from "./confirmations.ts";
import type { Definition } from "./definition.ts";
import { subcommandOption } from "./definition.ts";
import type { Moderators } from "./moderators.ts";
import type { Request } from "./request.ts";

export interface Services {
  store: Store;
  standings: Standings;
  tables: Tables;
  announcer: Announcer;
  moderators: Moderators;
  confirmations: Confirmations;
  /** The dice faces as emojis; empty while Discord does not have them. */
  faces: readonly string[];
  log: Logger;
}

export type Handler = (request: Request, services: Services) => Promise<Reply>;
/** A button's handler is also given the arguments in its id. */
export type ButtonHandler = (request: Request, services: Services, args: string[]) => Promise<Reply>;

interface Handlers {
  run: Handler;
  suggest?: (request: Request, services: Services) => Promise<Suggestion[]>;
  buttons?: Record<string, ButtonHandler>;
}

/** A slash command, or one of its subcommands. */
export interface Command extends Definition, Handlers {}

export function unknownCommand(): Refusal {
  return new Refusal({ kind: "unknown-command" });
}

export function withSubcommands(definition: Definition, subcommands: Command[]): Command {
  const byName = new Map(subcommands.map((part) => [part.name, part]));
  return {
    ...definition,
    options: subcommands.map(({ name, description, options }) => subcommandOption(name, description, { options })),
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
