import { expect, test, vi } from "vitest";
import { turnOf } from "../../../src/features/dice/rules/player.ts";
import { roundView } from "../../../src/features/dice/views/round.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { GUILD, member, moderator, one, SEAL, SECRET, three, two } from "../../support/players.ts";
import { roundByRule, VENUE } from "../../support/rounds.ts";
import { actOf, holdNext, openServices, settled } from "../../support/services.ts";

vi.mock("../../../src/platform/basics/secret.ts", async (original) => ({
  ...(await original()),
  newSecret: () => "0123456789abcdef".repeat(4),
}));

const DAY = 86_400_000;
/** A stake that loses when it is played alone. */
const LOSING = Array.from({ length: 40 }, (_, at) => at + 2).find((bet) => roundByRule(SECRET, [bet])[0].net < 0);

async function casino(settings) {
  const services = await openServices(await scratchSqlite());
  const { rounds, clock, pots, dice, privacy } = services;
  const change = (wanted) => pots.changeSettings(actOf(moderator), wanted);
  if (settings) await change(settings);
  return {
    ...services,
    change,
    stake: (who, amount) => settled(rounds.stake(actOf(who), VENUE, { amount: String(amount) })),
    press: (who, amount, more) => settled(rounds.press(actOf(who), VENUE, { amount: String(amount), ...more })),
    async roll({ ref }, afterMs = 30_000) {
      clock.time += afterMs;
      await rounds.roll(ref);
      return (await rounds.read(ref)).round;
    },
    set: (who, dollars) => pots.change(actOf(moderator), actOf(who).user, { dollars }),
    forget: (who) => privacy.forget(GUILD, who.id, actOf(who).deadline),
    player: async (who) => (await dice.find(GUILD, who.id)).player,
    shown: (round) => JSON.stringify(roundView(english, "a", round, [], clock.now())),
  };
}

test("the nth stake that is played gets roll n, with their sum as the phrase", async () => {
  const { stake, roll, set, player, shown } = await casino();
  const opened = await stake(one, 3);
  await stake(two, 40);
  await stake(three, 25);
  await stake(one, 10);
  expect((await player(one)).pot).toBe(50);
  await set(two, 39);
  const round = await roll(opened);
  const [first, second] = roundByRule(SECRET, [10, 25]).map((due) => ({ ...due, pot: 50 + due.net }));
  expect(round.stakes).toEqual([
    { id: one.id, bet: 10, result: first, badges: expect.arrayContaining(["first-roll"]) },
    { id: two.id, bet: 40, hindrance: "pot" },
    { id: three.id, bet: 25, result: second, badges: expect.arrayContaining(["first-roll"]) },
  ]);
  expect(await Promise.all([one, two, three].map(player))).toMatchObject(
    [first.pot, 39, second.pot].map((pot) => ({ pot })),
  );
  expect(shown(round)).toContain("$40 not played, as their pot");
});

test.each([
  [29_999, null],
  [30_000, "rolled"],
  [89_999, "rolled"],
  [90_000, null],
])("a roll %i ms after the opening leaves the ending %s", async (ms, ending) => {
  const { stake, roll } = await casino();
  expect((await roll(await stake(one, 5), ms)).ending).toBe(ending);
});

test("a stake over the max bet is refused, and one that has come to be over it is not played", async () => {
  const { stake, roll, change, player, shown } = await casino();
  const opened = await stake(one, 11);
  await change({ maxBet: 10 });
  expect(await stake(two, 11)).toHaveProperty("kind");
  expect(await stake(two, 0)).toEqual({ kind: "round-needs-stake" });
  await stake(two, 10);
  const round = await roll(opened);
  expect(round.stakes).toMatchObject([{ hindrance: "max-bet" }, { result: roundByRule(SECRET, [10])[0] }]);
  expect((await player(one)).pot).toBe(50);
  expect(shown(round)).toContain("over the max bet");
});

test("a round takes one of the day's rolls when it is played, and forgetting gives none back", async () => {
  const { stake, roll, dice, forget, clock, shown } = await casino({ rollsADay: 1 });
  const opened = await stake(one, 5);
  await stake(two, 5);
  await dice.start(actOf(two));
  await dice.bet(actOf(two), { amount: "1" });
  const round = await roll(opened);
  expect(round.stakes).toMatchObject([{ result: {} }, { hindrance: "rolls" }]);
  expect(shown(round)).toContain("no rolls left");
  expect((await stake(one, 5)).kind).toBe("no-rolls-left");
  await forget(one);
  expect((await stake(one, 5)).kind).toBe("no-rolls-left");
  clock.time += DAY;
  expect((await stake(one, 5)).isNew).toBe(true);
});

test("a newcomer gets the starting pot, and an empty pot is refilled", async () => {
  const { stake, roll, player } = await casino({ startingPot: LOSING });
  const opened = await stake(one, "all");
  expect(await player(one)).toMatchObject({ pot: LOSING, refills: 0, game: null });
  await roll(opened);
  expect((await player(one)).pot).toBe(0);
  await stake(one, 1);
  expect(await player(one)).toMatchObject({ pot: LOSING, refills: 1, game: null });
});

test("a daily refill waits for the next day, even for someone forgotten", async () => {
  const { stake, roll, forget, clock } = await casino({ startingPot: LOSING, refill: "daily" });
  await roll(await stake(one, "all"));
  expect((await stake(one, 1)).kind).toBe("refill-wait");
  await forget(one);
  expect((await stake(one, 1)).kind).toBe("refill-wait");
  clock.time += DAY;
  expect((await stake(one, 1)).isNew).toBe(true);
});

test("forgetting withdraws a stake, and takes only the name from one that was rolled", async () => {
  const { stake, roll, forget, player, rounds } = await casino();
  const opened = await stake(one, 5);
  await stake(two, 7);
  await forget(one);
  const [played, ...others] = (await roll(opened)).stakes;
  expect([played.id, others, await player(one)]).toEqual([two.id, [], undefined]);
  await forget(two);
  expect((await rounds.read(opened.ref)).round.stakes).toEqual([{ ...played, id: "", badges: undefined }]);
});

test("a running game goes on with its own rolls", async () => {
  const { stake, roll, dice } = await casino();
  await dice.start(actOf(one));
  await roll(await stake(one, LOSING));
  const news = await dice.bet(actOf(one), { amount: "1" });
  expect(news).toMatchObject({ roll: { number: 1, dice: [6, 1, 3], lucky: "" }, player: { pot: 49 - LOSING } });
});

test("a game ends if the round empties its pot, and the next start has its secret", async () => {
  const { stake, roll, dice } = await casino({ startingPot: LOSING + 1 });
  await dice.start(actOf(one));
  await dice.bet(actOf(one), { amount: "1" });
  await roll(await stake(one, "all"));
  expect((await settled(dice.bet(actOf(one), { amount: "1" }))).kind).toBe("game-ended-by-round");
  expect((await dice.start(actOf(one))).player.lastGame).toMatchObject({ secret: SECRET, ending: "round" });
});

test("ten players roll at once, and an eleventh opens the next round", async () => {
  const { stake, press, roll } = await casino();
  const all = [];
  for (let number = 1; number <= 11; number++) all.push(await stake(member(number), number));
  expect(all.map(({ isNew }) => isNew)).toEqual([true, ...Array(9).fill(false), true]);
  expect(await press(member(12), 1, { roundId: all[0].id })).toEqual({ kind: "round-over" });
  const { stakes } = await roll(all[0], 0);
  expect(stakes.map(({ result }) => result)).toMatchObject(roundByRule(SECRET, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
});

test("a stake that lands as the roll begins is played", async () => {
  const { stake, rounds, seasons, clock } = await casino();
  const { ref } = await stake(one, 5);
  const hold = holdNext(seasons, "ready");
  const rolling = rounds.roll(ref);
  await hold.reached;
  await stake(two, 7);
  clock.time += 30_000;
  hold.release();
  await rolling;
  expect((await rounds.read(ref)).round.stakes.map(({ result }) => result)).toMatchObject(roundByRule(SECRET, [5, 7]));
});

test("only a round that was rolled shows its secret, and one that is called off never rolls", async () => {
  const { stake, roll, rounds, shown, player } = await casino();
  const opened = await stake(one, LOSING);
  expect(shown(opened.round)).toContain(SEAL);
  await rounds.callOff(opened.ref);
  const calledOff = await roll(opened);
  expect([calledOff.ending, (await player(one)).pot]).toEqual(["called-off", 50]);
  const left = await rounds.leave(actOf(one), (await stake(one, 5)).ref);
  for (const round of [opened.round, calledOff, left.round]) expect(shown(round)).not.toContain(SECRET);
  expect(shown(await roll(await stake(one, 5)))).toContain(SECRET);
});

test("a round makes a running game's buttons stale, as they were made for another pot", async () => {
  const { dice, stake, roll } = await casino();
  const { player } = await dice.start(actOf(one));
  await roll(await stake(one, LOSING));
  expect((await dice.bet(actOf(one), { amount: "1", turn: turnOf(player.game) })).kind).toBe("stale");
  const fresh = turnOf((await dice.start(actOf(one))).player.game);
  expect((await dice.bet(actOf(one), { amount: "1", turn: fresh })).kind).toBe("rolled");
});

test("no button changes a stake in the open round", async () => {
  const { stake, press, rounds } = await casino();
  const { id, ref } = await stake(one, 2);
  for (const more of [{}, { roundId: id }]) expect((await press(one, 10, more)).kind).toBe("already-in");
  expect((await press(one, 50, { agreed: { bet: 50, pot: 50, isRefill: false } })).kind).toBe("changed-meanwhile");
  expect((await rounds.read(ref)).round.stakes).toEqual([{ id: one.id, bet: 2 }]);
});

test.each([
  ["a whole pot", 45, 45, { bet: 45, pot: 45, isRefill: false }],
  ["a newcomer's whole pot", undefined, 50, { bet: 50, pot: 50, isRefill: false }],
  ["from an empty pot", 0, 5, { bet: 5, pot: 50, isRefill: true }],
])("a button that stakes %s changes nothing until that is agreed", async (_, pot, bet, terms) => {
  const { press, set, player } = await casino();
  if (pot !== undefined) await set(one, pot);
  const before = await player(one);
  expect(await press(one, bet)).toEqual({ kind: "question", terms });
  expect(await player(one)).toEqual(before);
  const { staked } = await press(one, bet, { agreed: terms });
  expect([staked.isNew, staked.round.stakes, (await player(one)).pot]).toEqual([
    true,
    [{ id: one.id, bet }],
    terms.pot,
  ]);
});

test.each([
  [45, 45, 46],
  [45, 45, 0],
  [50, 50, 0],
  [0, 5, 50],
  [0, 5, 5],
])("asked at a pot of %i about %i, Confirm stakes nothing from a pot of %i", async (pot, bet, later) => {
  const { press, stake, set, player } = await casino();
  await set(one, pot);
  const { terms } = await press(one, bet);
  await set(one, later);
  expect(await press(one, bet, { agreed: terms })).toEqual({ kind: "changed-meanwhile" });
  expect([(await player(one)).pot, (await stake(two, 1)).isNew]).toEqual([later, true]);
});

test("a button asks nothing about part of a pot, or about a stake that would be refused", async () => {
  const { press, set } = await casino({ maxBet: 49 });
  expect((await press(one, 49)).kind).toBe("staked");
  await set(two, 0);
  expect((await press(two, 50)).kind).toBe("bet-out-of-range");
});

test.each(["hand", "the clock"])(
  "a season's end by %s calls off a stake that would be all of the new pot",
  async (by) => {
    const { stake, roll, set, seasons, clock, player, shown } = await casino();
    const end = async (schedule) =>
      seasons.end(actOf(moderator), await seasons.terms(GUILD, schedule?.wanted), schedule);
    const { server } = await end({ wanted: { season: "weekly" }, channel: VENUE });
    await set(one, 5000);
    clock.time = server.endsAt - 10_000;
    const opened = await stake(one, "1%");
    if (by === "hand") await end();
    const round = await roll(opened);
    expect([round.stakes, (await player(one)).pot]).toEqual([[{ id: one.id, bet: 50 }], 50]);
    expect(shown(round)).toContain("the season ended");
    expect(shown(round)).not.toContain(SECRET);
    expect((await roll(await stake(one, 5))).ending).toBe("rolled");
  },
);

test("a season's end leaves a rolled round, and another server's, as they are", async () => {
  const { stake, roll, rounds, seasons } = await casino();
  const played = await stake(one, 5);
  await roll(played);
  const refs = [played, await stake(one, 5), await stake({ ...one, guildId: `${GUILD}1` }, 5)].map(({ ref }) => ref);
  await seasons.end(actOf(moderator), await seasons.terms(GUILD));
  const after = await Promise.all(refs.map((ref) => rounds.read(ref)));
  expect(after.map(({ round }) => round.ending)).toEqual(["rolled", "season-ended", null]);
});
