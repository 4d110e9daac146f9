import { expect, onTestFinished, test } from "vitest";
import { seatRecords } from "../../../src/features/dominoes/records/tables.ts";
import { heldInvitees, pingedInvitees } from "../../../src/features/dominoes/rules/table/invitations.ts";
import { waitsFor } from "../../../src/features/dominoes/rules/table/table.ts";
import { MINUTE_MS } from "../../../src/platform/basics/time.ts";
import { Deadline } from "../../../src/platform/store/deadline.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { position, rulesOf } from "../../support/matches.ts";
import { CHANNEL, GUILD, one, three, two } from "../../support/players.ts";
import { actOf, openServices, put, settled } from "../../support/services.ts";
import { matchPoint, seatedAt } from "../../support/tables.ts";

async function service() {
  const services = await openServices(await scratchSqlite());
  onTestFinished(() => services.tables.stop());
  const open = (who, pace, more = {}) =>
    services.tables.open(
      actOf(who),
      { channelId: CHANNEL, permissions: "0" },
      { rules: rulesOf("block"), computers: 0, level: "easy", pace, ...more },
    );
  return { ...services, open };
}

test("of twelve slow tables opened at once ten are, beside a live one, and an eleventh cannot be joined", async () => {
  const { tables, open } = await service();
  const opened = await Promise.all(Array.from({ length: 12 }, () => settled(open(one, "slow"))));
  expect(opened.flatMap(({ why }) => why ?? [])).toEqual(["too-many-slow", "too-many-slow"]);
  const [theirs, live] = [await open(two, "slow"), await open(one, "live")];
  expect(await settled(tables.do(actOf(one), theirs.ref.tableId, { kind: "join" }))).toMatchObject({
    why: "too-many-slow",
  });
  const own = await tables.of(actOf(one));
  expect([own.length, own[0].ref]).toEqual([11, live.ref]);
});

test("taking a slow seat leaves a live lobby open, and taking a live one leaves a slow lobby", async () => {
  const { tables, open } = await service();
  const [live, slow] = [await open(one, "live"), await open(two, "slow")];
  await open(three, "slow");
  await tables.do(actOf(one), slow.ref.tableId, { kind: "join" });
  await tables.do(actOf(three), live.ref.tableId, { kind: "join" });
  for (const who of [one, three]) expect(await tables.of(actOf(who))).toHaveLength(2);
});

test("the table that is meant is the one that has waited longest for you", async () => {
  const { tables, store } = await service();
  const turnOf = (turn, turnBeganAt, id) =>
    seatedAt(
      position(rulesOf("block"), ["1-2 3-4", "2-3 2-5"], "", { turn }),
      [one, two],
      { isSlow: true, turnBeganAt },
      id,
    )[0];
  const over = seatedAt({ ...matchPoint(), winner: 0 }, [one, two], {}, "over")[0];
  const tableIds = ["over", "theirs", "new", "old"];
  await put(store, over, turnOf(1, 1, "theirs"), turnOf(0, 3, "new"), turnOf(0, 2, "old"), [
    seatRecords.at(GUILD, one.id),
    { tableIds },
  ]);
  const own = await tables.of(actOf(one));
  expect(own.map(({ ref }) => ref.tableId)).toEqual(tableIds.toReversed());
  expect(waitsFor(own[0].table, one.id)).toBe(true);
});

test("the open seats are those of others' lobbies that are not held", async () => {
  const { tables, open } = await service();
  const free = await open(one, "slow");
  await Promise.all([
    open(one, "slow", { opponents: [two] }),
    open(one, "slow", { computers: 1 }),
    open(three, "slow"),
  ]);
  expect((await tables.openTo(actOf(three))).map(({ ref }) => ref)).toEqual([free.ref]);
});

test("forgetting leaves all of a person's tables", async () => {
  const { tables, privacy, open } = await service();
  for (const pace of ["slow", "slow", "live"])
    await tables.do(actOf(two), (await open(one, pace)).ref.tableId, { kind: "join" });
  await privacy.forget(GUILD, one.id, new Deadline());
  const left = await tables.of(actOf(two));
  expect([await tables.of(actOf(one)), left.length]).toEqual([[], 3]);
  expect(JSON.stringify(left)).not.toContain(one.id);
});

test("one member's invitations ping another once in ten minutes, and later ones still hold the seat", async () => {
  const { open, clock } = await service();
  const invite = async (from, to) => {
    const { table } = await open(from, "slow", { opponents: [to] });
    return [heldInvitees(table).length, pingedInvitees(table).length];
  };
  expect([await invite(one, two), await invite(one, two), await invite(one, three), await invite(three, two)]).toEqual([
    [1, 1],
    [1, 0],
    [1, 1],
    [1, 1],
  ]);
  clock.time += 10 * MINUTE_MS;
  expect(await invite(one, two)).toEqual([1, 1]);
});

test("whoever has a match called off can take a held seat, but no open one for ten minutes", async () => {
  const { tables, open, clock } = await service();
  const join = async ({ ref }) => settled(tables.do(actOf(two), ref.tableId, { kind: "join" }));
  const { ref } = await join(await open(one, "live"));
  await tables.do(actOf(two), ref.tableId, { kind: "leave" });
  const lobby = await open(three, "slow");
  expect(await join(lobby)).toEqual({ kind: "recent-no-show", until: clock.time + 10 * MINUTE_MS });
  expect((await join(await open(three, "slow", { opponents: [two] }))).table.match).not.toBeNull();
  clock.time += 10 * MINUTE_MS;
  expect((await join(lobby)).table.match).not.toBeNull();
});

test("a member may share once a minute", async () => {
  const { manners, clock } = await service();
  const share = async (who) => manners.share(actOf(who));
  await share(one);
  clock.time += MINUTE_MS - 1;
  expect([await settled(share(one)), await settled(share(two))]).toEqual([
    { kind: "just-shared", until: clock.time + 1 },
    undefined,
  ]);
  clock.time += 1;
  await share(one);
});
