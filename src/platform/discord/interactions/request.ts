import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteractionDataResolved,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIUser,
  ApplicationCommandOptionType,
  ChannelType,
  ComponentType,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from "discord.js";
import type { Channel, Venue } from "../../basics/channel.ts";
import type { Person } from "../../basics/person.ts";
import { isVisible } from "../../basics/person.ts";
import { Refusal } from "../../basics/refusal.ts";
import type { Languages } from "../../languages/index.ts";
import { speaking, speakingInPublic } from "../../languages/index.ts";
import type { Say } from "../../languages/language.ts";
import type { PlainKey } from "../../languages/messages.ts";
import type { Deadline } from "../../store/deadline.ts";
import { inviteLink } from "../links.ts";
import { mayDo, missingToPost } from "../messages/permissions.ts";
import type { Token } from "../messages/sender.ts";
import type { Place } from "./place.ts";

/** After this, Discord takes no answer. */
export const ANSWER_WITHIN_MS = 3000;

/** A forum post is a public thread. */
const THREADS: unknown[] = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export type Interaction =
  | APIChatInputApplicationCommandInteraction
  | APIApplicationCommandAutocompleteInteraction
  | APIMessageComponentInteraction
  | APIModalSubmitInteraction;

/** The ids by which an interaction's token reaches the messages of its answer. */
export interface Sent {
  publicId?: string;
  privateId?: string;
}

type Member = Person & { isBot: boolean };

interface Option {
  name: string;
  type: ApplicationCommandOptionType;
  value?: unknown;
  options?: Option[] | undefined;
}

/** What a handler may know of one command, click or submitted form. */
export class Request {
  readonly user: Person;
  /** The command's name and its subcommand's, or a button's or form's action and its arguments. */
  readonly path: string[];
  /** The user's own language: for a private reply, and for reading what they typed. */
  readonly say: Say;
  defersInPrivate = false;
  /** What to say after a fault, for work that takes several writes and so may be left half done. */
  ifCutShort: PlainKey | undefined;
  readonly chores: ((sent: Sent | undefined) => Promise<void>)[] = [];
  /** Resolves once it has been answered, and its chores are done. */
  readonly answered: Promise<void>;
  markAnswered = (): void => {};
  readonly #options: Option[];
  readonly #madeAt: number;

  constructor(
    readonly interaction: Interaction,
    readonly place: Place,
    readonly token: Token,
    readonly deadline: Deadline,
    private readonly languages: Languages,
    ageAtArrival: number,
  ) {
    this.#madeAt = performance.now() - ageAtArrival;
    this.answered = new Promise((resolve) => {
      this.markAnswered = resolve;
    });
    deadline.answered = this.answered;
    const { member, user, locale } = interaction;
    this.say = speaking(locale);
    this.user = personOf((member?.user ?? user) as APIUser, member?.nick);
    if (interaction.type === InteractionType.MessageComponent) {
      this.path = interaction.data.custom_id.split(":");
      this.#options = [];
    } else if (interaction.type === InteractionType.ModalSubmit) {
      this.path = interaction.data.custom_id.split(":");
      this.#options = typedIn(interaction);
    } else {
      const options: Option[] = interaction.data.options ?? [];
      const subcommand = options.find(({ type }) => type === ApplicationCommandOptionType.Subcommand);
      this.path = subcommand ? [interaction.data.name, subcommand.name] : [interaction.data.name];
      this.#options = subcommand ? (subcommand.options ?? []) : options;
    }
  }

  /** The id of the server, or of the direct message, which is a small server of its own. */
  get guildId(): string {
    return this.requireGames();
  }

  /** Refuses a place where no game can be played. */
  requireGames(): string {
    if (this.place.id) return this.place.id;
    const { guild_id: guildId, application_id: applicationId } = this.interaction;
    throw new Refusal(guildId ? { kind: "not-added", link: inviteLink(applicationId) } : { kind: "servers-only" });
  }

  /**
   * The language of a public reply. Given a table's venue, it is the language of whoever opened the table.
   * Call this after making any change: waiting for it first could let a later command overtake this one.
   */
  async sayAloud({ locale }: Pick<Venue, "locale"> = this.say): Promise<Say> {
    return this.place.id ? speakingInPublic(await this.languages.of(this.place.id), locale) : this.say;
  }

  get venue(): Venue {
    return { ...this.channel, locale: this.say.locale };
  }

  /** For messages that are sent after the interaction's token expires. It refuses a channel where Pips may not post. */
  requirePosting(): void {
    const missing = missingToPost(this.channel);
    if (missing.length > 0) throw new Refusal({ kind: "cannot-post", missing });
  }

  requireAttaching(): void {
    if (!mayDo(this.botPermissions, PermissionFlagsBits.AttachFiles)) throw new Refusal({ kind: "cannot-attach" });
  }

  get isClick(): boolean {
    return this.interaction.type === InteractionType.MessageComponent;
  }

  /** A filled form. It is handled as a button is, and answered as a command is. */
  get isSubmission(): boolean {
    return this.interaction.type === InteractionType.ModalSubmit;
  }

  get isOnPrivateMessage(): boolean {
    return ((this.interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  }

  get channelId(): string {
    return this.interaction.channel?.id ?? "";
  }

  /** In a thread, the channel that it is in. */
  get parentId(): string | undefined {
    const { channel } = this.interaction;
    return (this.channel.isThread && channel && "parent_id" in channel && channel.parent_id) || undefined;
  }

  get channel(): Channel {
    const channel = { channelId: this.channelId, permissions: String(this.botPermissions) };
    if (this.place.isAnswerOnly) return { ...channel, isAnswerOnly: true };
    return THREADS.includes(this.interaction.channel?.type) ? { ...channel, isThread: true } : channel;
  }

  /** Work to do once the answer has been sent, or has failed to be. */
  afterwards(chore: (sent: Sent | undefined) => Promise<void>): void {
    this.chores.push(chore);
  }

  get hasOptions(): boolean {
    return this.#options.length > 0;
  }

  /** At least this many milliseconds have passed since Discord made the interaction. */
  get age(): number {
    return performance.now() - this.#madeAt;
  }

  get botPermissions(): bigint {
    return BigInt(this.interaction.app_permissions ?? 0);
  }

  /** For work that may rightly be slow: when time runs short it is deferred, not refused. */
  takeTime({ inPrivate = false } = {}): void {
    this.deadline.commitToFinish();
    this.defersInPrivate = inPrivate;
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    return choices.find((choice) => choice === this.#value(name));
  }

  string(name: string): string | undefined {
    const value = this.#value(name);
    return typeof value === "string" ? value.trim() || undefined : undefined;
  }

  boolean(name: string): boolean | undefined {
    const value = this.#value(name);
    return typeof value === "boolean" ? value : undefined;
  }

  integer(name: string): number | undefined {
    const value = this.#value(name);
    return typeof value === "number" ? value : undefined;
  }

  /** The values chosen in a menu. */
  get picked(): string[] {
    return "values" in this.interaction.data ? this.interaction.data.values : [];
  }

  get pickedPeople(): Member[] {
    return this.picked.flatMap((id) => this.#member(id) ?? []);
  }

  person(name: string): Member | undefined {
    return this.#member(this.string(name) ?? "");
  }

  #member(id: string): Member | undefined {
    const { resolved = {} } = this.interaction.data as { resolved?: APIInteractionDataResolved };
    const user = resolved.users?.[id];
    return user && { ...personOf(user, resolved.members?.[id]?.nick), isBot: user.bot === true };
  }

  #value(name: string): unknown {
    return this.#options.find((option) => option.name === name)?.value;
  }
}

function typedIn({ data }: APIModalSubmitInteraction): Option[] {
  return data.components.flatMap((part) =>
    part.type === ComponentType.Label && part.component.type === ComponentType.TextInput
      ? { name: part.component.custom_id, type: ApplicationCommandOptionType.String, value: part.component.value }
      : [],
  );
}

function personOf(user: APIUser, nick: string | null | undefined): Person {
  return { id: user.id, name: [nick, user.global_name].find((name) => name && isVisible(name)) ?? user.username };
}
