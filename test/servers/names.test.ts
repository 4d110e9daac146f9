import { expect, test, vi } from "vitest";
import { playerRecords } from "../../src/features/dice/records/players.ts";
import { careerRecords } from "../../src/features/dominoes/records/careers.ts";
import { legalMoves } from "../../src/features/dominoes/rules/match/seat-view.ts";
import { NEW_CAREER } from "../../src/features/dominoes/rules/ratings/career.ts";
import { scratchSqlite } from "../support/databases.ts";
import { GUILD, moderator, one, playing, two } from "../support/players.ts";
import { actOf, openServices, put } from "../support/services.ts";
import { matchPoint, seatedAt } from "../support/tables.ts";

const [POT, CAREER] = [playerRecords.at(GUILD, one.id), careerRecords.at(GUILD, one.id)];
const pot = [POT, playing(100, one.name)];
const career = [CAREER, { ...NEW_CAREER, name: one.name }];
const newer = { ...one, name: "Newer" };

async function openWith(...records) {
  const services = await openServices(await scratchSqlite());
  await put(services.store, ...records);
  const storedNames = () => Promise.all([POT, CAREER].map(async (slot) => (await services.store.read(slot)).name));
  return { ...services, storedNames };
}

test("seeing the same name after a bet asks nothing of the database", async () => {
  const { dice, names, database } = await openWith(pot);
  await dice.bet(actOf(one), { amount: "1" });
  const asked = ["getRaw", "setMany"].map((method) => vi.spyOn(database.keyv, method));
  await names.see(GUILD, one);
  expect(asked.flatMap(({ mock }) => mock.calls)).toEqual([]);
});

test.each([
  ["a bet", [pot, career], (dice) => dice.bet(actOf(newer), { amount: "1" })],
  ["a first game", [career], (dice) => dice.start(actOf(newer))],
])("%s under a new name shows it, and it then reaches the pot and the career", async (_, records, play) => {
  const { dice, names, storedNames } = await openWith(...records);
  expect((await play(dice)).player.name).toBe("Newer");
  await names.see(GUILD, newer);
  expect(await storedNames()).toEqual(["Newer", "Newer"]);
});

test("a moderator's change of a pot brings both up to date", async () => {
  const { pots, storedNames } = await openWith(pot, career);
  await pots.change(actOf(moderator), newer);
  expect(await storedNames()).toEqual(["Newer", "Newer"]);
});

test("a name that changes during a first match is the career's", async () => {
  const { tables, names, storedNames } = await openWith(pot, ...seatedAt(matchPoint(), [two, one]));
  await names.see(GUILD, newer);
  await tables.do(actOf(two), "t1", { kind: "move", move: { ...legalMoves(matchPoint())[0], turnCount: 1 } });
  expect(await storedNames()).toEqual(["Newer", "Newer"]);
});
