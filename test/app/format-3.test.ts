// The frozen files were written by a bot of format 3. They are never changed, and every later release must open them.

import { copyFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { FORMATS } from "../../src/app/features.ts";
import { positionOf } from "../../src/features/dominoes/rules/match/log.ts";
import { legalMoves } from "../../src/features/dominoes/rules/match/seat-view.ts";
import { standingsOf } from "../../src/features/tournaments/rules/standings.ts";
import { restoreHere } from "../support/backups.ts";
import { onBothDatabases, scratchSqlite } from "../support/databases.ts";
import { GUILD, member, one, two } from "../support/players.ts";
import { actOf, openServices, settled } from "../support/services.ts";

const FROZEN = resolve("test/fixtures/format-3");
const FROZEN_AT = 1_798_717_781_326;

async function opened(db) {
  const services = await openServices(db);
  services.clock.time = FROZEN_AT;
  return services;
}

async function expectTheClub({ dice, seasons, history, daily, tables, tournaments }) {
  const players = await Promise.all([one, two, member(16)].map(async ({ id }) => (await dice.find(GUILD, id)).player));
  expect(players).toMatchObject([{ pot: 50 }, { pot: 130 }, { pot: 55 }]);
  expect((await seasons.past(GUILD, 1)).rows.map(({ pot }) => pot)).toEqual([890, 60]);
  const [played] = await history.latest(actOf(member(11)));
  expect(played.table.result.ranks.indexOf(0)).toBe(positionOf(played.match).winner);
  expect(await daily.streakOf(GUILD, member(11).id)).toEqual({ days: 1, best: 1 });
  expect(await tournaments.titlesOf(GUILD, member(21).id)).toBe(1);

  const [{ ref, table }] = await tables.of(actOf(member(14)));
  const position = positionOf(table.match);
  expect([table.isSlow, position.hand, position.scores]).toEqual([true, 3, [35, 30]]);
  const move = { ...legalMoves(position)[0], turnCount: table.turnCount };
  expect((await tables.do(actOf(member(13 + position.turn)), ref.tableId, { kind: "move", move })).events).toContain(
    "moved",
  );
  const [lobby] = await tables.of(actOf(member(15)));
  expect((await tables.do(actOf(member(15)), lobby.ref.tableId, { kind: "join" })).table.match).not.toBeNull();

  const [tournamentMatch] = await tables.of(actOf(member(23)));
  await tables.do(actOf(member(23)), tournamentMatch.ref.tableId, { kind: "leave" });
  // A forfeit goes only to a side that is there.
  const rival = tournamentMatch.table.seats.find(({ id }) => id !== member(23).id);
  await tables.do(actOf({ ...rival, guildId: GUILD }), tournamentMatch.ref.tableId, { kind: "look" });
  const [{ tournament }] = await tournaments.enteredBy(GUILD, member(21).id);
  expect([tournament.name, standingsOf(tournament).map(({ wins }) => wins)]).toEqual(["Winter cup", [1, 1, 0]]);
}

test("the frozen format-3 database opens whole, and its tables, tournament, deal and round go on", async () => {
  const db = await scratchSqlite();
  copyFileSync(`${FROZEN}.sqlite`, db.address.path);
  const services = await opened(db);
  const { store, daily, rounds, clock } = services;
  const readable = [];
  for (const kind of FORMATS.kinds)
    for await (const { value } of store.scan(kind.range())) readable.push(value && kind.name);
  expect([readable.filter(Boolean).length, new Set(readable).size]).toEqual([52, 20]);
  await expectTheClub(services);

  expect((await daily.show(actOf(member(11)))).score).toBeDefined();
  expect(await settled(daily.show(actOf(member(12))))).toMatchObject({ kind: "deal-tried" });
  const ref = { guildId: GUILD, channelId: "300000000000000004", id: "7ee8c007d0f7" };
  clock.time += 30_000;
  await rounds.roll(ref);
  expect((await rounds.read(ref)).round).toMatchObject({ ending: "rolled", stakes: [{ bet: 7 }, { bet: 20 }] });
});

onBothDatabases("the frozen format-3 backup", (scratch) => {
  test("the frozen format-3 backup restores whole", async () => {
    const db = await scratch();
    await restoreHere(db, `${FROZEN}.jsonl`);
    await expectTheClub(await opened(db));
  });
});
