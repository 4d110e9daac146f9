import { expect, test, vi } from "vitest";
import { playerRecords } from "../../../src/features/dice/records/players.ts";
import { catchUp } from "../../../src/features/dice/rules/pots/seasons.ts";
import { entryToUndo } from "../../../src/features/dice/rules/pots/undo.ts";
import { betCount } from "../../../src/features/dice/rules/stats.ts";
import { Standings } from "../../../src/features/dice/standings.ts";
import { readServer } from "../../../src/features/servers/read-server.ts";
import { seeded } from "../../../src/platform/basics/random.ts";
import { Deadline } from "../../../src/platform/store/deadline.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { CHANNEL, GUILD, manager, member, one, resting, two } from "../../support/players.ts";
import { actOf, holdNext, openServices, put, settled } from "../../support/services.ts";
import { seeds } from "../../support/slow.ts";

// The dice follow from a seed too, so that a failure can be replayed.
vi.mock("node:crypto", async (original) => {
  const { seeded } = await import("../../../src/platform/basics/random.ts");
  return { ...(await original()), randomInt: seeded(1) };
});

const MINUTE = 60_000;
const MONDAY = Date.UTC(2027, 0, 11);
const venue = { channelId: CHANNEL, permissions: "0" };
const open = async () => openServices(await scratchSqlite());
const potsOf = ({ ranking }) => ranking.inOrder.map(({ pot }) => pot);

/** Gives a function that counts the scans of players since. */
function countScans(store) {
  const scan = vi.spyOn(store, "scan");
  return () => scan.mock.calls.filter(([{ key }]) => key.startsWith("player:")).length;
}

/** The standings as the manual gives them, from every stored record. */
async function plainScan(store, guildId) {
  const server = await readServer(store, guildId);
  const all = [];
  for await (const { key, value } of store.scan(playerRecords.range(guildId)))
    all.push({ ...catchUp(value, server), id: key.split(":")[2] });
  const placed = all.filter(({ pot, part }) => pot > 0 && part !== "none");
  const rows = placed
    .sort((a, b) => b.pot - a.pot || a.refills - b.refills)
    .map(({ id, name, pot, refills, part, stats }) => ({
      ...{ id, name, pot, refills, part, bets: betCount(stats) },
      place: 1 + placed.filter((other) => other.pot > pot).length,
      isTied: placed.some((other) => other.id !== id && other.pot === pot),
    }));
  return { rows, pots: all.length, hasBets: all.some(({ part }) => part === "bet") };
}

test("the leaderboard agrees with a plain scan, whatever happens to the pots", async () => {
  const { store, database, clock, standings, dice, rounds, pots, seasons, moderation, privacy, names } = await open();
  let lockGeneration = 1;
  database.lockGeneration = () => lockGeneration;
  const done = new Set();

  for (let seed = 1; seed <= seeds(4, 60); seed++) {
    const [random, guildId] = [seeded(seed), String(seed)];
    const people = Array.from({ length: 8 }, (_, at) => member(at, { guildId }));
    const anyone = () => people[random(people.length)];
    const act = () => actOf(people[0]);
    const set = () => pots.change(act(), anyone(), { dollars: [0, 50, 50, 51, 900][random(5)] });
    const bet = async (who = anyone()) => {
      await dice.start(actOf(who));
      await dice.bet(actOf(who), { amount: ["1", "1", "all"][random(3)] });
    };
    const failedWrite = (lands) => async () => {
      const write = database.keyv.setMany.bind(database.keyv);
      const failing = vi.spyOn(database.keyv, "setMany").mockImplementationOnce(async (rows) => {
        if (lands) await write(rows);
        throw new Error("The connection broke");
      });
      await expect(set()).rejects.toThrow("A write failed");
      failing.mockRestore();
    };
    const steps = {
      bet,
      set,
      betsAtOnce: () => Promise.all(people.map((who) => settled(bet(who)))),
      reset: () => pots.change(act(), anyone()),
      async round() {
        await rounds.stake(actOf(anyone()), venue, { amount: "1" });
        const { ref } = await rounds.stake(actOf(anyone()), venue, { amount: "all" });
        clock.time += MINUTE / 2;
        await rounds.roll(ref);
        await rounds.drop(ref);
      },
      async undo() {
        const entry = entryToUndo(await moderation.logToChange(act()));
        await (entry.action === "reset-all" ? seasons.undoEnd(act(), entry) : pots.undo(act(), entry));
        done.add(`undo of ${entry.action}`);
      },
      async end() {
        const { rows, hasBets } = await plainScan(store, guildId);
        const { season } = await seasons.end(act(), await seasons.terms(guildId));
        const standings = season?.rows.map(({ badges, ...row }) => row);
        expect(standings).toEqual(hasBets ? rows.map(({ isTied, part, ...row }) => row) : undefined);
      },
      forget: () => privacy.forget(guildId, anyone().id, new Deadline()),
      forgetServer: () => privacy.forgetServer(guildId),
      rename: () => names.see(guildId, { id: anyone().id, name: `Name ${random(100)}` }),
      failedButLanded: failedWrite(true),
      failed: failedWrite(false),
      async lostLock() {
        const [slot, server] = [playerRecords.at(guildId, anyone().id), await readServer(store, guildId)];
        await database.keyv.set(slot.key, { ...resting(1 + random(99)), seenEnd: server.latestEnd });
        lockGeneration += 1;
      },
    };
    const choices = [...Object.keys(steps), "bet", "bet", "set", "undo", "undo", "betsAtOnce"];

    for (let step = 0; step < 80; step++) {
      const name = choices[random(choices.length)];
      await settled(steps[name]().then(() => done.add(name)));
      // Some changes pile up before anyone looks.
      if (random(4) === 0) continue;
      const [{ rows, ...counts }, board] = [await plainScan(store, guildId), await standings.of(guildId)];
      const where = `seed ${seed}, step ${step}: ${name}`;
      expect(board.ranking.slice(0, 100), where).toEqual(rows);
      expect({ pots: board.pots, hasBets: board.hasBets }, where).toEqual(counts);
      for (const { id } of people) expect(board.placeOf(id), where).toEqual(rows.find((row) => row.id === id));
    }
    if (seed === 4) expect([...done]).toEqual(expect.arrayContaining([...choices, "undo of reset-all", "undo of set"]));
  }
});

test("all who ask share one scan, which misses nothing that is written meanwhile", async () => {
  const { store, database, standings, privacy } = await open();
  const [first, second, third] = [1, 2, 3].map((number) => playerRecords.at(GUILD, member(number).id));
  await put(store, [first, resting(10)], [second, resting(20)]);
  const scans = countScans(store);
  const scan = holdNext(database, "slice", { isAfter: true });
  const asking = [standings.of(GUILD)];
  await scan.reached;
  await put(store, [first, resting(70)], [third, resting(30)]);
  await privacy.forget(GUILD, two.id, new Deadline());
  asking.push(standings.of(GUILD));
  scan.release();
  expect((await Promise.all(asking)).map(potsOf)).toEqual(Array(2).fill([70, 30]));
  await put(store, [third, resting(80)]);
  expect([potsOf(await standings.of(GUILD)), scans()]).toEqual([[80, 70], 1]);
});

test("a scan that fails is not remembered", async () => {
  const { store, database, standings } = await open();
  await put(store, [playerRecords.at(GUILD, one.id), resting(10)]);
  vi.spyOn(database, "slice").mockRejectedValueOnce(new Error("The connection broke"));
  await expect(standings.of(GUILD)).rejects.toThrow("A scan failed");
  expect(potsOf(await standings.of(GUILD))).toEqual([10]);
});

test("only so many players are kept, even when a server grows with nobody looking", async () => {
  const { store } = await open();
  const standings = new Standings(store, 50);
  const grow = (guildId, length) =>
    put(store, ...Array.from({ length }, (_, at) => [playerRecords.at(guildId, member(at).id), resting(1 + at)]));
  const scans = countScans(store);
  const ask = async (guildId) => [(await standings.of(guildId)).pots, scans()];
  await grow("1", 5);
  expect([await ask("1"), await ask("2"), await ask("1")]).toEqual([
    [5, 1],
    [0, 2],
    [5, 2],
  ]);
  await grow("2", 60);
  expect([await ask("2"), await ask("1")]).toEqual([
    [60, 2],
    [5, 3],
  ]);
});

test("play shortly before a deadline has the leaderboard read while bets go on, and the end reads nothing", async () => {
  const { store, database, clock, standings, seasons, dice } = await open();
  const schedule = { wanted: { season: "weekly" }, channel: venue };
  await seasons.end(actOf(manager), await seasons.terms(GUILD, schedule.wanted), schedule);
  await dice.start(actOf(one));
  const scans = countScans(store);
  const scan = holdNext(database, "slice", { isAfter: true });
  clock.time = MONDAY - 10 * MINUTE;
  await dice.bet(actOf(one), { amount: "1" });
  await scan.reached;
  const { player } = await dice.bet(actOf(one), { amount: "1" });
  scan.release();
  await standings.of(GUILD);

  clock.time = MONDAY;
  expect((await settled(dice.bet(actOf(one), { amount: "1" }))).kind).toBe("game-ended-by-season");
  expect([(await seasons.past(GUILD, 1)).rows, scans()]).toMatchObject([[{ pot: player.pot, bets: 2 }], 1]);
});

test("a place that only an upgrade gave is shown, and wins no medal", async () => {
  const { store, standings, seasons } = await open();
  await put(
    store,
    [playerRecords.at(GUILD, one.id), { ...resting(50), part: "listed" }],
    [playerRecords.at(GUILD, two.id), resting(10)],
  );
  expect(potsOf(await standings.of(GUILD))).toEqual([50, 10]);
  const { season } = await seasons.end(actOf(manager), await seasons.terms(GUILD));
  expect(season).toMatchObject({ players: 1, rows: [{ id: two.id, place: 1 }] });
});
