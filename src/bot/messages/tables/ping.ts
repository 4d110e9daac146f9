import type { Table } from "../../../core/dominoes/table.ts";
import { isPerson, mover, peopleAt } from "../../../core/dominoes/table.ts";
import { english } from "../../../languages/language.ts";
import type { Display } from "../../../store/records/tables.ts";
import { pingView } from "../../../views/dominoes/notices.ts";
import type { OwnMessage, Sender } from "../sender.ts";
import type { PublicTable } from "./public-table.ts";

/** How long someone whose hand shows that it is their turn is left in peace. */
export const PING_AFTER_MS = 15_000;
/** A ping waits out no rate limit. It is tried again later, if it is still wanted. */
const POST_WITHIN_MS = 250;

/** Someone alone with the computer is answered at once, and needs no ping. */
function awaitedAt(table: Table): string | undefined {
  const next = peopleAt(table).length > 1 ? mover(table) : null;
  return isPerson(next) ? next.id : undefined;
}

/** The message that tells a player of their turn: one at most for each turn. */
export class TurnPing {
  /** It has no message if Discord never said whether it landed. */
  #sent: { turnCount: number; message: OwnMessage | undefined } | undefined;
  #refusedTurn: number | undefined;

  constructor(
    private readonly tableId: string,
    stored: Display["ping"],
    private readonly place: Pick<PublicTable, "channel" | "token">,
    private readonly sender: Sender,
  ) {
    if (stored) this.#sent = { turnCount: stored.turnCount, message: stored.id ? { id: stored.id } : undefined };
  }

  get stored(): Display["ping"] {
    return this.#sent ? { id: this.#sent.message?.id ?? null, turnCount: this.#sent.turnCount } : null;
  }

  /** Whose turn it is, unless they have had their ping. */
  owedTo(table: Table): string | undefined {
    return this.#sent?.turnCount === table.turnCount ? undefined : awaitedAt(table);
  }

  /** Nothing more can be done for this turn. */
  isSettled(table: Table): boolean {
    return !this.#isStale(table) && (!this.owedTo(table) || this.#refusedTurn === table.turnCount);
  }

  /** A closed table is given as undefined. */
  async removeIfStale(table: Table | undefined): Promise<void> {
    if (!this.#isStale(table)) return;
    if (this.#sent?.message) await this.sender.remove(this.place.channel, this.#sent.message);
    this.#sent = undefined;
  }

  async send(table: Table, userId: string): Promise<void> {
    const { rematches, turnCount } = table;
    const { channel, token } = this.place;
    const payload = { body: pingView(english, this.tableId, table, userId), files: [], withinMs: POST_WITHIN_MS };
    const posted = await this.sender.post(channel, token, payload, `ping:${this.tableId}:${rematches}:${turnCount}`);
    if (posted === "refused") this.#refusedTurn = turnCount;
    else this.#sent = { turnCount, message: posted === "unconfirmed" ? undefined : posted };
  }

  #isStale(table: Table | undefined): boolean {
    if (!this.#sent) return false;
    return !table || !awaitedAt(table) || this.#sent.turnCount !== table.turnCount;
  }
}
