import { setTimeout as sleep } from "node:timers/promises";
import type { Exchange } from "../demo/stand-in/exchange.ts";
import type { Member, Message } from "../demo/stand-in/model.ts";
import type { StandIn } from "../demo/stand-in/stand-in.ts";
import { percentile, shownBy } from "./load.ts";
import { memberOf, sqliteIn } from "./population.ts";
import { milliseconds, table, target } from "./report.ts";
import { Subject } from "./subject.ts";

const [FEW, MANY] = [10, 150];
const PACE_MS = 3000;
const GIVE_UP_MS = 60_000;

interface Seat {
  member: Member;
  handId: string;
}

/** How long the next player waits for their hand, at many tables and then at a few. */
export async function liveTables(folder: string): Promise<void> {
  const subject = await Subject.pips(folder, sqliteIn(folder, "live-tables"));
  const { discord } = subject;
  try {
    let leftOut = 0;
    discord.messages.setMaxListeners(0).on("change", (message) => {
      const showsMatch = message.embeds.length > 0 && (buttonOf(message, "move") ?? buttonOf(message, "hand"));
      if (showsMatch && message.attachments.length === 0) leftOut++;
    });
    const tables: Seat[][] = [];
    for (let server = 0; server < MANY; server++) tables.push(await deal(discord, server));

    await play(discord, tables, 2);
    const many = await play(discord, tables, 10);
    // Unmeasured, while the tables that have stopped are pinged.
    await play(discord, tables.slice(0, FEW), 7);
    const few = await play(discord, tables.slice(0, FEW), 15);
    if (leftOut > 0) throw new Error(`${leftOut} pictures were left out`);

    table(["Tables", "Waits", "p50", "p95"], [rowOf(FEW, few), rowOf(MANY, many)]);
    const ratio = percentile(many, 0.95) / percentile(few, 0.95);
    target(`p95 wait for the next hand at ${MANY} tables, to that at ${FEW}`, ratio, "at most", 3);
  } finally {
    await subject.stop();
  }
}

function rowOf(tables: number, waits: number[]): (string | number)[] {
  return [tables, waits.length, ...[0.5, 0.95].map((share) => milliseconds(percentile(waits, share)))];
}

function buttonOf({ components }: Message, action: string): string | undefined {
  return components
    .flatMap((row) => row.components)
    .map((part) => ("custom_id" in part ? part.custom_id : ""))
    .find((id) => id.startsWith(`${action}:`));
}

function pressOn(discord: StandIn, { member, handId }: Seat, action: string): Exchange {
  const hand = discord.messages.get(handId);
  return discord.click(member, hand, buttonOf(hand, action) as string);
}

/** Two people at a table in a server of their own, each with their hand open. */
async function deal(discord: StandIn, server: number): Promise<Seat[]> {
  const [opener, joiner] = [memberOf(server, 2 * server), memberOf(server, 2 * server + 1)];
  const lobby = await shownBy(discord.command(opener, "domino-table open"));
  const joinersHand = await shownBy(discord.click(joiner, lobby, buttonOf(lobby, "join") as string), 2);
  const dealt = discord.messages.get(lobby.id);
  const openersHand = await shownBy(discord.click(opener, dealt, buttonOf(dealt, "hand") as string));
  discord.messages.pin([lobby.id, joinersHand.id, openersHand.id]);
  return [
    { member: opener, handId: openersHand.id },
    { member: joiner, handId: joinersHand.id },
  ];
}

/** Each table moves once a round, at a moment of its own. Gives the waits. */
async function play(discord: StandIn, tables: Seat[][], rounds: number): Promise<number[]> {
  const began = performance.now();
  const waits: number[] = [];
  const playAt = async (seats: Seat[], at: number): Promise<void> => {
    for (let round = 0; round < rounds; round++) {
      await sleep(Math.max(0, began + (round + at / tables.length) * PACE_MS - performance.now()));
      const wait = await move(discord, seats);
      if (wait !== undefined) waits.push(wait);
    }
  };
  await Promise.all(tables.map(playAt));
  return waits;
}

/** Gives the time until the other player's hand showed their moves, or nothing if the turn did not pass to them. */
async function move(discord: StandIn, seats: Seat[]): Promise<number | undefined> {
  const readers = seats.filter(({ handId }) => buttonOf(discord.messages.get(handId), "next-hand"));
  if (readers.length > 0) {
    await Promise.all(readers.map((seat) => shownBy(pressOn(discord, seat, "next-hand"))));
    return undefined;
  }
  const mover = seats.find(({ handId }) => buttonOf(discord.messages.get(handId), "move"));
  const next = seats.find((seat) => seat !== mover);
  if (!mover || !next) return undefined;

  let shownAt: number | undefined;
  const watch = (message: Message): void => {
    if (message.id === next.handId && buttonOf(message, "move")) shownAt ??= performance.now();
  };
  discord.messages.on("change", watch);
  try {
    const press = pressOn(discord, mover, "move");
    const answer = await shownBy(press);
    if (["move", "next-hand", "rematch"].some((action) => buttonOf(answer, action))) return undefined;
    while (shownAt === undefined) {
      if (performance.now() - press.sentAt > GIVE_UP_MS) throw new Error("The next player's hand never came");
      await sleep(20);
    }
    return shownAt - press.sentAt;
  } finally {
    discord.messages.off("change", watch);
  }
}
