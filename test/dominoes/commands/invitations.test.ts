import { expect, test } from "vitest";
import { TIMES } from "../../../src/features/dominoes/rules/table/pace.ts";
import { join, openTable } from "../../../src/features/dominoes/rules/table/seating.ts";
import { seeded } from "../../../src/platform/basics/random.ts";
import { scratchSqlite, startWorldOn } from "../../support/databases.ts";
import { rulesOf } from "../../support/matches.ts";
import { buttons, expectRefusal, fields, labels, textOf } from "../../support/messages.ts";
import { four, member, moderator, one, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import {
  afterMatch,
  ladder,
  leaveMatch,
  pingFor,
  pings,
  publicTables,
  seatedAt,
  tableShowing,
} from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

const open = (world, who, values) => world.say(who, "domino-table open", values);
const disabled = (message) => buttons(message).flatMap(({ label, disabled }) => (disabled ? [label] : []));
const lobbyWith = (more) => seatedAt(ladder(), [one], { match: null, ...more });

test("named members are pinged once, and nobody else can take their seats", async () => {
  const world = await startWorld();
  const lobby = await open(world, one, { partner: two, opponent: three });
  expect(fields(lobby).Seats).toMatch(/side 2\): \*held for.*Player 3.*\n.*side 1\): \*held for.*Player 2/);
  const ping = await until(() => pings(world)[0]);
  expect(ping.pings.toSorted()).toEqual([two.id, three.id]);
  expectRefusal(await world.press(four, lobby, "Join side 1"), /Join the other side/);
  expectRefusal(await world.press(two, lobby, "Join side 2"), /held on the other side/);
  expectRefusal(await world.press(four, lobby, "Decline"), /nothing to decline/);
  await world.press(four, lobby, "Join side 2");
  expectRefusal(await world.press(member(5), lobby, "Join side 1"), /held.*<t:\d+/);
  await world.restart();
  const shown = await world.say(one, "domino-table show");
  expect(disabled(await world.press(two, shown, "Join"))).toEqual(["Join side 1"]);
  expect(pings(world).map(({ id }) => id)).toEqual([ping.id]);
  const declined = await world.press(three, shown, "Decline");
  expect(labels(declined)).toEqual(["Join side 1", "Join side 2", "Start with computers", "Close table"]);
  await until(() => pings(world).length === 0);
  expect(fields(await world.press(member(5), declined, "Join side 2")).Scores).toContain("Player 1 and Player 2");
});

test("an invitation pings by token where Pips may not post", async () => {
  const world = await startWorld();
  world.discord.botPermissions.set(one.channelId, 0n);
  const lobby = await open(world, one, { opponent: two });
  const { id } = await pingFor(world, two);
  await world.press(two, lobby, "Join");
  await until(() => pings(world).every((ping) => ping.id !== id));
});

test("naming a bot, yourself, one person twice or more than fit is refused", async () => {
  const world = await startWorld();
  expectRefusal(await open(world, one, { opponent: { ...two, bot: true } }), /bot cannot/);
  expectRefusal(await open(world, one, { partner: one }), /yourself/);
  expectRefusal(await open(world, one, { partner: two, "opponent-2": two }), /twice/);
  expectRefusal(await open(world, one, { partner: two, opponent: three, computers: 2 }), /do not all fit/);
  expect(publicTables(world)).toEqual([]);
});

test("a hold ends at five minutes, and a latecomer still gets their own seat if it is free", () => {
  const at = (now) => ({ now, random: seeded(1) });
  const setup = { rules: rulesOf("block", 4, true), computers: 1, level: "easy", partner: two, opponents: [three] };
  const lobby = openTable(one, setup, at(0));
  const ids = ({ seats }) => seats.map((seat) => seat?.id ?? seat);
  expect(() => join(lobby, four, at(TIMES.live.holdMs - 1))).toThrow("seat-held");
  expect(ids(join(lobby, four, at(TIMES.live.holdMs)))).toEqual([one.id, four.id, null, "computer"]);
  expect(ids(join(lobby, two, at(TIMES.live.holdMs)))).toEqual([one.id, null, two.id, "computer"]);
});

test("a hold from before a restart lapses, and the lobby is redrawn", async () => {
  const invited = [{ id: two.id, name: two.name, seat: 1 }];
  const records = lobbyWith({ seats: [{ id: one.id, name: one.name, missedTurns: 0 }, null], invited, heldUntil: 1 });
  records[0][1].display.revision = 1;
  const world = await startWorldOn(scratchSqlite, ...records);
  expect(labels(await tableShowing(world, ({ Seats }) => Seats.includes("free")))).not.toContain("Decline");
  expect(pings(world)).toEqual([]);
});

test("being invited disturbs no table of your own, and forgetting takes your name off", async () => {
  const world = await startWorldOn(scratchSqlite, ...seatedAt(ladder(), [two, "computer"]));
  const lobby = await open(world, one, { opponent: two });
  expectRefusal(await world.press(two, lobby, "Join"), /already sit/);
  expect(textOf(await leaveMatch(world, two))).toContain("has closed");
  await world.forget(two);
  await tableShowing(world, ({ Seats }) => Seats?.includes("free"));
  expect(JSON.stringify(await world.db.sql("SELECT * FROM keyv"))).not.toMatch(new RegExp(`${two.id}|${two.name}`));
});

test("a rematch pings the others and holds their seats until they decline", async () => {
  const { world, result } = await afterMatch();
  const lobby = await world.press(two, result, "Rematch");
  expect((await pingFor(world, one)).content).toContain("rematch");
  expectRefusal(await world.press(three, lobby, "Join"), /held/);
  await world.press(one, lobby, "Decline");
  expect(fields(await world.press(three, lobby, "Join")).Scores).toContain("Player 3");
});

test("joining a friend closes the lobby in which you waited alone", async () => {
  const world = await startWorld();
  const [own, friends] = [await open(world, one), await open(world, two)];
  expect(fields(await world.press(one, friends, "Join")).Scores).toContain("Player 1");
  await until(() => textOf(world.discord.messages.get(own.id)).includes("is closed"));
});

test("Close table asks first in mid-match, and checks rights again on Confirm", async () => {
  const world = await startWorldOn(scratchSqlite, ...seatedAt(ladder(), [moderator, two]));
  const table = await tableShowing(world, () => true);
  const ask = (who = moderator) => world.press(who, table, "Close table");
  expectRefusal(await ask(two), /for moderators/);
  expect(textOf(await ask({ ...moderator, id: three.id }))).not.toContain("rated loss** for Moderator");
  const question = await ask();
  expect([question.onlyFor, textOf(question)]).toEqual([
    moderator.id,
    expect.stringContaining("rated loss** for Moderator"),
  ]);
  await world.press(moderator, question, "Cancel");
  expectRefusal(
    await world.press({ ...moderator, permissions: two.permissions }, await ask(), "Confirm"),
    /for moderators/,
  );
  expect(publicTables(world)).toHaveLength(1);
  await world.press(moderator, await ask(), "Confirm");
  await until(() => publicTables(world).length === 0);
  expect(textOf(world.discord.messages.get(table.id))).toMatch(/Player 2 won the match by forfeit.*Moderator.*closed/s);
});

test("an invitation is answered on its ping, which drops whoever declines, and show finds the lobby", async () => {
  const world = await startWorld();
  await open(world, one, { seats: 4, opponent: two, "opponent-2": three, "opponent-3": four });
  const ping = await until(() => pings(world)[0]);
  const named = () =>
    world.discord.messages
      .get(ping.id)
      .content.match(/(?<=<@)\d+/g)
      .join();
  expect(labels(ping)).toEqual(["Join", "Decline"]);
  expect((await world.press(three, ping, "Decline")).onlyFor).toBe(three.id);
  await until(() => named() === [two.id, four.id].join());
  await until(() => /Player 3.*declined|declined.*Player 3/i.test(textOf(publicTables(world)[0])));
  expectRefusal(await world.say(three, "domino-table show"), /not at a table/);

  const shown = await world.say(two, "domino-table show");
  await until(
    () =>
      publicTables(world)
        .map(({ id }) => id)
        .join() === shown.id,
  );
  await world.press(member(5), shown, "Join");
  expect((await world.press(two, ping, "Join")).onlyFor).toBe(two.id);
  await until(() => named() === four.id);
  const hand = await world.press(four, ping, "Join");
  expect([hand.onlyFor, Object.keys(fields(hand))]).toEqual([four.id, ["Hand"]]);
  await tableShowing(world, ({ Turn }) => Turn);
  await until(() => world.discord.messages.all().every(({ id }) => id !== ping.id));
});
