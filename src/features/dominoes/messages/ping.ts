import { LRUCache } from "lru-cache";
import type { Uptime } from "../../../platform/basics/uptime.ts";
import type { Payload } from "../../../platform/discord/messages/payload.ts";
import type { OwnMessage, Sender } from "../../../platform/discord/messages/sender.ts";
import type { Platform } from "../../../platform/feature.ts";
import { WHEN_WOKEN } from "../../../platform/jobs/job.ts";
import type { StoredTable, TableRef } from "../records/tables.ts";
import { nextDueAt, withDeadlinesMoved } from "../rules/table/deadlines.ts";
import { pingedInvitees } from "../rules/table/invitations.ts";
import { timesAt } from "../rules/table/pace.ts";
import { nextPingStep, toBeToldResult } from "../rules/table/pings.ts";
import { awaitedAt } from "../rules/table/table.ts";
import { viewOfTable } from "../rules/table/table-view.ts";
import { hasClock, idleDeadline } from "../rules/table/turns.ts";
import type { DominoesServices } from "../services.ts";
import { invitationView } from "../views/lobby.ts";
import { pingView, resultPingView } from "../views/notices.ts";
import type { OpenHands } from "./open-hands.ts";
import type { TableMessages } from "./table-message.ts";

/** How long Pips waits before it pings someone whose open hand shows that it is their turn. */
const PING_AFTER_MS = 15_000;
/** A ping does not wait for a rate limit. It is tried again later, if it is still wanted. */
const POST_WITHIN_MS = 250;
/** Discord counts refused calls, and an unconfirmed ping may have landed, so neither is repeated for this long. */
const REPEAT_AFTER_MS = 30_000;

/** The messages that tell players of their turn, of a held seat, or of their match's end. */
export class Pings {
  /** By id, the pings that were posted with a token, which may be the only way to edit them. */
  readonly #byToken = new LRUCache<string, OwnMessage>({ max: 5000 });
  /** By table, the last ping that failed. Another turn, channel or token is worth a try at once. */
  readonly #failed = new LRUCache<string, { attempt: string; at: number }>({ max: 5000 });

  constructor(
    private readonly context: Platform & DominoesServices,
    private readonly hands: OpenHands,
    private readonly tableMessages: TableMessages,
  ) {}

  /** The job. Each run takes one step, and saving that step makes the next one due. It may give a time to wait for. */
  async update(ref: TableRef, uptime: Uptime): Promise<number | undefined> {
    const { tables, clock } = this.context;
    const record = await tables.storage.read(ref);
    if (!record) return undefined;
    const [stored, { table, display }] = [{ ...record, ref }, record];
    const step = nextPingStep(table, display.ping);
    const isToPost = step === "send" || step === undefined;
    if (isToPost && this.tableMessages.awaitsPress(stored)) return WHEN_WOKEN;
    if (step === "send") {
      const [now, dueAt] = [clock.now(), table.turnBeganAt + PING_AFTER_MS];
      // The table's clock goes first, or the ping would be out of date as soon as it was sent.
      if (nextDueAt(table) <= now || withDeadlinesMoved(table, now, uptime) !== table) return undefined;
      if (table.match && now < dueAt && awaitedAt(table).every(({ id }) => this.hands.canEdit(ref, id))) return dueAt;
      await this.#send(stored);
    } else if (step === "remove")
      await this.#remove(stored).then(() => tables.storage.saveDisplay(ref, { ping: null }));
    else if (step === "start-clock") await tables.notePingOutcome(ref, "told", table);
    else if (step === "correct") await this.#correct(stored);
    else await this.#tellResult(stored);
    return undefined;
  }

  /** For a turn whose time is up: whether its player could still see it, and so has really missed it. */
  async wasInSight(stored: StoredTable): Promise<boolean> {
    const { ref, table, display } = stored;
    if (this.context.sender.wasHeldWithin(display, timesAt(table).moveMs)) return false;
    // The ping must be deleted anyway, which shows whether it was there. That proves nothing in a thread, which may be locked.
    if (display.isThread || !display.ping || !(await this.#remove(stored))) return this.tableMessages.isInReach(stored);
    await this.context.tables.storage.saveDisplay(ref, { ping: { ...display.ping, id: null } });
    return true;
  }

  async #send(stored: StoredTable): Promise<void> {
    const [{ tables, liveMessages, clock }, { ref, table, display }] = [this.context, stored];
    const { turnCount, retellings } = table;
    const purpose = `ping:${turnCount}:${retellings}`;
    const token = liveMessages.tokenOf(this.tableMessages.of(ref, table.rematches), display);
    const [attempt, failed] = [`${purpose}:${display.channelId}:${token?.text}`, this.#failed.get(ref.tableId)];
    if (failed?.attempt === attempt && clock.now() < failed.at + REPEAT_AFTER_MS) return;
    const deadline = idleDeadline(table) ?? (hasClock(table) ? clock.now() + timesAt(table).moveMs : null);
    const sending = { body: await this.#body(stored, deadline), files: [], withinMs: POST_WITHIN_MS };
    const posted = await this.#post(stored, sending, purpose);
    // A ping that may not have landed must start no clock.
    if (posted === "refused" || (posted === "unconfirmed" && deadline !== null)) {
      this.#failed.set(ref.tableId, { attempt, at: clock.now() });
      return this.tableMessages.checkThread(stored);
    }
    if (posted !== "unconfirmed" && posted.via) this.#byToken.set(posted.id, posted);
    const id = posted === "unconfirmed" ? null : posted.id;
    await tables.storage.saveDisplay(ref, {
      ping: { id, turnCount, retellings, deadline, invitees: pingedInvitees(table).length },
    });
  }

  /** Edits the ping when its deadline has changed or an invitee has answered. An edit notifies nobody. */
  async #correct(stored: StoredTable): Promise<void> {
    const [{ tables, sender }, { ref, table, display }] = [this.context, stored];
    const [deadline, message] = [idleDeadline(table), this.#messageOf(stored)];
    if (!display.ping) return;
    if (message) await sender.edit(display, message, { body: await this.#body(stored, deadline), files: [] });
    await tables.storage.saveDisplay(ref, {
      ping: { ...display.ping, deadline, invitees: pingedInvitees(table).length },
    });
  }

  /** Gives whether it was still there. */
  async #remove(stored: StoredTable): Promise<boolean> {
    const message = this.#messageOf(stored);
    return message !== undefined && this.context.sender.remove(stored.display, message);
  }

  async #tellResult(stored: StoredTable): Promise<void> {
    const [{ tables, liveMessages }, { ref, table, display }] = [this.context, stored];
    const users = toBeToldResult(table, display).map(({ id }) => id);
    if (users.length === 0) return;
    const body = resultPingView(await liveMessages.sayIn(ref.guildId, display), ref.tableId, viewOfTable(table), users);
    if ((await this.#post(stored, { body, files: [] }, "result")) === "refused")
      await this.tableMessages.checkThread(stored);
    else await tables.storage.saveDisplay(ref, { toldResultOf: table.rematches });
  }

  #post({ ref, table, display }: StoredTable, payload: Payload, purpose: string): ReturnType<Sender["post"]> {
    const { sender, liveMessages } = this.context;
    const message = this.tableMessages.of(ref, table.rematches);
    return sender.post(display, liveMessages.tokenOf(message, display), payload, `${message.name}:${purpose}`);
  }

  /** A ping that was pressed may have become the table's own message. */
  #messageOf({ display: { ping, messageId } }: StoredTable): OwnMessage | undefined {
    return ping?.id && ping.id !== messageId ? (this.#byToken.get(ping.id) ?? { id: ping.id }) : undefined;
  }

  async #body({ ref, table, display }: StoredTable, deadline: number | null): Promise<object> {
    const [say, view] = [await this.context.liveMessages.sayIn(ref.guildId, display), viewOfTable(table)];
    return table.match
      ? pingView(say, ref.tableId, view, awaitedAt(table), deadline)
      : invitationView(say, ref.tableId, view);
  }
}
