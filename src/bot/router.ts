import type { REST } from "discord.js";
import { Ticket } from "../store/ticket.ts";
import type { Reply } from "../views/reply.ts";
import { type ButtonHandler, type Command, type Services, unknownCommand } from "./command.ts";
import { failureReply } from "./failures.ts";
import { type Interaction, Refusal, Request } from "./request.ts";
import { Responder } from "./responder.ts";

/** Takes each interaction to its handler, and sees that it gets one answer. */
export class Router {
  readonly #commands: Map<string, Command>;
  readonly #buttons: Map<string, ButtonHandler>;
  readonly #underWay = new Set<Promise<void>>();

  constructor(
    commands: Command[],
    private readonly services: Services,
    private readonly rest: REST,
  ) {
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.#buttons = new Map(commands.flatMap(({ buttons = {} }) => Object.entries(buttons)));
  }

  receive(interaction: Interaction): void {
    const work = this.#answer(interaction)
      .catch((error: unknown) => this.services.log.warn({ error }, "An answer did not reach Discord"))
      .finally(() => this.#underWay.delete(work));
    this.#underWay.add(work);
  }

  async drain(): Promise<void> {
    await Promise.all(this.#underWay);
  }

  async #answer(interaction: Interaction): Promise<void> {
    const request = new Request(interaction, new Ticket());
    const reply = await this.#handle(request).catch((error: unknown) =>
      failureReply(error, request, this.services.log),
    );
    await new Responder(this.rest, interaction).send(reply);
  }

  async #handle(request: Request): Promise<Reply> {
    const [name = "", ...args] = request.path;
    if (request.isClick) {
      const press = this.#buttons.get(name);
      if (!press) throw new Refusal("Pips does not know that button. Use `/dice start` to carry on.");
      return press(request, this.services, args);
    }
    const command = this.#commands.get(name);
    if (!command) throw unknownCommand();
    return command.run(request, this.services);
  }
}
