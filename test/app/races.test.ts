import { expect, test } from "vitest";
import { sealedDice } from "../../src/features/dice/rules/fairness.ts";
import { netOf } from "../../src/features/dice/rules/payout.ts";
import { onBothDatabases, startRealWorldOn, startWorldOn } from "../support/databases.ts";
import { expectRefusal, potOf, rollOf, textOf } from "../support/messages.ts";
import { member, moderator, one, playing, SECRET, two } from "../support/players.ts";
import { until } from "../support/process.ts";
import { slowTest } from "../support/slow.ts";
import { startWorld } from "../support/world.ts";

const bets = (world, who, count) => Array.from({ length: count }, () => world.say(who, "dice bet", { amount: "3" }));
const played = (answers) =>
  answers
    .filter(({ onlyFor }) => !onlyFor)
    .map(rollOf)
    .sort((a, b) => a.number - b.number);

/** Each roll follows from the one before. Gives the last pot. */
function followRolls(rolls, start) {
  return rolls.reduce((before, { number, net, pot }, at) => {
    expect([number, pot]).toEqual([at + 1, before + net]);
    return pot;
  }, start);
}

onBothDatabases("the races", (scratch) => {
  test("40 bets at once act one at a time", async () => {
    const world = await startWorldOn(scratch, [one, playing(1000)]);
    const answers = await Promise.all(bets(world, one, 40));
    const rolls = played(answers);
    // A slow disk may rightly cost the last of them their 2 seconds.
    expect(rolls).toHaveLength(answers.filter((answer) => !textOf(answer).includes("slowly")).length);
    expect(rolls.length).toBeGreaterThan(5);
    await world.restart();
    expect(potOf(await world.say(one, "dice start"))).toBe(followRolls(rolls, 1000));
  });

  test("bets racing a quit, a set or a reset fall wholly before or after it", async () => {
    const racers = [1, 2, 3].map((number) => member(number));
    const world = await startWorldOn(scratch, ...racers.map((who) => [who, playing(1000)]));
    const rivals = [
      (player) => world.say(player, "dice quit"),
      (player) => world.say(moderator, "pots set", { player, amount: "7" }),
      (player) => world.say(moderator, "pots reset", { player }),
    ];
    for (const [at, who] of racers.entries()) {
      const [before, rival, after] = [bets(world, who, 10), rivals[at](who), bets(world, who, 10)];
      const last = followRolls(played(await Promise.all([...before, ...after])), 1000);
      expect(textOf(await rival)).toContain(`$${last.toLocaleString("en-US")}`);
      expect(potOf(await world.say(who, "dice start"))).toBe([last, 7, 50][at]);
    }
  });

  slowTest("kill -9 under load, again and again, loses no shown result and half applies none", async () => {
    const players = Array.from({ length: 16 }, (_, number) => member(number));
    const world = await startRealWorldOn(scratch, ...players.map((who) => [who, playing(1_000_000)]));
    const shown = new Map();
    for (let round = 0; round < 6; round++) {
      let answers = 0;
      const killed = world.bot.exited.then(() => null);
      const load = players.map(async (who) => {
        for (;;) {
          const answer = await Promise.race([world.discord.command(who, "dice bet", { amount: "3" }).answered, killed]);
          if (!answer) return world.bot.child.signalCode;
          shown.set(who.id, rollOf(answer).number);
          answers += 1;
        }
      });
      await until(() => answers > 50 + 13 * round);
      await world.bot.stop("SIGKILL");
      // Each player was waiting for an answer when the kill came, and none had given up before it.
      expect(await Promise.all(load)).toEqual(players.map(() => "SIGKILL"));
      await world.start();
    }
    const rows = await world.db.sql("SELECT key, value FROM keyv WHERE key LIKE 'player:%'");
    expect(rows).toHaveLength(16);
    for (const { key, value } of rows) {
      const { pot, game, stats } = JSON.parse(value).value;
      const stored = game.rolls.at(-1).number;
      const nets = Array.from({ length: stored }, (_, at) => netOf(sealedDice(SECRET, at + 1, ""), 3));
      expect(stored).toBeGreaterThanOrEqual(shown.get(key.split(":")[2]));
      expect(pot).toBe(nets.reduce((sum, net) => sum + net, 1_000_000));
      expect(Object.values(stats.lines).reduce((sum, times) => sum + times)).toBe(stored);
    }
  });

  slowTest.each(["SIGTERM", "SIGINT"])("%s finishes what was begun, refuses the rest and exits 0", async (signal) => {
    const world = await startRealWorldOn(scratch, [one, playing(100)]);
    await world.db.holdWrites();
    const begun = world.discord.command(one, "dice bet", { amount: "10" });
    // Only a bet whose write has begun is deferred.
    await until(() => begun.callback === 5);
    const exited = world.bot.stop(signal);
    await until(() => world.bot.output.includes("Stopping"));
    expectRefusal(await world.say(two, "dice start"), /shutting down/);
    await world.db.releaseWrites();
    expect([potOf(await begun.answered), await exited]).toEqual([90, 0]);
    await world.start();
    expect(potOf(await world.say(one, "dice start"))).toBe(90);
  });

  test("a flood: past 50 waiting, a player's commands are refused unplayed, and others' are not", async () => {
    const world = await startWorldOn(scratch, [one, playing(1000)], [two, playing(100)]);
    await world.db.holdWrites();
    const flood = bets(world, one, 80);
    const other = world.say(two, "dice bet", { amount: "1" });
    for (const refusal of await Promise.all(flood.slice(50))) expectRefusal(refusal, /50 commands waiting/);
    await world.db.releaseWrites();
    const rolls = played(await Promise.all(flood));
    expect(potOf(await world.say(one, "dice start"))).toBe(followRolls(rolls, 1000));
    expect(potOf(await other)).toBe(99);
  });
});

test("an interaction delivered twice is played once", async () => {
  const world = await startWorld([one, playing(100)]);
  const bet = world.discord.command(one, "dice bet", { amount: "10" });
  world.discord.deliver(bet);
  await bet.answered;
  world.discord.deliver(bet);
  expect(rollOf(await world.say(one, "dice bet", { amount: "1" }))).toMatchObject({ number: 2, pot: 91 });
  expect(world.calls.filter(({ path }) => path.includes(bet.id))).toHaveLength(1);
});
