import { expect, test } from "vitest";
import { checkMessage } from "../../../demo/stand-in/limits.ts";
import { KEPT_SEASONS, keptRows } from "../../../src/features/dice/rules/pots/past-season.ts";
import { Ranking } from "../../../src/features/dice/rules/pots/standings.ts";
import { newSeasonView, resetAllQuestion, seasonUndoneView } from "../../../src/features/dice/views/pots/seasons.ts";
import { MAX_POT } from "../../../src/features/servers/rules/money.ts";
import { NEW_SERVER } from "../../../src/features/servers/rules/server.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { Deadline } from "../../../src/platform/store/deadline.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { CHANNEL, four, GUILD, manager, member, moderator, one, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { actOf, holdNext, openServices, settled } from "../../support/services.ts";
import { findUndo } from "../../support/undo.ts";

const [HOUR, DAY] = [3_600_000, 86_400_000];
const MONDAY = Date.UTC(2027, 0, 11);
const channel = { channelId: CHANNEL, permissions: "0" };

/** A server whose first weekly season began on the Wednesday before `MONDAY`. */
async function weekly(wanted = {}) {
  const services = await openServices(await scratchSqlite());
  const { seasons, dice, pots } = services;
  const schedule = { wanted: { season: "weekly", ...wanted }, channel };
  await seasons.end(actOf(manager), await seasons.terms(GUILD, schedule.wanted), schedule);
  const bet = (who) => settled(dice.start(actOf(who)).then(() => dice.bet(actOf(who), { amount: "1" })));
  return {
    ...services,
    bet,
    server: async () => (await seasons.current(GUILD)).server,
    /** Has each of them bet, and then gives them these pots. */
    async stand(...standings) {
      for (const [who, dollars] of standings)
        await bet(who).then(() => pots.change(actOf(moderator), who, { dollars }));
    },
  };
}

test("a fresh season runs to the first deadline at least three days off", async () => {
  const { seasons, clock, server } = await weekly();
  const endFrom = async (time) => {
    clock.time = time;
    return (await seasons.terms(GUILD)).endsAt;
  };
  expect([(await server()).endsAt, await endFrom(MONDAY - 3 * DAY), await endFrom(MONDAY - 3 * DAY + 1)]).toEqual([
    MONDAY,
    MONDAY,
    MONDAY + 7 * DAY,
  ]);
});

test("no race, quit, forgetting, reset or new time zone gives an extra roll, and midnight gives them all", async () => {
  const { dice, pots, privacy, remains, clock, bet } = await weekly({ refill: "now", startingPot: 1000 });
  const raced = await Promise.all(Array.from({ length: 30 }, () => bet(one)));
  expect(raced.flatMap(({ rolls }) => rolls?.left ?? [])).toEqual(Array.from({ length: 20 }, (_, at) => 19 - at));

  const midnight = Date.UTC(2027, 0, 7);
  await dice.bet(actOf(one), { amount: "0" });
  expect(await bet(one)).toEqual({ kind: "no-rolls-left", until: midnight });
  for (let times = 0; times < 2; times++) {
    await privacy.forget(GUILD, one.id, new Deadline());
    await remains.deleteAfterToday(GUILD, one.id);
    expect((await bet(one)).kind).toBe("no-rolls-left");
  }
  await pots.change(actOf(moderator), one);
  // It is already tomorrow there.
  await pots.changeSettings(actOf(manager), { timeZone: "Pacific/Kiritimati" });
  clock.time = midnight + HOUR;
  expect(await bet(one)).toEqual({ kind: "no-rolls-left", until: midnight + 10 * HOUR });
  clock.time = midnight + 10 * HOUR;
  expect((await bet(one)).rolls.left).toBe(19);
});

test("a season ends once however many ask and however many deadlines were missed, and no late bet counts for it", async () => {
  const { seasons, dice, moderation, standings, clock, stand, server } = await weekly();
  await stand([one, 900], [two, 900], [three, 70], [four, 60]);
  await dice.start(actOf(one));
  clock.time = MONDAY + 15 * DAY;
  const [late] = await Promise.all([
    settled(dice.bet(actOf(one), { amount: "all" })),
    seasons.ready(GUILD),
    seasons.ready(GUILD),
  ]);
  expect(late.kind).toBe("game-ended-by-season");

  const { rows, endedAt } = await seasons.past(GUILD, 1);
  expect([rows.map(({ place, pot }) => [place, pot]), endedAt]).toEqual([
    [
      [1, 900],
      [1, 900],
      [3, 70],
      [4, 60],
    ],
    MONDAY,
  ]);
  expect(await Promise.all([two, three, four].map(({ id }) => seasons.medalsOf(GUILD, id)))).toEqual([
    [1, 0, 0],
    [0, 0, 1],
    [0, 0, 0],
  ]);
  expect(await server()).toMatchObject({ numbered: 1, unannounced: 1, endsAt: MONDAY + 21 * DAY });
  expect((await moderation.entries(GUILD)).filter(({ moderator }) => !moderator)).toHaveLength(1);
  expect((await standings.of(GUILD)).ranking.length).toBe(0);
});

test("bets that race an end by hand are all in its standings, or played after it", async () => {
  const { seasons, dice, bet } = await weekly({ rollsADay: 0 });
  const players = Array.from({ length: 40 }, (_, at) => member(100 + at));
  await Promise.all(players.map(bet));
  const terms = await seasons.terms(GUILD);
  const shown = new Map();
  const betting = players.map(async (who) => {
    for (;;) {
      const { roll, player } = await settled(dice.bet(actOf(who), { amount: "1" }));
      if (!roll) return;
      shown.set(who.id, player.pot);
    }
  });
  await until(() => shown.size === players.length);
  const { season } = await seasons.end(actOf(manager), terms);
  await Promise.all(betting);
  expect(new Map(season.rows.map(({ id, pot }) => [id, pot]))).toEqual(
    new Map([...shown].filter(([, pot]) => pot > 0)),
  );
});

/** Begins `rival` while `hold` is in force, and gives it enough turns at the database to overtake if nothing makes it wait. */
async function raceWith(store, hold, rival) {
  await hold.reached;
  const racing = rival();
  for (let turn = 0; turn < 100; turn++) await store.ping();
  hold.release();
  return racing;
}

test("a bet that is being written at the deadline is in the final standings", async () => {
  const { seasons, dice, store, database, clock, bet } = await weekly();
  await bet(two);
  await dice.start(actOf(one));
  const write = holdNext(database.keyv, "setMany");
  const betting = dice.bet(actOf(one), { amount: "1" });
  const { rows } = await raceWith(store, write, () => {
    clock.time = MONDAY;
    return seasons.past(GUILD, 1);
  });
  expect(rows.find(({ id }) => id === one.id)).toMatchObject({ pot: (await betting).player.pot, bets: 1 });
});

test("timed seasons that are being turned off at the deadline do not end", async () => {
  const { pots, store, database, clock, bet, server } = await weekly();
  await bet(one);
  const write = holdNext(database, "writeAndDelete");
  const changing = pots.changeSettings(actOf(manager), { season: "manual" });
  const after = await raceWith(store, write, () => {
    clock.time = MONDAY;
    return server();
  });
  await changing;
  expect(after).toMatchObject({ numbered: 0, endsAt: null });
});

test("someone forgotten while a season ends is in neither its standings nor its medals", async () => {
  const { seasons, standings, privacy, store, clock, bet } = await weekly();
  await bet(one);
  const count = holdNext(standings, "of", { isAfter: true });
  clock.time = MONDAY;
  await Promise.all([
    seasons.ready(GUILD),
    raceWith(store, count, () => privacy.forget(GUILD, one.id, new Deadline())),
  ]);
  expect(await privacy.serversThatKnow(one.id)).toEqual([]);
});

test("a season with no bets is not numbered, kept or told", async () => {
  const { seasons, pots, clock, server } = await weekly();
  await pots.change(actOf(moderator), one, { dollars: 900 });
  clock.time = MONDAY;
  expect(await server()).toMatchObject({ numbered: 0, unannounced: null, endsAt: MONDAY + 7 * DAY });
  expect([(await settled(seasons.past(GUILD, 1))).kind, await seasons.medalsOf(GUILD, one.id)]).toEqual([
    "no-such-season",
    [0, 0, 0],
  ]);
});

test("undoing an end withdraws its standings and medals, and the season runs to the next deadline", async () => {
  const { seasons, moderation, standings, clock, stand, server } = await weekly();
  await stand([one, 900]);
  clock.time = MONDAY + HOUR;
  await seasons.ready(GUILD);
  await seasons.undoEnd(actOf(manager), await findUndo(moderation, actOf(manager)));
  expect(await server()).toMatchObject({ numbered: 0, unannounced: null, endsAt: MONDAY + 7 * DAY });
  expect([(await settled(seasons.past(GUILD, 1))).kind, await seasons.medalsOf(GUILD, one.id)]).toEqual([
    "no-such-season",
    [0, 0, 0],
  ]);
  expect((await standings.of(GUILD)).placeOf(one.id)).toMatchObject({ pot: 900, place: 1 });

  clock.time = MONDAY + 7 * DAY;
  expect((await seasons.past(GUILD, 1)).rows).toMatchObject([{ pot: 900 }]);
});

/** A server on the last morning of 2026, and a way to end its season and to undo that. */
async function onNewYearsEve() {
  const services = await openServices(await scratchSqlite());
  const { seasons, moderation, dice, clock } = services;
  clock.time = Date.UTC(2026, 11, 31, 9);
  const act = () => actOf(manager);
  return {
    ...services,
    bet: () => dice.start(actOf(one)).then(() => dice.bet(actOf(one), { amount: "1" })),
    end: async (wanted) => seasons.end(act(), await seasons.terms(GUILD, wanted), wanted && { wanted, channel }),
    undo: async () => seasons.undoEnd(act(), await findUndo(moderation, act())),
  };
}
const FEBRUARY = Date.UTC(2027, 1, 1);

test.each([
  ["its own deadline", 0, {}, FEBRUARY],
  ["its own deadline, however near", 31 * DAY, {}, FEBRUARY],
  ["that date in a new time zone", 31 * DAY, { timeZone: "America/Santo_Domingo" }, FEBRUARY + 4 * HOUR],
  ["three days at least, once its own has passed", 59 * DAY, {}, Date.UTC(2027, 3, 1)],
  ["no deadline, once seasons are manual", 0, { season: "manual" }, null],
])("a season whose end is undone has %s", async (_, later, wanted, endsAt) => {
  const { pots, clock, bet, end, undo } = await onNewYearsEve();
  await end({ season: "monthly" });
  await bet();
  // Late enough that the season after it outlasts the wait.
  const start = clock.time;
  clock.time += Math.min(later, 30 * DAY);
  await end();
  await pots.changeSettings(actOf(manager), wanted);
  clock.time = start + later;
  const undone = await undo();
  expect(undone).toMatchObject({ server: { endsAt }, switchedFrom: undefined });
  expect(seasonUndoneView(english, undone).embed.description.includes(`<t:${endsAt / 1000}:f>`)).toBe(endsAt !== null);
});

test.each(["manual", "weekly"])(
  "undoing the end of a switch from %s says what stays, and the way back",
  async (season) => {
    const { end, undo } = await onNewYearsEve();
    await end({ season });
    await end({ season: "monthly" });
    expect(seasonUndoneView(english, await undo()).embed.description).toMatch(
      new RegExp(`${FEBRUARY / 1000}[^]*still monthly[^]*season:${season}`),
    );
  },
);

test("an end that follows another with no bet between warns of the pots that it loses", async () => {
  const { seasons, bet, end, undo } = await onNewYearsEve();
  const warnings = [];
  for (const step of [() => {}, end, undo, end, bet]) {
    await step();
    warnings.push(
      resetAllQuestion(english, "1", await seasons.terms(GUILD)).embed.description.includes("lost for good"),
    );
  }
  expect(warnings).toEqual([false, true, false, true, false]);
});

test("past seasons are bounded, medals outlive them, and forgetting takes a name out of them all", async () => {
  const { seasons, privacy, clock, bet } = await weekly();
  for (let week = 0; week <= KEPT_SEASONS; week++) {
    await bet(one);
    clock.time = MONDAY + 7 * DAY * week;
  }
  expect(await settled(seasons.past(GUILD, 1))).toEqual({ kind: "no-such-season", first: 2, last: KEPT_SEASONS + 1 });
  expect(await seasons.medalsOf(GUILD, one.id)).toEqual([KEPT_SEASONS + 1, 0, 0]);
  await privacy.forget(GUILD, one.id, new Deadline());
  expect([await privacy.serversThatKnow(one.id), (await seasons.past(GUILD, 2)).rows]).toMatchObject([
    [],
    [{ id: "", name: "", place: 1 }],
  ]);
});

test("the top 100 are kept, and all who tie for a medal are named or counted within Discord's limits", () => {
  const rows = (pots) =>
    new Ranking(pots.map((pot, at) => ({ id: member(at).id, name: "*".repeat(32), pot, refills: 0 }))).slice(
      0,
      pots.length,
    );
  expect([
    keptRows(rows(Array.from({ length: 150 }, (_, at) => at + 1))).length,
    keptRows(rows(Array(150).fill(7))).length,
  ]).toEqual([100, 150]);
  const { embed } = newSeasonView(english, {
    entry: 1,
    server: NEW_SERVER,
    season: { number: 1, rows: rows(Array(150).fill(MAX_POT)) },
  });
  checkMessage({ embeds: [embed] }, []);
  const text = JSON.stringify(embed);
  expect(text.match(/🥇/g).length + Number(/(\d+) more players/.exec(text)[1])).toBe(150);
});
