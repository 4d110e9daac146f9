import { expect, test } from "vitest";
import { matchesOf } from "../../src/features/tournaments/rules/matches.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/platform/basics/time.ts";
import { expectRefusal, textOf } from "../support/messages.ts";
import { four, member, one, three, two } from "../support/players.ts";
import { actOf } from "../support/services.ts";
import { begun, host } from "../support/tournaments.ts";

const night = (count = 4, more = {}) => begun(count, { "in-person": true, ...more });

/** The organiser reports each table of that round, and the break goes by. */
async function playRound(event, round) {
  for (const { table } of matchesOf(await event.read(), round))
    await event.give({ winner: (await event.sides(round, table))[0], score: "100-90" });
  await event.world.pass(MINUTE_MS + 1000);
}

test("Pips numbers the tables and deals nothing, and each win counts by its real margin", async () => {
  const event = await night();
  const [[close], [easy, beaten]] = [await event.sides(1), await event.sides(1, 2)];
  expect(event.latest(/find your table/).pings).toHaveLength(4);
  const mine = await event.press(beaten, event.card(), "My table");
  expect(textOf(mine)).toContain("table 2");
  await event.world.pass(20 * MINUTE_MS);
  expect(await event.world.bot.context.tables.of(actOf(easy))).toEqual([]);
  await event.world.fill(beaten, mine, "Report score", { ours: "40", theirs: "200" });
  await event.world.settle();
  await event.press(easy, event.latest(/is that right/), "Confirm");
  await event.give({ winner: close, score: "187 to 200" });
  expect([await event.recordOf(close), await event.recordOf(easy)]).toEqual([
    [1, 13],
    [1, 160],
  ]);
  await event.world.pass(MINUTE_MS + 1000);
  expect(textOf(event.latest(/find your table/))).toContain("Round 2");
});

test("the organiser can do all the reporting, and correct a score", async () => {
  const event = await night();
  const [winner] = await event.sides(1);
  for (const round of [1, 2, 3]) await playRound(event, round);
  const [wins, lead] = await event.recordOf(winner);
  expectRefusal(await event.run(host, "result", { winner, round: 1, score: "100-90" }), /won that match already/);
  await event.give({ winner, round: 1, score: "100-9" });
  expect([(await event.read()).ending, await event.recordOf(winner)]).toEqual(["finished", [wins, lead + 81]]);
});

test("time is called to the tables that are still playing, and a day with no result ends the night", async () => {
  const event = await night();
  await playRound(event, 1);
  const [[winner], slow] = [await event.sides(2), await event.sides(2, 2)];
  await event.world.pass(10 * MINUTE_MS);
  await event.give({ winner, score: "100-0" });
  await event.run(slow[0], "score", { ours: 1, theirs: 0 });
  await event.press(slow[1], event.latest(/is that right/), "Dispute");
  await event.world.pass(21 * MINUTE_MS);
  expect(event.latest(/Time is up in round 2/).pings.toSorted()).toEqual(slow.map(({ id }) => id).sort());
  await event.world.pass(DAY_MS - HOUR_MS);
  expect((await event.read()).ending).toBeNull();
  await event.world.pass(HOUR_MS);
  expect(textOf(event.latest(/No result came in/))).toContain("ends on 1 round");
});

test("a latecomer plays at once, and does not get the bye", async () => {
  const event = await night();
  await event.run(one, "join");
  event.people.push(one);
  await playRound(event, 1);
  expect(textOf(await event.press(one, event.card(), "My table"))).toContain("You are at table");
});

test("the organiser's result with no score takes that of a waiting report for the same winner", async () => {
  const event = await night();
  const [winner] = await event.sides(1);
  await event.run(winner, "score", { ours: 100, theirs: 20 });
  expect(textOf(await event.run(host, "stop"))).toContain("One reported score");
  await event.give({ winner });
  expect(await event.recordOf(winner)).toEqual([1, 80]);
});

test("withdrawing asks first, and gives the match to the other side", async () => {
  const event = await night();
  const [leaver, rival] = await event.sides(1);
  await event.press(leaver, await event.run(leaver, "leave"), "Confirm");
  expect(await event.recordOf(rival)).toEqual([1, 50]);
});

test("at a night online there is no score to report", async () => {
  const event = await begun(4, {});
  expectRefusal(await event.run(event.people[0], "score", { ours: 9, theirs: 1 }), /nothing to report/);
});

test.each([true, false])(
  "a latecomer plays from the next round, until half are seated (in person: %s)",
  async (isInPerson) => {
    const event = await begun(5, { "in-person": isInPerson, rounds: 4 });
    expect(textOf(await event.run(one, "join"))).toContain("from the next round");
    expect(textOf(event.card())).toContain(`Signed up late: ${one.name}`);
    event.people.push(one);
    await playRound(event, 1);
    expect([(await event.read()).rounds[1].pairings.length, await event.recordOf(one)]).toEqual([3, [0, -50]]);
    expectRefusal(await event.run(two, "join"), /list is closed/);
  },
);

test("latecomers to a night for pairs bring a partner, or get the next who comes alone", async () => {
  const event = await night(8, { partners: true });
  await event.run(one, "join", { partner: two });
  expect(textOf(await event.run(two, "join", { partner: one }))).toContain("signed up as a pair");
  expectRefusal(await event.run(three, "join", { partner: event.people[0] }), /That member is taken/);
  for (const who of [three, four, member(5), member(6)]) await event.run(who, "join");
  await event.run(four, "leave");
  await playRound(event, 1);
  const { entrants } = await event.read();
  const late = entrants.slice(4).map(({ people }) => people.map(({ name }) => name).join(" & "));
  expect(late).toEqual(["Player 1 & Player 2", "Player 3 & Player 5"]);
  expect([event.card().pings, textOf(event.card())]).toEqual([
    [member(6).id],
    expect.stringContaining("Player 6, you were the last"),
  ]);
});
