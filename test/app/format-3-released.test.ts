// The frozen files were written by release 0.3.0. They are never changed, and every later release must open them.

import { copyFileSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { mayClaim } from "../../src/features/dominoes/rules/table/forfeits.ts";
import { idleDeadline } from "../../src/features/dominoes/rules/table/turns.ts";
import { badgeRecords } from "../../src/features/servers/badges.ts";
import { serverRecords } from "../../src/features/servers/records.ts";
import { standingsOf } from "../../src/features/tournaments/rules/standings.ts";
import { entries, formatOf, restoreHere } from "../support/backups.ts";
import { onBothDatabases, realWorldOn, scratchSqlite } from "../support/databases.ts";
import { copyOf, expectReadable, expectToGoOn, openedAt } from "../support/frozen.ts";
import { GUILD, member, one, two } from "../support/players.ts";
import { actOf } from "../support/services.ts";
import { slowTest } from "../support/slow.ts";

const FROZEN = resolve("test/fixtures/format-3-released");
const FROZEN_AT = 1_798_735_457_359;
const [AUTUMN_CUP, WINTER_CUP] = ["8feda6f74e22", "fa8a64a1f7b4"];

const opened = (db) => openedAt(FROZEN_AT, db);
const frozenDatabase = () => copyOf(`${FROZEN}.sqlite`);

const tableOf = async (tables, number) => (await tables.of(actOf(member(number))))[0];

/** All that a backup holds too. */
async function expectTheClub({ store, dice, seasons, history, daily, tables, tournaments }) {
  const pots = await Promise.all([one, two, member(17)].map(async ({ id }) => (await dice.find(GUILD, id)).player.pot));
  expect(pots).toEqual([45, 45, 50]);
  expect((await seasons.past(GUILD, 1)).rows.map(({ pot }) => pot)).toEqual([50, 40]);
  expect(await store.read(serverRecords.at(GUILD))).toMatchObject({
    settings: { season: "weekly", refill: "now", timeZone: "America/New_York" },
    endsAt: Date.UTC(2027, 0, 4, 5),
  });
  expect(await daily.streakOf(GUILD, member(11).id)).toEqual({ days: 1, best: 1 });
  const [played] = await history.latest(actOf(member(11)));
  expect(played.table.result).toMatchObject({ ranks: [1, 0], ratings: [{ change: -105 }, { change: 105 }] });

  const badgesOf = (number) => store.read(badgeRecords.at(GUILD, member(number).id));
  expect(await Promise.all([1, 11, 12, 17, 21, 22].map(badgesOf))).toEqual([
    ["first-roll", "podium"],
    undefined,
    ["first-win"],
    undefined,
    ["champion"],
    undefined,
  ]);

  const slow = await tableOf(tables, 13);
  expect(slow.table.isSlow).toBe(true);
  await expectToGoOn(tables, slow);

  // A moderator withdrew this player, and 0.3.0 gave them the title all the same.
  expect(await tournaments.titlesOf(GUILD, member(21).id)).toBe(1);
  expect(await tournaments.titlesOf(GUILD, member(22).id)).toBe(0);
  expect((await tournaments.get(GUILD, AUTUMN_CUP)).tournament).toMatchObject({ ending: "stopped", rounds: [{}, {}] });
  expect(await tournaments.enteredBy(GUILD, member(25).id)).toEqual([]);

  const tournamentMatch = await tableOf(tables, 31);
  await expectToGoOn(tables, tournamentMatch);
  await tables.do(actOf(member(34)), tournamentMatch.ref.tableId, { kind: "leave" });
  const winners = standingsOf((await tournaments.get(GUILD, WINTER_CUP)).tournament).filter(({ wins }) => wins === 1);
  expect(winners.map(({ people }) => people[0].name).sort()).toEqual(["Player 31", "Player 32", "Player 35"]);
}

test("every record of the database that 0.3.0 wrote is readable after the upgrade", async () => {
  const db = await frozenDatabase();
  const readable = await expectReadable(db, (await opened(db)).store);
  // Of its 46, only the tournament that was called off has gone.
  expect(readable.filter((key) => !key.startsWith("badges:"))).toHaveLength(45);
});

test("its tables, tournaments, deal and round go on", async () => {
  const services = await opened(await frozenDatabase());
  const { tables, daily, rounds, clock } = services;
  expect((await tableOf(tables, 13)).display.ping).toMatchObject({
    id: "1588234755722182829",
    deadline: 1_798_821_498_327,
  });
  expect((await tableOf(tables, 11)).table).toMatchObject({ isSlow: true, result: { ending: "played" } });
  const live = await tableOf(tables, 16);
  expect(live.table.seats.map(({ missedTurns }) => missedTurns)).toEqual([0, 2]);
  // They had opened their hand again, which now brings them back.
  expect(mayClaim(live.table, member(15).id)).toBe(false);
  expect(idleDeadline((await tableOf(tables, 13)).table)).toBe(1_798_821_498_327);
  await expectToGoOn(tables, live);
  await expectTheClub(services);

  expect((await daily.show(actOf(member(11)))).score).toBeDefined();
  const ref = { guildId: GUILD, channelId: "300000000000000017", id: "61e0e26488af" };
  clock.time += 30_000;
  await rounds.roll(ref);
  expect((await rounds.read(ref)).round).toMatchObject({ ending: "rolled", stakes: [{ bet: 10 }, { bet: 10 }] });
});

slowTest("its upgrade first saves the backup that 0.3.0 made", async () => {
  const world = await realWorldOn(scratchSqlite);
  copyFileSync(`${FROZEN}.sqlite`, world.db.address.path);
  expect((await world.start()).output).not.toMatch(/does not know|Damaged/);
  const folder = join(dirname(world.db.address.path), "backups");
  const name = readdirSync(folder).find((one) => one.startsWith("before-format-"));
  const file = join(folder, name);
  expect([formatOf(file), entries(file)]).toEqual([3, entries(`${FROZEN}.jsonl`)]);
});

onBothDatabases("the backup that 0.3.0 wrote", (scratch) => {
  test("the backup that 0.3.0 wrote restores whole", async () => {
    const db = await scratch();
    await restoreHere(db, `${FROZEN}.jsonl`);
    await expectTheClub(await opened(db));
  });
});
