import { expect, test } from "vitest";
import { waitsFor } from "../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import { hasTriedTwice } from "../../src/features/tournaments/rules/attempts.ts";
import { sidesOf } from "../../src/features/tournaments/rules/matches.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/platform/basics/time.ts";
import { expectRefusal, fields, labels, textOf } from "../support/messages.ts";
import { CHANNEL, GUILD, member, one } from "../support/players.ts";
import { actOf } from "../support/services.ts";
import { begun, host, WEEK_MS } from "../support/tournaments.ts";
import { startWorld } from "../support/world.ts";

const league = (count = 4, more = {}) => begun(count, { days: 7, ...more });
const ids = (...people) => people.map(({ id }) => id).sort();
const lobbyOf = (event) => event.posts().findLast((message) => labels(message).includes("Close table"));
const invitation = (event) => event.latest(/held for you/);

/** One side opens the table of the match, and the other joins. Gives the hand that the joiner is shown. */
async function seat(event, opener, joiner) {
  await event.press(opener, event.card(), "Play my match");
  return event.press(joiner, invitation(event), "Join");
}

test("eight rounds for four pairs are two cycles, all shown from the first day", async () => {
  const event = await league(8, { partners: true, rounds: 8 });
  const card = event.card();
  expect(card.pings.toSorted()).toEqual(ids(...event.people));
  expect(labels(card)).toEqual(expect.arrayContaining(["Play my match", "Report score", "Schedule"]));
  const first = await event.press(one, card, "Schedule");
  const pages = textOf(first) + textOf(await event.press(one, first, "Next"));
  expect([first.onlyFor, pages.match(/\*\*Round \d/g).length, pages.match(/ against /g).length]).toEqual([
    one.id,
    6,
    12,
  ]);
});

test("days cannot go with minutes, and a league takes twenty", async () => {
  const world = await startWorld();
  const create = (more) => world.say(host, "domino-tournament create", { name: "Club", days: 7, ...more });
  expectRefusal(await create({ minutes: 30 }), /only one of the two/);
  await create();
  for (let number = 1; number <= 20; number++) await world.say(member(number), "domino-tournament join");
  expectRefusal(await world.say(member(21), "domino-tournament join"), /full, with 20/);
});

test("a week on, one reminder and then a post with the matches still owed; a rest counts for nothing", async () => {
  const event = await league(5);
  const [[winner], late] = [await event.sides(1), await event.sides(1, 2)];
  const resting = event.people.find(({ id }) => !event.card().pings.includes(id));
  await event.give({ winner, score: "200-187" });
  await event.world.pass(6 * DAY_MS - MINUTE_MS);
  expect(event.latest(/next round opens/)).toBeUndefined();
  await event.world.pass(DAY_MS);
  const reminders = event.posts().filter((message) => /next round opens/.test(textOf(message)));
  expect(reminders.map(({ pings }) => pings.toSorted())).toEqual([ids(...late)]);
  await event.world.pass(2 * MINUTE_MS);
  expect(textOf(event.card())).toContain("Round 2 of 5");
  expect(fields(event.card())["Still to be played"]).toMatch(/^Round 1: Player \d+ against Player \d+$/);
  expect([await event.recordOf(winner), await event.recordOf(resting)]).toEqual([
    [1, 13],
    [0, 0],
  ]);
});

test("rounds of one day have only the last reminder, which pings the organiser too", async () => {
  const event = await league(4, { days: 1 });
  await event.world.pass(3 * DAY_MS + MINUTE_MS);
  expect(event.latest(/next round opens/)).toBeUndefined();
  const last = event.latest(/two different days/);
  expect(last.pings.toSorted()).toEqual(ids(host, ...event.people));
  await event.world.pass(DAY_MS);
  expect((await event.read()).ending).toBe("finished");
  expect(await event.recordOf(event.people[0])).toEqual([0, -150]);
});

test("an unplayed match goes to the only side that pressed Play my match on two different days", async () => {
  const event = await league();
  const [[keen, idle], [hasty, other]] = [await event.sides(1), await event.sides(1, 2)];
  await event.world.pass(DAY_MS - (event.world.discord.now() % DAY_MS));
  for (const [who, wait] of [
    [keen, DAY_MS],
    [keen, HOUR_MS],
    [hasty, HOUR_MS],
    [hasty, HOUR_MS],
  ]) {
    await event.press(who, event.card(), "Play my match");
    await event.world.pass(wait);
  }
  await event.world.pass(4 * WEEK_MS);
  const records = await Promise.all([keen, idle, hasty, other].map(event.recordOf));
  expect(records.map(([wins]) => wins)).toEqual([1, 0, 0, 0]);
});

test("a league does not end on matches whose last reminder could not be posted", async () => {
  const event = await league(3, { days: 1 });
  event.world.discord.botPermissions.set(CHANNEL, 0n);
  await event.run(host, "standings");
  await event.world.travel(3 * DAY_MS + MINUTE_MS);
  await event.world.travel(3 * DAY_MS);
  event.world.discord.botPermissions.clear();
  await event.run(host, "standings");
  await event.world.pass(20 * HOUR_MS);
  expect([(await event.read()).ending, Boolean(event.latest(/The league ends <t.*\*\*/))]).toEqual([null, true]);
  await event.world.pass(5 * HOUR_MS);
  expect((await event.read()).ending).toBe("finished");
});

test.each([0, 1])("a match opened by side %i is rated, and its result is the league's", async (side) => {
  const event = await league(4, { game: "block", target: 1 });
  const sides = await event.sides(1);
  const [opener, joiner] = side ? sides.toReversed() : sides;
  await event.press(opener, event.card(), "Play my match");
  expect(labels(lobbyOf(event))).toEqual(["Join", "Decline", "Close table"]);
  expectRefusal(await event.press(one, lobbyOf(event), "Join"), /for one league match/);
  await event.press(joiner, event.card(), "Play my match");
  const { tables, careers } = event.world.bot.context;
  for (let [at] = await tables.of(actOf(opener)); at; [at] = await tables.of(actOf(opener))) {
    const mover = sides.find(({ id }) => waitsFor(at.table, id));
    const move = { ...viewOfTable(at.table, mover.id).position.moves[0], turnCount: at.table.turnCount };
    await tables.do(actOf(mover), at.ref.tableId, { kind: "move", move });
  }
  await event.world.settle();
  const result = event.posts().findLast((message) => fields(message).Winner);
  const winner = sides.find(({ name }) => fields(result).Winner.includes(name));
  const [wins, lead] = await event.recordOf(winner);
  expect([wins, lead > 0, labels(result).includes("Rematch")]).toEqual([1, true, false]);
  expect((await careers.of(GUILD, winner.id)).rated).toMatchObject({ matches: 1, wins: 1 });
});

test("whoever has seen their hand and leaves without a move forfeits, and stays in the league", async () => {
  const event = await league();
  const [opener, joiner] = await event.sides(1);
  await seat(event, opener, joiner);
  const question = await event.world.say(joiner, "domino-table leave");
  expect(textOf(question)).toContain("loses this tournament match");
  await event.press(joiner, question, "Confirm");
  expect([await event.recordOf(opener), await event.recordOf(joiner)]).toEqual([
    [1, 50],
    [0, -50],
  ]);
  expect((await event.read()).entrants.filter(({ isWithdrawn }) => isWithdrawn)).toEqual([]);
});

test("a table that is declined, never fills, or is called off decides nothing", async () => {
  const event = await league();
  const [opener, joiner] = await event.sides(1);
  await event.press(opener, event.card(), "Play my match");
  expect(textOf(await event.press(joiner, invitation(event), "Decline"))).toContain("another time");
  await event.press(opener, event.card(), "Play my match");
  await event.world.pass(31 * MINUTE_MS);
  expect(lobbyOf(event)).toBeUndefined();
  await seat(event, opener, joiner);
  await event.press(opener, await event.world.say(opener, "domino-table leave"), "Confirm");
  expect(await event.recordOf(joiner)).toEqual([0, 0]);
  await event.press(joiner, event.card(), "Play my match");
  expect(lobbyOf(event)).toBeDefined();
});

test("a score from the form counts by its real margin once confirmed, and is never rated", async () => {
  const event = await league();
  const [winner, loser] = await event.sides(1);
  const fill = (ours, theirs) => event.world.fill(loser, event.card(), "Report score", { ours, theirs });
  expectRefusal(await fill("many", "200"), /is not a score/);
  expectRefusal(await fill("200", "200"), /level/);
  await fill("187", "200");
  await event.world.settle();
  const asked = event.latest(/is that right/);
  expect([asked.pings, await event.recordOf(winner)]).toEqual([[winner.id], [0, 0]]);
  for (const who of [loser, host]) expectRefusal(await event.press(who, asked, "Confirm"), /Only the other side/);
  expect(labels(await event.press(winner, asked, "Confirm"))).not.toContain("Confirm");
  expect([await event.recordOf(winner), await event.recordOf(loser)]).toEqual([
    [1, 13],
    [0, -13],
  ]);
  expect((await event.world.bot.context.careers.of(GUILD, winner.id)).rated.matches).toBe(0);
});

test("a disputed report is dropped and the organiser pinged; an unanswered one stands after 48 hours", async () => {
  const event = await league();
  const [winner, loser] = await event.sides(1);
  await event.run(winner, "score", { ours: 200, theirs: 0 });
  await event.press(loser, event.latest(/is that right/), "Dispute");
  expect(event.latest(/disputed by/).pings).toEqual([host.id]);
  await event.world.pass(3 * DAY_MS);
  await event.run(winner, "score", { ours: 200, theirs: 40 });
  const asked = event.latest(/is that right/);
  await event.world.pass(48 * HOUR_MS - MINUTE_MS);
  expect(await event.recordOf(winner)).toEqual([0, 0]);
  await event.world.pass(2 * MINUTE_MS);
  expect(await event.recordOf(winner)).toEqual([1, 160]);
  expect(labels(event.world.discord.messages.get(asked.id))).not.toContain("Confirm");
});

test("the end waits for a report made on the last day, but takes no new one", async () => {
  const event = await league(4, { days: 1 });
  const [winner] = await event.sides(1);
  await event.world.pass(4 * DAY_MS - HOUR_MS);
  await event.run(winner, "score", { ours: 100, theirs: 90 });
  await event.world.pass(DAY_MS);
  expectRefusal(await event.run(winner, "score", { ours: 100, theirs: 90, round: 2 }), /time is up/);
  await event.world.pass(DAY_MS);
  expect([(await event.read()).ending, await event.recordOf(winner)]).toEqual(["finished", [1, -90]]);
});

test("a report by a non-player, or for a round that has not opened, is refused and changes nothing", async () => {
  const event = await league();
  const before = await event.read();
  expectRefusal(await event.run(one, "score", { ours: 9, theirs: 1 }), /not playing in this tournament/);
  expectRefusal(await event.run(event.people[0], "score", { ours: 9, theirs: 1, round: 2 }), /has not opened/);
  expectRefusal(await event.run(host, "result", { winner: event.people[0], score: "200" }), /only one number/);
  expect(await event.read()).toEqual(before);
});

test("/play and the list show waiting matches, and the card asks which when there are two", async () => {
  const event = await league();
  const [who] = event.people;
  await event.world.pass(WEEK_MS + MINUTE_MS);
  for (const path of ["play", "domino-table list"])
    expect(textOf(await event.world.say(who, path))).toMatch(/Club · Round 1, against Player.*\n.*Club · Round 2/);
  await event.press(who, await event.press(who, event.card(), "Play my match"), "Round 2");
  expect(textOf(lobbyOf(event))).toContain("Club, round 2");
});

test("a withdrawal asks first, gives every unplayed match away, and is for good", async () => {
  const event = await league();
  const [leaver, rival] = await event.sides(1);
  const question = await event.run(leaver, "leave");
  expect(textOf(question)).toContain("loses all its unplayed matches");
  await event.press(leaver, question, "Confirm");
  expect([await event.recordOf(rival), event.latest(/withdrew/).pings]).toEqual([[1, 50], [rival.id]]);
  for (const who of [leaver, one]) expectRefusal(await event.run(who, "join"), /list is closed/);
  await event.world.pass(2 * WEEK_MS + MINUTE_MS);
  expect(await Promise.all(event.people.filter((who) => who !== leaver).map(event.recordOf))).toEqual(
    Array(3).fill([1, 50]),
  );
});

test("a side that withdraws accepts the score that waited for it, and cannot undo its own report", async () => {
  const event = await league();
  const [[winner, loser], [leaver, stayer]] = [await event.sides(1), await event.sides(1, 2)];
  await event.run(winner, "score", { ours: 200, theirs: 40 });
  await event.run(leaver, "score", { ours: 30, theirs: 200 });
  for (const who of [loser, leaver]) await event.press(who, await event.run(who, "leave"), "Confirm");
  await event.press(stayer, event.latest(/is that right/), "Confirm");
  expect([await event.recordOf(winner), await event.recordOf(stayer)]).toEqual([
    [1, 160],
    [1, 170],
  ]);
});

test("a dispute after time is up leaves the organiser a day to give the result", async () => {
  const event = await league(4, { days: 1 });
  const [winner, loser] = await event.sides(1);
  await event.world.pass(4 * DAY_MS - HOUR_MS);
  await event.run(winner, "score", { ours: 100, theirs: 90, round: 1 });
  await event.world.pass(2 * HOUR_MS);
  await event.press(loser, event.latest(/is that right/), "Dispute");
  expect(textOf(event.latest(/disputed by/))).not.toContain("report again");
  await event.world.pass(23 * HOUR_MS);
  expect((await event.read()).ending).toBeNull();
  await event.world.pass(2 * HOUR_MS);
  expect((await event.read()).ending).toBe("finished");
});

test("presses on either side of midnight are one try, and taking a seat is a try too", async () => {
  const event = await league(8, { partners: true });
  const [[sly], [opener, joiner]] = [await event.sides(1), await event.sides(1, 2)];
  const triedTwice = async (table) => hasTriedTwice(await event.read(), { round: 1, table });
  await event.world.pass(2 * DAY_MS - (event.world.discord.now() % DAY_MS) - MINUTE_MS);
  for (const wait of [2 * MINUTE_MS, HOUR_MS]) {
    await event.press(sly, event.card(), "Play my match");
    await event.world.pass(wait);
  }
  for (const wait of [DAY_MS, HOUR_MS]) {
    await event.press(opener, event.card(), "Play my match");
    await event.press(joiner, invitation(event), "Join");
    await event.world.pass(wait);
  }
  expect([await triedTwice(1), await triedTwice(2)]).toEqual([
    [false, false],
    [true, true],
  ]);
});

test("a pair gets no new deal by having the one who has not looked leave", async () => {
  const event = await league(8, { partners: true });
  const [[opener, partner], rivals] = sidesOf(await event.read(), { round: 1, table: 1 }).map(({ people }) =>
    people.map(({ id }) => event.people.find((who) => who.id === id)),
  );
  await event.press(opener, event.card(), "Play my match");
  for (const who of [partner, ...rivals]) await event.press(who, invitation(event), "Join");
  await event.press(opener, lobbyOf(event), "My hand");
  await event.press(partner, await event.world.say(partner, "domino-table leave"), "Confirm");
  expect(await event.recordOf(rivals[0])).toEqual([1, 50]);
});

test("with a report waiting and another match to play, score asks for the round; and reports are limited", async () => {
  const event = await league();
  const [who] = event.people;
  await event.world.pass(WEEK_MS + MINUTE_MS);
  for (let ours = 1; ours <= 5; ours++) await event.run(who, "score", { ours, theirs: 0, round: 1 });
  expectRefusal(await event.run(who, "score", { ours: 9, theirs: 0 }), /Give `round`/);
  expectRefusal(await event.run(who, "score", { ours: 9, theirs: 0, round: 1 }), /five times/);
});

test("a report can be answered from /play, and taken back by its own side", async () => {
  const event = await league();
  const [winner, loser] = await event.sides(1);
  await event.run(winner, "score", { ours: 9, theirs: 1 });
  await event.press(winner, event.latest(/is that right/), "Dispute");
  expect(event.latest(/disputed/)).toBeUndefined();
  await event.run(winner, "score", { ours: 90, theirs: 10 });
  await event.press(loser, await event.press(loser, await event.world.say(loser, "play"), "Check score"), "Confirm");
  expect([await event.recordOf(winner), event.latest(/is that right/)]).toEqual([[1, 80], undefined]);
});

test("a league keeps nobody out of another tournament", async () => {
  const event = await league();
  const elsewhere = (who) => ({ ...who, channelId: "300000000000000002" });
  await event.run(elsewhere(host), "create", { name: "Night" });
  expect(textOf(await event.run(elsewhere(event.people[0]), "join"))).toContain("You signed up");
});

test("stopping keeps every result, though no round is complete", async () => {
  const event = await league();
  const [winner] = await event.sides(1);
  await event.give({ winner, score: "100-30" });
  await event.press(host, await event.run(host, "stop"), "Confirm");
  expect([(await event.read()).ending, await event.recordOf(winner)]).toEqual(["stopped", [1, 70]]);
  expect(textOf(event.latest(/title goes/))).toContain(winner.name);
});

test("forgetting a player leaves no trace of them in a league", async () => {
  const event = await league();
  const [gone, rival] = await event.sides(1);
  await event.press(gone, event.card(), "Play my match");
  await event.world.forget(gone);
  await event.world.settle();
  expect(JSON.stringify(await event.read())).not.toMatch(new RegExp(`${gone.id}|${gone.name}`));
  expect(await event.recordOf(rival)).toEqual([1, 50]);
});
