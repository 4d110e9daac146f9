// The frozen files were written by a bot of format 2. They are never changed, and every later release must open them.

import { copyFileSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { FORMATS } from "../../src/app/features.ts";
import { positionOf } from "../../src/features/dominoes/rules/match/log.ts";
import { legalMoves } from "../../src/features/dominoes/rules/match/seat-view.ts";
import { ratingOf } from "../../src/features/dominoes/rules/ratings/skill.ts";
import { entries, formatOf, restoreHere } from "../support/backups.ts";
import { onBothDatabases, realWorldOn, scratchSqlite } from "../support/databases.ts";
import { four, GUILD, member, one, three, two } from "../support/players.ts";
import { actOf, openServices } from "../support/services.ts";
import { slowTest } from "../support/slow.ts";

const FROZEN = resolve("test/fixtures/format-2");

async function expectTheBooks({ dice, seasons, moderation, careers }) {
  const pots = await Promise.all([one, two].map(async ({ id }) => (await dice.find(GUILD, id)).player.pot));
  expect(pots).toEqual([50, 130]);
  expect((await dice.gamesOf(GUILD, one.id)).ended[0].rolls).toMatchObject([{ bet: 5, lucky: "trèfle" }]);
  expect((await seasons.current(GUILD)).server.settings).toMatchObject({
    rollsADay: 30,
    timeZone: "America/Santo_Domingo",
    language: "es",
  });
  expect((await seasons.past(GUILD, 1)).rows.map(({ pot }) => pot)).toEqual([890, 60]);
  expect(await seasons.medalsOf(GUILD, two.id)).toEqual([0, 1, 0]);
  expect((await moderation.entries(GUILD)).map(({ action }) => action)).toEqual([
    "reset-all",
    "set",
    "set",
    "undo",
    "settings",
    "settings",
  ]);
  expect(ratingOf((await careers.of(GUILD, one.id)).skill)).toBe(1105);
}

test("the frozen format-2 database opens whole, and its game and match go on", async () => {
  const db = await scratchSqlite();
  copyFileSync(`${FROZEN}.sqlite`, db.address.path);
  const services = await openServices(db);
  const { store, dice, tables } = services;
  await expectTheBooks(services);

  const readable = [];
  for (const kind of FORMATS.kinds)
    for await (const { value } of store.scan(kind.range())) readable.push(value && kind.name);
  expect([readable.filter(Boolean).length, new Set(readable).size]).toEqual([25, 12]);

  expect((await dice.bet(actOf(two), { amount: "1" })).player.game.rolls).toHaveLength(2);
  const [{ ref, table }] = await tables.of(actOf(three));
  const move = { ...legalMoves(positionOf(table.match))[0], turnCount: table.turnCount };
  expect((await tables.do(actOf(four), ref.tableId, { kind: "move", move })).events).toContain("moved");

  const { result } = (await tables.of(actOf(one)))[0].table;
  expect(result).toMatchObject({ ending: "played", ranks: [0, 1], ratings: [{ change: 105 }, { change: -105 }] });
  const invitee = actOf(member(7));
  const [lobby] = await tables.of(invitee);
  expect((await tables.do(invitee, lobby.ref.tableId, { kind: "join" })).table.match).not.toBeNull();
});

slowTest("its upgrade first saves the backup that format 2's release would have made", async () => {
  const world = await realWorldOn(scratchSqlite);
  copyFileSync(`${FROZEN}.sqlite`, world.db.address.path);
  expect((await world.start()).output).not.toMatch(/does not know|Damaged/);
  const folder = join(dirname(world.db.address.path), "backups");
  const file = join(
    folder,
    readdirSync(folder).find((name) => name.startsWith("before-format-4-")),
  );
  expect([formatOf(file), entries(file)]).toEqual([2, entries(`${FROZEN}.jsonl`)]);
});

onBothDatabases("the frozen format-2 backup", (scratch) => {
  test("the frozen format-2 backup restores whole", async () => {
    const db = await scratch();
    await restoreHere(db, `${FROZEN}.jsonl`);
    await expectTheBooks(await openServices(db));
  });
});
