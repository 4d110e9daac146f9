import { expect, onTestFinished, test } from "vitest";
import { legalMoves } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { TIMES } from "../../../src/features/dominoes/rules/table/pace.ts";
import { Deadline } from "../../../src/platform/store/deadline.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { GUILD, moderator, one, three, two } from "../../support/players.ts";
import { actOf, openServices, put, settled } from "../../support/services.ts";
import { ladder, matchPoint, seatedAt } from "../../support/tables.ts";

const REF = { guildId: GUILD, tableId: "t1" };

async function seated(match, people = [one, two]) {
  const db = await scratchSqlite();
  const services = await openServices(db);
  const { store, tables, careers, clock } = services;
  onTestFinished(() => tables.stop());
  await put(store, ...seatedAt(match, people, { turnBeganAt: clock.time, touchedAt: clock.time }));
  return {
    ...services,
    db,
    play: () => tables.do(actOf(one), "t1", { kind: "move", move: { ...legalMoves(match)[0], turnCount: 1 } }),
    leave: (who) => tables.do(actOf(who), "t1", { kind: "leave" }),
    close: (who) => tables.do(actOf(who), "t1", { kind: "close", rematches: 0, asModerator: true }),
    tallies: () => Promise.all([one, two].map(async ({ id }) => Object.values((await careers.of(GUILD, id)).rated))),
  };
}

test("a match counts once, however many presses, leavings and closings race with its end", async () => {
  const { leave, play, close, tallies } = await seated(matchPoint());
  await Promise.all([play(), play(), play(), settled(leave(one)), settled(close(two))]);
  expect(await tallies()).toEqual([
    [1, 1],
    [1, 0],
  ]);
});

test("a result lands with the move that ends the match, or neither does", async () => {
  const { db, tables, play, tallies } = await seated(matchPoint());
  await db.sql(
    `CREATE TRIGGER refuse BEFORE INSERT ON keyv WHEN NEW.key LIKE '%career:%${two.id}' BEGIN SELECT RAISE(ABORT, 'no'); END`,
  );
  await expect(play()).rejects.toThrow();
  expect((await tables.storage.read(REF)).table.result).toBe(null);
  expect(await tallies()).toEqual([
    [0, 0],
    [0, 0],
  ]);
  await db.sql("DROP TRIGGER refuse");
  await play();
  expect(await tallies()).toEqual([
    [1, 1],
    [1, 0],
  ]);
});

test.each([
  [
    "the first of two to leave has lost",
    async ({ leave }) => [await leave(two), await leave(one)],
    [
      [1, 1],
      [1, 0],
    ],
  ],
  [
    "a moderator who closes their own match has lost",
    ({ close }) => close(one),
    [
      [1, 0],
      [1, 1],
    ],
  ],
  [
    "so has one who leaves it first, and closes it then",
    async ({ leave, close }) => [await leave(one), await close(one)],
    [
      [1, 0],
      [1, 1],
    ],
  ],
  [
    "a match that another moderator closes counts for nobody",
    ({ close }) => close(moderator),
    [
      [0, 0],
      [0, 0],
    ],
  ],
  [
    "nor does one left untouched",
    ({ tables, clock }) => {
      clock.time += TIMES.live.untouchedMs;
      return tables.processDue(REF, { since: 0, breaks: [] });
    },
    [
      [0, 0],
      [0, 0],
    ],
  ],
])("%s", async (_, end, expected) => {
  const table = await seated(ladder());
  await end(table);
  expect((await table.tables.storage.read(REF)).table.isClosed).toBe(true);
  expect(await table.tallies()).toEqual(expected);
});

test("a match with the computer is not rated, and leaving it is a loss", async () => {
  const [won, left] = [await seated(matchPoint(), [one, "computer"]), await seated(matchPoint(), [one, "computer"])];
  expect((await won.play()).table.result.ratings).toBeUndefined();
  await left.leave(one);
  expect(await Promise.all([won, left].map(({ careers }) => careers.of(GUILD, one.id)))).toMatchObject([
    { rated: { matches: 0 }, skill: { mu: 25 }, againstComputer: { normal: { matches: 1, wins: 1 } } },
    { rated: { matches: 0 }, againstComputer: { normal: { matches: 1, wins: 0 } } },
  ]);
});

test.each(["before", "after"])(
  "someone forgotten %s the end leaves no trace, and the winner keeps the win",
  async (when) => {
    const { db, privacy, play, tallies } = await seated(matchPoint());
    const steps = [() => privacy.forget(GUILD, two.id, new Deadline()), play];
    for (const step of when === "before" ? steps : steps.toReversed()) await step();
    expect(JSON.stringify(await db.sql("SELECT * FROM keyv"))).not.toMatch(new RegExp(`${two.id}|${two.name}`));
    expect(await tallies()).toEqual([
      [1, 1],
      [0, 0],
    ]);
  },
);

test("a table makes its server know only those whom it names", async () => {
  const { privacy } = await seated(ladder());
  expect(await Promise.all([one, moderator].map(({ id }) => privacy.serversThatKnow(id)))).toEqual([[GUILD], []]);
});

test("matches that end together and share their players' careers all count", async () => {
  const { store, tables, careers } = await seated(matchPoint());
  // Each pair sits both ways round, so careers taken one by one would deadlock.
  const pairs = [one, two, three].flatMap((a, _, all) => all.flatMap((b) => (a === b ? [] : [[a, b]])));
  for (const [at, pair] of pairs.entries()) await put(store, ...seatedAt(matchPoint(), pair, {}, `p${at}`));
  const move = { ...legalMoves(matchPoint())[0], turnCount: 1 };
  await Promise.all(pairs.map(([winner], at) => tables.do(actOf(winner), `p${at}`, { kind: "move", move })));
  for (const { id } of [one, two, three]) expect((await careers.of(GUILD, id)).rated).toEqual({ matches: 4, wins: 2 });
});
