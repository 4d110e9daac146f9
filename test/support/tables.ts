import { vi } from "vitest";
import { BOT_PERMISSIONS } from "../../demo/stand-in/model.ts";
import { seatRecords, tableSlot } from "../../src/features/dominoes/records/tables.ts";
import { positionOf } from "../../src/features/dominoes/rules/match/log.ts";
import { resultNow } from "../../src/features/dominoes/rules/table/forfeits.ts";
import { uptimeRecords } from "../../src/platform/jobs/records.ts";
import { scratchSqlite, worldOn } from "./databases.ts";
import { position, randomLog, rulesOf, tiles } from "./matches.ts";
import { buttons, fields, labels } from "./messages.ts";
import { CHANNEL, GUILD, one, two } from "./players.ts";
import { until } from "./process.ts";

export const publicTables = (world) =>
  world.discord.messages
    .all()
    .filter((message) => !message.onlyFor && (labels(message).includes("Close table") || fields(message).Turn));
export const pings = (world) => world.discord.messages.all().filter((message) => message.pings.length > 0);
export const pingFor = (world, who) => until(() => pings(world).find((ping) => ping.pings[0] === who.id));
export const movesOf = (hand) => buttons(hand).filter(({ custom_id }) => custom_id.startsWith("move:"));

/** Moves Discord's clock on, and gives a time too long after any earlier press to be half of a double tap. */
export function unhurried({ discord }) {
  discord.clockAheadMs += 700;
  return discord.now();
}
export const pressMove = (world, who, hand) => world.press(who, hand, movesOf(hand)[0].label, unhurried(world));

/** Waits until there is exactly one public table, and it satisfies `check`. */
export function tableShowing(world, check) {
  return until(() => {
    const [table, ...others] = publicTables(world);
    return table && others.length === 0 && check(fields(table)) && table;
  });
}

/** A command that answers with the table and then the caller's hand. */
export async function tableAndHand(world, who, path, values) {
  const exchange = world.discord.command(who, path, values);
  await exchange.answered;
  const hand = await until(() => exchange.shown.find(({ onlyFor }) => onlyFor));
  return { table: exchange.shown[0], hand };
}

/** The records of a table that has not been shown yet. */
export function seatedAt(start, people, more = {}, tableId = "t1") {
  const seats = people.map((who) =>
    who === "computer" ? who : { id: who.id, name: who.name, missedTurns: 0, hasMoved: true },
  );
  const { ruleSet: _, ...rules } = start.rules;
  const table = {
    rules,
    level: "normal",
    seats,
    match: { start, moves: [] },
    result: null,
    openerSeat: 0,
    rematches: 0,
    turnCount: 1,
    turnBeganAt: Date.now(),
    toldAt: more.turnBeganAt ?? Date.now(),
    touchedAt: Date.now() - 5000,
    ...more,
  };
  if (table.match && start.winner !== null) table.result ??= resultNow(table);
  const display = {
    channelId: CHANNEL,
    permissions: String(BOT_PERMISSIONS),
    messageId: null,
    ping: null,
    revision: 0,
  };
  const pointers = people.filter(({ id }) => id).map(({ id }) => [seatRecords.at(GUILD, id), { tableIds: [tableId] }]);
  return [[tableSlot({ guildId: GUILD, tableId }), { table, revision: 1, display }], ...pointers];
}

/** Each move in turn is forced: 1-2, 2-3, 3-4, 4-5, and then the first player goes out with 5-6. */
export const ladder = (more) =>
  position(rulesOf("block"), ["1-2 3-4 5-6", "2-3 4-5 0-6"], "", { mustLead: tiles("1-2")[0], ...more });
export const tableKeys = async (world) =>
  (await world.db.sql("SELECT key FROM keyv WHERE key LIKE 'table:%' OR key LIKE 'seat:%'")).map(({ key }) => key);
export const handOf = async (world, who) => world.press(who, await tableShowing(world, () => true), "My hand");

/** The first player wins the match with their one move. */
export const matchPoint = () => position(rulesOf("block"), ["1-2", "6-6"], "", { scores: [99, 0] });

/** A world in which `one` has just beaten `two`, and the message with that result. */
export async function afterMatch(makeWorld = worldOn) {
  const world = await makeWorld(scratchSqlite, ...seatedAt(matchPoint(), [one, two]));
  await world.start();
  await pressMove(world, one, await handOf(world, one));
  const result = await tableShowing(world, ({ Winner }) => Winner);
  await until(() => pings(world).length === 0);
  return { world, result };
}

/** The records of a table whose match of random moves is one move from its end, and that move. */
export function nearlyPlayed(rules, seed, people, tableId = "t1") {
  const { start, moves } = randomLog(rules, seed);
  const match = { start, moves: moves.slice(0, -1) };
  const [tile, end] = moves.at(-1);
  const readHand = positionOf(match).hand - 1;
  const seats = people.map(({ id, name }) => ({ id, name, missedTurns: 0, hasMoved: true, readHand }));
  return {
    records: seatedAt(start, people, { match, seats }, tableId),
    mover: people[positionOf(match).turn],
    playerAction: { kind: "move", move: { tile, end, turnCount: 1 } },
  };
}

/** The record that says that Pips has always been able to answer, without which no untouched table closes. */
export const neverDown = () => [uptimeRecords.at("0"), { seenAt: Date.now(), breaks: [] }];

/** Lets time go by, in a number of steps, and gives the keys that were read or scanned meanwhile. */
export async function readsDuring(world, ms, steps = 24) {
  await world.settle();
  const spies = ["read", "scan"].map((method) => vi.spyOn(world.bot.context.store, method));
  for (let step = 0; step < steps; step++) await world.pass(ms / steps);
  const keys = spies.flatMap((spy) => spy.mock.calls.map(([{ key }]) => key));
  for (const spy of spies) spy.mockRestore();
  return keys;
}

/** Leaves a match in play, confirms that, and gives the public word of it. */
export async function leaveMatch(world, who) {
  const confirm = world.click(who, await world.say(who, "domino-table leave"), "Confirm");
  return until(() => confirm.shown[1]);
}
