import { expect, test } from "vitest";
import { careerRecords } from "../../../src/features/dominoes/records/careers.ts";
import { legalMoves } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { NEW_CAREER } from "../../../src/features/dominoes/rules/ratings/career.ts";
import { badgeRecords } from "../../../src/features/servers/badges.ts";
import { Deadline } from "../../../src/platform/store/deadline.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { position, rulesOf } from "../../support/matches.ts";
import { textOf } from "../../support/messages.ts";
import { GUILD, one, two } from "../../support/players.ts";
import { actOf, openServices, put } from "../../support/services.ts";
import { handOf, pressMove, seatedAt, tableShowing } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

/** The ends are 2 and 3, and the first seat wins the match with its last tile. */
function lastMove({ tile = "2-5", scores = [99, 10], target } = {}) {
  const layout = { root: [0, 1], arms: [[[0, 2]], [[1, 3]], [], []] };
  return position({ ...rulesOf("block"), target }, [tile, "6-6"], "", { layout, scores });
}

async function finished({ rival = two, table = {}, career = {}, isLeft = false, ...terms } = {}) {
  const services = await openServices(await scratchSqlite());
  const { store, tables, clock } = services;
  const start = lastMove(terms);
  await put(store, ...seatedAt(start, [one, rival], { turnBeganAt: clock.time, touchedAt: clock.time, ...table }));
  await store.change(careerRecords.at(GUILD, one.id), () => ({ ...NEW_CAREER, ...career }));
  if (isLeft) await tables.do(actOf(two), "t1", { kind: "leave" });
  else await tables.do(actOf(one), "t1", { kind: "move", move: { ...legalMoves(start)[0], turnCount: 1 } });
  await tables.stop();
  return { ...services, badges: (await store.read(badgeRecords.at(GUILD, one.id))) ?? [] };
}

const hard = { level: "hard" };

test.each([
  ["a win", {}, ["first-win"]],
  ["a win by forfeit", { isLeft: true }, []],
  ["going out on both ends", { tile: "2-3" }, ["first-win", "capicua"]],
  ["a win to nil", { scores: [99, 0] }, ["first-win", "shutout"]],
  ["a short win to nil", { scores: [0, 0], target: 10 }, ["first-win"]],
  ["beating hard", { rival: "computer", table: hard }, ["first-win", "giant-killer"]],
  ["beating normal", { rival: "computer" }, ["first-win"]],
  ["beating a person at a table set to hard", { table: hard }, ["first-win"]],
  ["beating hard in a short match", { rival: "computer", table: hard, target: 50, scores: [49, 1] }, ["first-win"]],
  [
    "beating hard in a quick match",
    { rival: "computer", table: { ...hard, isQuick: true }, target: 50, scores: [49, 1] },
    ["first-win", "giant-killer"],
  ],
  ["a third game", { career: { gamesWon: ["draw", "fives"] } }, ["first-win", "traveller"]],
  ["a second game again", { career: { gamesWon: ["draw", "block"] } }, ["first-win"]],
  ["a ninth rated match", { career: { rated: { matches: 8, wins: 0 } } }, ["first-win"]],
  ["a tenth rated match", { career: { rated: { matches: 9, wins: 0 } } }, ["first-win", "regular"]],
])("the badges for %s", async (_, terms, expected) => {
  expect((await finished(terms)).badges).toEqual(expected);
});

test("a match with a hint earns no badge, and adds no game won", async () => {
  const { badges, careers } = await finished({ rival: "computer", tile: "2-3", table: { hintedTurn: 0 } });
  expect([badges, (await careers.of(GUILD, one.id)).gamesWon]).toEqual([[], undefined]);
});

test("forgetting takes someone's badges out of the kept result", async () => {
  const { privacy, history } = await finished();
  const kept = async () => (await history.latest(actOf(two)))[0].table.result.badges;
  expect(await kept()).toEqual([{ seat: 0, earned: ["first-win"] }]);
  await privacy.forget(GUILD, one.id, new Deadline());
  expect(await kept()).toEqual([]);
});

test("a new badge is told on its winner's last screen and on the public result", async () => {
  const world = await startWorld(...seatedAt(lastMove(), [one, two]));
  const last = await pressMove(world, one, await handOf(world, one));
  expect(textOf(last)).toContain("New badge: **⭐ First Win**");
  expect(textOf(await tableShowing(world, ({ Winner }) => Winner))).toMatch(/New badge for .*Player 1.*First Win/);
});
