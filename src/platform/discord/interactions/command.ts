import type { SlashCommandBuilder, SlashCommandSubcommandBuilder } from "@discordjs/builders";
import { Refusal } from "../../basics/refusal.ts";
import { answeredView } from "../../views/confirm.ts";
import type { Reply } from "../../views/reply.ts";
import type { Suggestion } from "../../views/suggestions.ts";
import type { Confirmations } from "./confirmations.ts";
import type { Request } from "./request.ts";

export type Handler<Context> = (request: Request, context: Context) => Promise<Reply>;

/** Whether a press that came straight after another is safe. `earlier` is the first press's action and arguments. */
type RepeatCheck<Context> = (request: Request, context: Context, earlier: string[]) => boolean | Promise<boolean>;

/** What the pressed message should show by now, or nothing to leave it as it is. */
export type Redraw<Context> = (request: Request, context: Context, args: string[]) => Promise<Reply | undefined>;

export interface ButtonHandler<Context> {
  /** It is also given the arguments in the button's id. */
  (request: Request, context: Context, args: string[]): Promise<Reply>;
  /** Without this, the router ignores a press that comes straight after another. */
  mayRepeat?: RepeatCheck<Context>;
  redraw?: Redraw<Context>;
}

/** A builder, and its handlers. */
export interface Command<Context, Builder = SlashCommandBuilder> {
  data: Builder;
  /** It needs no records, so it and its buttons work even where no game can be played. */
  worksAnywhere?: boolean;
  run: Handler<Context>;
  suggest?: (request: Request, context: Context) => Promise<Suggestion<string | number>[]>;
  buttons?: Record<string, ButtonHandler<Context>>;
}

export type Subcommand<Context> = Command<Context, SlashCommandSubcommandBuilder>;

/** A command that is made of subcommands. Later features may add their own. */
export interface CommandGroup<Context> {
  data(): SlashCommandBuilder;
  subcommands: Subcommand<Context>[];
  /** It runs before each subcommand and each of their buttons, so that no handler can leave it out. */
  check?: (request: Request, context: Context) => Promise<void>;
}

/** For a button that does no harm when a double tap lands on it, such as a page turn. */
export function repeatable<Context>(
  handler: ButtonHandler<Context>,
  mayRepeat: RepeatCheck<Context> = () => true,
): ButtonHandler<Context> {
  return Object.assign(handler, { mayRepeat });
}

/** For buttons on a public message that Pips may be unable to edit. There, a press puts the message right. */
export function redrawing<Context>(
  redraw: Redraw<Context>,
  buttons: Record<string, ButtonHandler<Context>>,
): Record<string, ButtonHandler<Context>> {
  const withRedraw = (handler: ButtonHandler<Context>) => Object.assign(handler.bind(null), handler, { redraw });
  return Object.fromEntries(Object.entries(buttons).map(([action, handler]) => [action, withRedraw(handler)]));
}

export function unknownCommand(): Refusal {
  return new Refusal({ kind: "unknown-command" });
}

/** The group as one command, with those of `added` that are meant for it. */
export function joined<Context>(
  { data: build, subcommands: own, check }: CommandGroup<Context>,
  added: (name: string) => Subcommand<Context>[],
): Command<Context> {
  const data = build();
  const subcommands = [...own, ...added(data.name)];
  for (const part of subcommands) data.addSubcommand(part.data);
  const partOf = ({ path }: Request) => subcommands.find((part) => part.data.name === path[1]);
  const checked = (handler: ButtonHandler<Context>): ButtonHandler<Context> => {
    if (!check) return handler;
    const press: ButtonHandler<Context> = (request, context, args) =>
      check(request, context).then(() => handler(request, context, args));
    return Object.assign(press, handler);
  };
  const buttons = subcommands.flatMap((part) => Object.entries(part.buttons ?? {}));
  return {
    data,
    buttons: Object.fromEntries(buttons.map(([action, handler]) => [action, checked(handler)])),
    suggest: async (request, context) => partOf(request)?.suggest?.(request, context) ?? [],
    async run(request, context) {
      const part = partOf(request);
      if (!part) throw unknownCommand();
      if (check) await check(request, context);
      return part.run(request, context);
    },
  };
}

/** The handlers of a question's Confirm and Cancel. `confirmed` is given the note that the question was asked with. */
export function confirmButtons<Context extends { confirmations: Confirmations }, Note>(
  action: string,
  confirmed: (request: Request, context: Context, note: Note) => Promise<Reply>,
): Record<string, ButtonHandler<Context>> {
  return {
    [action]: (request, context, [id = ""]) =>
      confirmed(request, context, context.confirmations.take(request, id) as Note),
    async [`${action}-cancel`](request, { confirmations }, [id = ""]) {
      confirmations.take(request, id);
      return answeredView(request.say("question.cancelled"));
    },
  };
}
