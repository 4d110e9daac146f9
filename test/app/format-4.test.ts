// The frozen files were written by release 0.4.0. They are never changed, and every later release must open them.

import { resolve } from "node:path";
import { expect, test } from "vitest";
import { badgeRecords } from "../../src/features/servers/badges.ts";
import { readServer } from "../../src/features/servers/read-server.ts";
import { withTable } from "../../src/features/tournaments/rules/attempts.ts";
import { tick } from "../../src/features/tournaments/rules/rounds.ts";
import { standingsOf } from "../../src/features/tournaments/rules/standings.ts";
import { DAY_MS } from "../../src/platform/basics/time.ts";
import { restoreHere } from "../support/backups.ts";
import { onBothDatabases } from "../support/databases.ts";
import { ann } from "../support/direct.ts";
import { copyOf, expectReadable, expectToGoOn, openedAt } from "../support/frozen.ts";
import { GUILD, member, one, two } from "../support/players.ts";
import { actOf } from "../support/services.ts";

const FROZEN = resolve("test/fixtures/format-4");
const FROZEN_AT = 1_799_358_188_662;
const POTS = [55, 70, 45];
const NEVER_DOWN = { since: 0, breaks: [] };

const tableOf = async (tables, who) => (await tables.of(actOf(who)))[0];
const recordsIn = (tournament) => standingsOf(tournament).map(({ wins, lead }) => [wins, lead]);

/** All that a backup holds too. */
async function expectTheClub({ store, dice, seasons, daily, careers, tables, tournaments }) {
  const pots = await Promise.all([one, two, ann].map(async (who) => (await dice.find(who.guildId, who.id)).player.pot));
  expect(pots).toEqual(POTS);
  expect((await seasons.past(GUILD, 1)).rows).toHaveLength(2);
  expect((await readServer(store, GUILD)).settings).toMatchObject({ season: "weekly", timeZone: "America/New_York" });
  expect(await store.read(badgeRecords.at(GUILD, one.id))).toEqual(expect.arrayContaining(["first-roll", "podium"]));
  expect(await daily.streakOf(GUILD, one.id)).toEqual({ days: 1, best: 1 });
  expect((await careers.of(GUILD, member(21).id)).rated.matches).toBe(1);
  for (const who of [member(23), ann]) await expectToGoOn(tables, await tableOf(tables, who));

  const [{ tournament: night }] = await tournaments.enteredBy(GUILD, member(35).id);
  expect([night.isInPerson, night.latecomers.length, recordsIn(night)[0]]).toEqual([true, 1, [1, 60]]);

  // Left alone, its waiting report stands, and one match goes to the side that tried on two days.
  let [{ tournament: league }] = await tournaments.enteredBy(GUILD, member(11).id);
  expect([league.rounds.length, league.league.upcoming.length, recordsIn(league)[0]]).toEqual([2, 3, [1, 13]]);
  league = league.attempts.reduce((so, at) => withTable(so, at, undefined), league);
  for (let day = 1; !league.ending && day < 100; day++) league = tick(league, FROZEN_AT + day * DAY_MS, NEVER_DOWN);
  const won = league.rounds.flatMap(({ pairings }) => pairings).filter(({ outcome }) => outcome.winner !== null);
  expect(won.map(({ outcome }) => [outcome.how, Math.max(...outcome.scores)])).toEqual([
    ["reported", 200],
    ["forfeit", 0],
    ["reported", 150],
  ]);
}

test("every record of the database that 0.4.0 wrote is readable, and it has some of each of that release's kinds", async () => {
  const db = await copyOf(`${FROZEN}.sqlite`);
  const keys = await expectReadable(db, (await openedAt(FROZEN_AT, db)).store);
  expect(new Set(keys.map((key) => key.split(":")[0])).size).toBe(23);
});

test("its tables, league, night and direct message go on", async () => {
  const services = await openedAt(FROZEN_AT, await copyOf(`${FROZEN}.sqlite`));
  const { tables } = services;
  const atLeague = await Promise.all([11, 12, 13, 14, 15].map((number) => tableOf(tables, member(number))));
  for (const who of [member(25), member(27)]) await expectToGoOn(tables, await tableOf(tables, who));
  await expectToGoOn(
    tables,
    atLeague.find((stored) => stored?.table.leagueMatch),
  );
  await expectTheClub(services);
});

onBothDatabases("the backup that 0.4.0 wrote", (scratch) => {
  test("the backup that 0.4.0 wrote restores whole", async () => {
    const db = await scratch();
    await restoreHere(db, `${FROZEN}.jsonl`);
    await expectTheClub(await openedAt(FROZEN_AT, db));
  });
});
