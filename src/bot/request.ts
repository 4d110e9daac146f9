import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIMessageComponentInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  InteractionType,
} from "discord.js";
import type { Ticket } from "../store/ticket.ts";
import type { Person } from "../views/text.ts";

export type Interaction =
  | APIChatInputApplicationCommandInteraction
  | APIApplicationCommandAutocompleteInteraction
  | APIMessageComponentInteraction;

/** An answer of "no" that is meant for the user, as opposed to a bug. */
export class Refusal extends Error {}

interface Option {
  name: string;
  type: ApplicationCommandOptionType;
  value?: unknown;
  options?: Option[] | undefined;
}

/** What a handler may know of one command or click. */
export class Request {
  readonly user: Person;
  /** The command's name and its subcommand's, or a button's action and its arguments. */
  readonly path: string[];
  readonly #options: Option[];

  constructor(
    readonly interaction: Interaction,
    readonly ticket: Ticket,
  ) {
    const { member, user } = interaction;
    this.user = personOf((member?.user ?? user) as APIUser, member?.nick);
    if (interaction.type === InteractionType.MessageComponent) {
      this.path = interaction.data.custom_id.split(":");
      this.#options = [];
    } else {
      const options: Option[] = interaction.data.options ?? [];
      const subcommand = options.find(({ type }) => type === ApplicationCommandOptionType.Subcommand);
      this.path = subcommand ? [interaction.data.name, subcommand.name] : [interaction.data.name];
      this.#options = subcommand ? (subcommand.options ?? []) : options;
    }
  }

  get guildId(): string {
    if (!this.interaction.guild_id) throw new Refusal("This works in servers only. Try it in a server's channel.");
    return this.interaction.guild_id;
  }

  get isClick(): boolean {
    return this.interaction.type === InteractionType.MessageComponent;
  }

  string(name: string): string | undefined {
    const value = this.#value(name);
    return typeof value === "string" ? value.trim() || undefined : undefined;
  }

  integer(name: string): number | undefined {
    const value = this.#value(name);
    return typeof value === "number" ? value : undefined;
  }

  person(name: string): (Person & { isBot: boolean }) | undefined {
    const id = this.string(name) ?? "";
    const resolved = this.interaction.type === InteractionType.ApplicationCommand ? this.interaction.data.resolved : {};
    const user = resolved?.users?.[id];
    return user && { ...personOf(user, resolved.members?.[id]?.nick), isBot: user.bot === true };
  }

  #value(name: string): unknown {
    return this.#options.find((option) => option.name === name)?.value;
  }
}

function personOf(user: APIUser, nick: string | null | undefined): Person {
  return { id: user.id, name: nick ?? user.global_name ?? user.username };
}
