import { expect, onTestFinished, test } from "vitest";
import { DAY_MS } from "../../../src/platform/basics/time.ts";
import { Deadline } from "../../../src/platform/store/deadline.ts";
import { scratchSqlite, startWorldOn } from "../../support/databases.ts";
import { rulesOf } from "../../support/matches.ts";
import { GUILD, one, three, two } from "../../support/players.ts";
import { actOf, openServices, put, settled } from "../../support/services.ts";
import { nearlyPlayed } from "../../support/tables.ts";

async function afterMatches(count) {
  const db = await scratchSqlite();
  const services = await openServices(db);
  onTestFinished(() => services.reviews.stop());
  for (let number = 1; number <= count; number++) {
    const { records, mover, playerAction } = nearlyPlayed(rulesOf("draw"), number, [one, two], `t${number}`);
    await put(services.store, ...records);
    services.clock.time += DAY_MS;
    await services.tables.do(actOf(mover), `t${number}`, playerAction);
  }
  return { ...services, db, idsOf: async (who) => (await services.history.latest(actOf(who))).map(({ id }) => id) };
}

test("a person is offered their last ten matches, the latest first, and an older one still opens by its button", async () => {
  const { history, idsOf } = await afterMatches(11);
  expect(await idsOf(two)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2].map((number) => `t${number}-0`));
  expect(await history.playedBy(actOf(two), "t1-0")).toMatchObject({ seat: 1 });
});

test("only its players can have a match, and only once it is over", async () => {
  const { history, store } = await afterMatches(1);
  await put(store, ...nearlyPlayed(rulesOf("draw"), 1, [one, two], "live").records);
  expect(await settled(history.playedBy(actOf(three), "t1-0"))).toMatchObject({ why: "not-your-match" });
  expect(await settled(history.playedBy(actOf(one), "live-0"))).toMatchObject({ why: "match-not-kept" });
});

test("a match is kept for 30 days, and nothing leads to it afterwards", async () => {
  const world = await startWorldOn(scratchSqlite);
  const [{ db }, { store, tables, history }] = [world, world.bot.context];
  for (const number of [1, 2]) {
    const { records, mover, playerAction } = nearlyPlayed(rulesOf("draw"), number, [one, two], `t${number}`);
    await put(store, ...records);
    await tables.do(actOf(mover), `t${number}`, playerAction);
    await world.travel(DAY_MS);
  }
  await world.travel(28 * DAY_MS + 1000);
  expect((await history.latest(actOf(one))).map(({ id }) => id)).toEqual(["t2-0"]);
  await world.travel(DAY_MS);
  expect(await db.sql("SELECT key FROM keyv WHERE key LIKE 'match:%' OR key LIKE 'played:%'")).toEqual([]);
});

test("forgetting takes the name out, and leaves the match to its other player", async () => {
  const { privacy, db, idsOf } = await afterMatches(1);
  await privacy.forget(GUILD, one.id, new Deadline());
  expect([await idsOf(one), await idsOf(two)]).toEqual([[], ["t1-0"]]);
  expect(JSON.stringify(await db.sql("SELECT * FROM keyv"))).not.toMatch(new RegExp(`${one.id}|${one.name}`));
});

test("one member's many reviews do not keep another member waiting behind them", async () => {
  const { history, reviews } = await afterMatches(4);
  const [greedy, [modest]] = [await history.latest(actOf(one)), await history.latest(actOf(two))];
  const served = [];
  const ask = (who, match) => reviews.of(actOf(who), match).then(() => served.push(who.name));
  await Promise.all([...greedy.map((match) => ask(one, match)), ask(two, modest)]);
  expect(served.indexOf(two.name)).toBe(1);
});
