import { expect, test } from "vitest";
import { awaitedAt, peopleAt, waitsFor } from "../../src/features/dominoes/rules/table/table.ts";
import { seeded } from "../../src/platform/basics/random.ts";
import { DAY_MS, MINUTE_MS } from "../../src/platform/basics/time.ts";
import {
  ann,
  bob,
  chatOf,
  daysLater,
  dealt,
  latestWith,
  openHand,
  startDirectWorld,
  tableIn,
  tap,
} from "../support/direct.ts";
import { expectRefusal, fields, labels, textOf } from "../support/messages.ts";
import { inDirect, three, two } from "../support/players.ts";
import { slowTest } from "../support/slow.ts";
import { movesOf, pings, readsDuring } from "../support/tables.ts";

const pingsTo = (world, who) => pings(world).filter((message) => message.pings.includes(who.id));
const careerOf = (world, who) => world.bot.context.careers.of(who.guildId, who.id);

/** Makes the first move that their hand offers. */
async function move(world, who) {
  let hand = await openHand(world, who);
  if (labels(hand).includes("Next hand")) hand = await tap(world, who, hand, "Next hand");
  return tap(world, who, hand, movesOf(hand)[0].label);
}

/** Plays until it is someone else's turn. */
async function passTurn(world, who) {
  while (waitsFor(await tableIn(world, who), who.id)) await move(world, who);
}

/** The same after a restart, with every follow-up spoiled. Gives the last move's token. */
async function moveUnheard(world, who, fault) {
  let [hand, exchange] = [await openHand(world, who)];
  await world.restart();
  world.discord.rest.faults.push({ match: /^POST \/webhooks\//, times: 99, ...fault });
  while (movesOf(hand).length > 0) {
    exchange = world.click(who, hand, movesOf(hand)[0].label);
    hand = await exchange.answered;
  }
  return exchange.token;
}

slowTest("two friends play a whole match by buttons, seconds or days apart, across restarts", async () => {
  const [world, random] = [await startDirectWorld(), seeded(7)];
  await tap(world, ann, await world.say(ann, "play"), "Play friends");
  await tap(world, bob, latestWith(world, bob, "Join"), "Join");
  for (let table = await tableIn(world, ann); !table.result; table = await tableIn(world, ann)) {
    const mover = [ann, bob].find(({ id }) => waitsFor(table, id));
    await world.pass(16_000);
    // An open hand may be gone from their app, so a public button must be near the foot too.
    const foot = chatOf(world, mover)
      .filter(({ onlyFor }) => !onlyFor)
      .slice(-2);
    expect(foot.flatMap(labels)).toContain("My hand");
    expect(pings(world).at(-1).pings).toEqual([mover.id]);
    const wait = random(8);
    if (wait === 0) await daysLater(world, 2);
    if (wait === 1) await world.travel(20 * MINUTE_MS);
    const hand = await move(world, mover);
    expect(hand.onlyFor).toBe(mover.id);
    expect((await tableIn(world, ann)).match.moves.length).toBe(table.match.moves.length + 1);
  }
  expect(chatOf(world, ann).findLast((message) => fields(message).Winner)?.onlyFor).toBeNull();
  expect(textOf(pings(world).at(-1))).toContain("your match is over");
  expect((await careerOf(world, bob)).rated.matches).toBe(1);
  expect((await careerOf(world, two)).rated.matches).toBe(0);
  const shownToAll = world.discord.messages.all().filter(({ onlyFor }) => !onlyFor);
  expect(shownToAll.filter((message) => fields(message).Hand)).toEqual([]);
});

test("someone with no hand open is pinged at once, and someone with one after 15 seconds", async () => {
  const world = await startDirectWorld();
  const [first, second] = await dealt(world);
  await daysLater(world, 1);
  await passTurn(world, first);
  expect(textOf(pingsTo(world, second).at(-1))).toMatch(/your turn.*\n.*win can be claimed <t:/);
  await passTurn(world, second);
  const lastPinged = () => chatOf(world, first).at(-1).pings;
  await world.pass(10_000);
  expect(lastPinged()).not.toEqual([first.id]);
  await world.pass(6000);
  expect(lastPinged()).toEqual([first.id]);
});

test("a pressed ping becomes the table, but stays for its player if someone else presses it", async () => {
  const world = await startDirectWorld();
  const [first, second] = await dealt(world);
  await world.pass(16_000);
  const ping = pingsTo(world, first).at(-1);
  await daysLater(world, 1);
  expect(fields(await tap(world, second, ping, "My hand")).Hand).toBeDefined();
  expect(world.discord.messages.get(ping.id)).toEqual(ping);
  const hand = await tap(world, first, ping, "My hand");
  await tap(world, first, hand, movesOf(hand)[0].label);
  const table = world.discord.messages.get(ping.id);
  const mover = awaitedAt(await tableIn(world, ann))[0];
  expect([table.content, fields(table).Turn]).toEqual(["", expect.stringContaining(mover.name)]);
});

test("with its ping lost, the first message still leads to the turn, and is put right", async () => {
  const world = await startDirectWorld();
  const [first, second] = await dealt(world);
  const old = latestWith(world, ann, "My hand");
  await daysLater(world, 1);
  await moveUnheard(world, first, { status: 403, code: 50001 });
  await daysLater(world, 1);
  world.discord.rest.faults.length = 0;
  const stale = fields(world.discord.messages.get(old.id))["Open ends"];
  expect(movesOf(await tap(world, second, old, "My hand"))).not.toEqual([]);
  expect(fields(world.discord.messages.get(old.id))["Open ends"]).not.toBe(stale);
});

test("the computer never moves for a slow player, and after three days the other may claim", async () => {
  const world = await startDirectWorld();
  const [first, second] = await dealt(world);
  await passTurn(world, first);
  await passTurn(world, second);
  await world.pass(16_000);
  const { turnCount } = await tableIn(world, ann);
  await world.pass(3 * DAY_MS - MINUTE_MS);
  expect(labels(await openHand(world, second))).not.toContain("Claim the win");
  await world.pass(MINUTE_MS);
  expect((await tableIn(world, ann)).turnCount).toBe(turnCount);
  expect(labels(await openHand(world, first))).not.toContain("Claim the win");
  const end = await tap(world, second, await openHand(world, second), "Claim the win");
  expect(textOf(end)).toContain(`${first.name} did not move for three days`);
  expect([(await careerOf(world, second)).rated, (await careerOf(world, first)).rated]).toMatchObject([
    { matches: 1, wins: 1 },
    { matches: 1, wins: 0 },
  ]);
  expect(textOf(pingsTo(world, first).at(-1))).toContain("your match is over");
});

test("a late move before the claim plays on, and a claim against a no-show is unrated", async () => {
  const world = await startDirectWorld();
  const [first, second] = await dealt(world);
  await world.pass(16_000);
  await world.pass(4 * DAY_MS);
  const offer = await openHand(world, second);
  await passTurn(world, first);
  await tap(world, second, offer, "Claim the win");
  expect((await tableIn(world, ann)).result).toBeNull();
  await world.pass(16_000);
  await world.pass(4 * DAY_MS);
  await tap(world, first, await openHand(world, first), "Claim the win");
  expect((await tableIn(world, ann)).result).toMatchObject({ ending: "forfeit", isUnrated: true });
  expect((await careerOf(world, first)).rated.matches).toBe(0);
});

test("nobody loses by a turn that they could not be told of", async () => {
  const world = await startDirectWorld();
  const [first] = await dealt(world);
  await moveUnheard(world, first, { status: 403, code: 50001 });
  await world.pass(5 * DAY_MS);
  expect(await tableIn(world, ann)).toMatchObject({ toldAt: undefined, isStalled: undefined });
});

test("a restart before the ping starts no clock, though their open hand shows the turn", async () => {
  const world = await startDirectWorld();
  const [first, second] = await dealt(world);
  await openHand(world, second);
  await passTurn(world, first);
  await daysLater(world, 0);
  await world.pass(5 * DAY_MS);
  expect(labels(await openHand(world, first))).not.toContain("Claim the win");
  expect(textOf(pingsTo(world, second).at(-1))).toContain("win can be claimed");
});

test.each([
  ["computers", { seats: 3, computers: 1 }, [ann, bob]],
  ["three sides", { seats: 3 }, [ann, bob, inDirect(three)]],
])("with %s at the table, those who wait may play on without the slow player", async (_, options, people) => {
  const world = await startDirectWorld();
  await dealt(world, options, people);
  const mover = async () => {
    const table = await tableIn(world, ann);
    return people.find(({ id }) => waitsFor(table, id));
  };
  while (!peopleAt(await tableIn(world, ann)).every(({ hasMoved }) => hasMoved)) await move(world, await mover());
  const slow = await mover();
  const other = people.find((who) => who !== slow);
  await world.pass(16_000);
  await world.pass(3 * DAY_MS);
  await tap(world, other, await openHand(world, other), "Play on without them");
  const table = await tableIn(world, other);
  expect([table.result, peopleAt(table).length]).toEqual([null, people.length - 1]);
  await world.pass(31 * DAY_MS);
  expect((await careerOf(world, other)).rated.matches).toBe(0);
});

test("the rival of someone who is forgotten is told, and a Leave from that match no longer acts", async () => {
  const world = await startDirectWorld();
  const [first, second] = await dealt(world);
  await passTurn(world, first);
  await passTurn(world, second);
  const old = latestWith(world, bob, "Leave");
  await daysLater(world, 1);
  await world.forget(ann);
  await world.settle();
  expect(textOf(pingsTo(world, bob).at(-1))).toContain("your match is over");
  const refusal = await tap(world, bob, old, "Leave");
  expect([labels(refusal), fields(world.discord.messages.get(old.id)).Winner]).toEqual([["Play"], expect.any(String)]);
});

test("someone who has not added Pips can leave by a button, which is a forfeit", async () => {
  const world = await startDirectWorld();
  const [first, second] = await dealt(world);
  await passTurn(world, first);
  await passTurn(world, second);
  await daysLater(world, 1);
  await tap(world, bob, await tap(world, bob, latestWith(world, bob, "Leave"), "Leave"), "Confirm");
  expect((await careerOf(world, ann)).rated).toMatchObject({ matches: 1, wins: 1 });
  const result = latestWith(world, ann, "Rematch");
  await tap(world, ann, result, "Rematch");
  expect(labels(chatOf(world, bob).findLast(({ onlyFor }) => !onlyFor))).toContain("Join");
});

test("an untouched table closes after 30 days for nobody, and its message says so when pressed", async () => {
  const world = await startDirectWorld();
  await dealt(world);
  await world.pass(16_000);
  await world.pass(29 * DAY_MS);
  expect(await tableIn(world, ann)).toBeDefined();
  await world.pass(DAY_MS + MINUTE_MS);
  expect([...(await world.bot.context.privacy.countRecords(ann.guildId)).keys()]).toEqual(["presence"]);
  const old = latestWith(world, bob, "My hand");
  expectRefusal(await tap(world, bob, old, "My hand"), /table has closed/);
  expect(labels(world.discord.messages.get(old.id))).toEqual(["Play"]);
});

test("an old result keeps its text and loses its Rematch button", async () => {
  const world = await startDirectWorld();
  await dealt(world);
  await tap(world, bob, await tap(world, bob, latestWith(world, bob, "Leave"), "Leave"), "Confirm");
  const result = latestWith(world, ann, "Rematch");
  await world.pass(31 * DAY_MS);
  await tap(world, ann, result, "Rematch");
  const after = world.discord.messages.get(result.id);
  expect([textOf(after), labels(after)]).toEqual([textOf(result), labels(result).slice(1)]);
});

test("pings whose fate is unknown stop at five follow-ups", async () => {
  const world = await startDirectWorld();
  const [first] = await dealt(world);
  const token = await moveUnheard(world, first, { status: 500, landsFirst: true });
  await world.pass(13 * MINUTE_MS);
  expect(world.calls.filter(({ method, path }) => method === "POST" && path.endsWith(token))).toHaveLength(5);
  expect(await readsDuring(world, 2 * DAY_MS)).not.toContainEqual(expect.stringContaining("table:"));
});
