import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { InteractionResponseType as Callback, InteractionType } from "discord.js";
import { type Form, type FormBody, readForm } from "./forms.ts";
import { checkChoices, invalid } from "./limits.ts";
import type { Messages, Origin } from "./messages.ts";
import { ApiError, type Member, type Message, type MessageBody, snowflake, type Upload } from "./model.ts";

export const ANSWER_WITHIN_MS = 3000;
export const TOKEN_LIFE_MS: number = 15 * 60_000;

const MOST_FOLLOW_UPS = 5;

export interface Choice {
  name: string;
  value: string | number;
}

export interface CallbackBody {
  type: Callback;
  data?: (MessageBody & { choices?: Choice[] }) | FormBody;
}

const MESSAGE_CALLBACKS = [Callback.ChannelMessageWithSource, Callback.DeferredChannelMessageWithSource];
const UPDATE_CALLBACKS = [Callback.DeferredMessageUpdate, Callback.UpdateMessage];
const ALLOWED: Partial<Record<InteractionType, Callback[]>> = {
  [InteractionType.ApplicationCommand]: [...MESSAGE_CALLBACKS, Callback.Modal],
  [InteractionType.MessageComponent]: [...MESSAGE_CALLBACKS, ...UPDATE_CALLBACKS, Callback.Modal],
  // Discord's docs keep the updates for components.
  [InteractionType.ModalSubmit]: MESSAGE_CALLBACKS,
  [InteractionType.ApplicationCommandAutocomplete]: [Callback.ApplicationCommandAutocompleteResult],
};

/** One interaction, and all that the bot did with its token. */
export class Exchange {
  readonly id: string;
  readonly token: string = randomUUID();
  sentAt: number = performance.now();
  /** The gateway payload, kept so that it can be delivered twice. */
  payload: object = {};
  callback: Callback | undefined;
  choices: Choice[] = [];
  form: Form | undefined;
  /** Keeps its token working however many interactions come after it. */
  isPinned = false;
  /** Every message that the bot made or edited here, as it stood then; placeholders are left out. */
  readonly shown: Message[] = [];
  /** The first of `shown`, or null for an autocomplete result, for a form, or when the 3 seconds pass with no answer. */
  readonly answered: Promise<Message | null>;

  readonly #origin: Origin;
  readonly #timer: NodeJS.Timeout;
  #answer: (message: Message | null) => void = () => {};
  #originalId: string | undefined;
  #isFinishing = false;
  #followUps = 0;

  constructor(
    private readonly messages: Messages,
    readonly type: InteractionType,
    readonly member: Member,
    private readonly source: { command?: string; message?: Message },
    private readonly madeAt: number,
    /** Discord's clock, which a test may move. */
    private readonly now: () => number,
  ) {
    this.id = snowflake(madeAt);
    this.#origin = { channelId: member.channelId, userId: member.id, command: source.command };
    this.answered = new Promise((resolve) => {
      this.#answer = resolve;
    });
    this.#timer = setTimeout(() => this.#answer(null), ANSWER_WITHIN_MS).unref();
  }

  /** Whether the bot still owes its first message. */
  get isOwed(): boolean {
    // A click may be acknowledged and never answered.
    const isOverdue = performance.now() - this.sentAt > (this.callback ? TOKEN_LIFE_MS : ANSWER_WITHIN_MS);
    const needsNone = this.type === InteractionType.ApplicationCommandAutocomplete || this.form !== undefined;
    return !needsNone && this.shown.length === 0 && !isOverdue;
  }

  /** While a callback takes `slowMs` to finish, a copy of it is refused although its message does not exist yet. */
  async acknowledge(
    { type, data: body = {} }: CallbackBody,
    uploads: Upload[],
    slowMs = 0,
  ): Promise<Message | undefined> {
    if (this.callback || this.#isFinishing)
      throw new ApiError(400, 40060, "Interaction has already been acknowledged.");
    if (performance.now() - this.sentAt > ANSWER_WITHIN_MS) throw new ApiError(404, 10062, "Unknown interaction");
    if (!ALLOWED[this.type]?.includes(type)) throw invalid(`callback ${type} does not suit interaction ${this.type}`);
    if (slowMs > 0) {
      this.#isFinishing = true;
      await sleep(slowMs);
      this.#isFinishing = false;
    }

    const data = body as MessageBody & { choices?: Choice[] };
    let message: Message | undefined;
    if (type === Callback.Modal) {
      this.form = { ...readForm(body as FormBody), userId: this.member.id, message: this.source.message };
      this.#answer(null);
    } else if (type === Callback.ApplicationCommandAutocompleteResult) {
      checkChoices(data.choices ?? []);
      this.choices = data.choices ?? [];
      this.#answer(null);
    } else if (MESSAGE_CALLBACKS.includes(type)) {
      message = this.messages.create(this.#origin, data, uploads, type === Callback.DeferredChannelMessageWithSource);
    } else if (type === Callback.UpdateMessage) {
      message = this.messages.edit(this.source.message?.id ?? "", data, uploads);
    }
    this.callback = type;
    this.#originalId = message?.id ?? this.source.message?.id;
    clearTimeout(this.#timer);
    return message && !message.loading ? this.#show(message) : message;
  }

  followUp(body: MessageBody, uploads: Upload[]): Message {
    this.#checkToken();
    // Straight after a deferral Discord fills the placeholder instead, and keeps its visibility.
    const waiting = this.messages.all().some(({ id, loading }) => loading && id === this.#originalId);
    if (waiting) return this.edit("@original", body, uploads);
    if (this.member.where && ++this.#followUps > MOST_FOLLOW_UPS)
      throw new ApiError(400, 40094, "This interaction has hit the maximum number of follow up messages");
    return this.#show(this.messages.create({ ...this.#origin, command: undefined }, body, uploads));
  }

  get(id: string): Message {
    this.#checkToken();
    const messageId = id === "@original" ? this.#originalId : id;
    const isOurs = messageId === this.#originalId || this.shown.some((message) => message.id === messageId);
    return this.messages.get((isOurs && messageId) || "");
  }

  edit(id: string, body: MessageBody, uploads: Upload[]): Message {
    return this.#show(this.messages.edit(this.get(id).id, body, uploads));
  }

  delete(id: string): void {
    this.messages.delete(this.get(id).id);
  }

  #checkToken(): void {
    if (!this.callback) throw new ApiError(404, 10015, "Unknown Webhook");
    if (Math.max(performance.now() - this.sentAt, this.now() - this.madeAt) > TOKEN_LIFE_MS)
      throw new ApiError(401, 50027, "Invalid Webhook Token");
  }

  #show(message: Message): Message {
    this.shown.push(message);
    this.#answer(message);
    return message;
  }
}
