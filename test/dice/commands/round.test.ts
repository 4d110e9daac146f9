import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FORMATS } from "../../../src/app/features.ts";
import { backUp } from "../../../src/platform/backup/backup.ts";
import { scratchSqlite, startRealWorldOn, startWorldOn, worldOn } from "../../support/databases.ts";
import { buttons, expectRefusal, fields, labels, potOf, textOf } from "../../support/messages.ts";
import { away, CHANNEL, manager, one, resting, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { roundByRule } from "../../support/rounds.ts";
import { slowTest } from "../../support/slow.ts";

const current = (world, { id }) => world.discord.messages.all().find((message) => message.id === id);
const saying = (world, card, words) => until(() => words.test(textOf(current(world, card))) && current(world, card));
const resultOf = (world, card) => saying(world, card, /Secret/);
const potNow = async (world, who) => potOf(await world.say(who, "dice start"));
const stored = async (world, prefix = "") =>
  (await world.db.sql(`SELECT value FROM keyv WHERE key LIKE '%${prefix}%'`)).map(({ value }) => value).join();

/** Opens a round for $10, and waits until a restart would find its message. */
async function open(world, who = one) {
  const card = await world.say(who, "dice round", { amount: "10" });
  await until(async () => (await stored(world, "rounds:")).includes(card.id));
  return card;
}

async function expectPlayedOnce(world, result) {
  expect(await potNow(world, one)).toBe(50 + roundByRule(fields(result).Secret, [10])[0].net);
}

test("friends play a round to its result, which both ways of verifying bear out", async () => {
  const world = await startWorldOn(scratchSqlite);
  const card = await open(world);
  const seal = fields(card).Seal;
  expect(labels(card)).toEqual(["Join for $10", "Leave"]);
  const at = world.discord.now();
  await world.press(three, card, "Join for $10", at);
  expectRefusal(await world.say(two, "dice round", { amount: "30%" }), /round for \$15/);
  await world.press(three, card, "Leave", at + 700);
  const before = JSON.stringify(world.calls);
  await world.travel(30_000);

  const result = await resultOf(world, card);
  const secret = fields(result).Secret;
  expect(createHash("sha256").update(secret).digest("hex")).toBe(seal);
  expect(before).not.toContain(secret);
  const rolls = roundByRule(secret, [10, 15]);
  const dice = rolls.map((roll) => roll.dice.join(" and "));
  const inOrder = new RegExp(dice.join(".*\\n(?:Next rolls\\n)?.*"));
  expect(textOf(result)).toMatch(
    new RegExp(`${one.name}.*${dice[0]}.*on \\$10.*\\n.*${two.name}.*${dice[1]}.*on \\$15`),
  );
  expect(textOf(await world.press(three, result, "Verify"))).toMatch(inOrder);
  expect(textOf(await world.say(three, "dice verify", { secret, lucky: "25" }))).toMatch(inOrder);

  const next = await world.press(two, result, "Again");
  expect([next.id === card.id, labels(next)[0]]).toEqual([false, "Join for $15"]);
  const pots = await Promise.all([one, two, three].map((who) => potNow(world, who)));
  expect(pots).toEqual([50 + rolls[0].net, 50 + rolls[1].net, 50]);
  expect(world.discord.messages.all().flatMap(({ pings }) => pings)).toEqual([]);
});

test("a round works where Pips may only answer commands, stores no token, and is in no backup", async () => {
  const world = await startWorldOn(scratchSqlite);
  world.discord.botPermissions.set(CHANNEL, 0n);
  const card = await open(world);
  const token = /^\/interactions\/\d+\/([^/]+)/.exec(world.calls.find(({ path }) => path.includes("callback")).path)[1];
  expect(await stored(world)).not.toContain(token);
  const [secret] = /[0-9a-f]{64}/.exec(await stored(world, "rounds:"));
  const file = join(world.folder, "backup.jsonl");
  await backUp(FORMATS, world.db.address, file, { progress() {} });
  expect(readFileSync(file, "utf8")).toContain(one.id);
  expect(readFileSync(file, "utf8")).not.toContain(secret);

  await world.travel(30_000);
  const result = await resultOf(world, card);
  expect(fields(result).Secret).toBe(secret);
  await expectPlayedOnce(world, result);
});

slowTest("a round outlives a kill where Pips may post, and elsewhere a press brings its result", async () => {
  const world = await startRealWorldOn(scratchSqlite);
  world.discord.botPermissions.set(away.channelId, 0n);
  const cutOff = await open(world, { ...two, channelId: away.channelId });
  world.discord.rest.faults.push({ match: /^PATCH \/webhooks/, times: 1, landsFirst: true, delayMs: 3000 });
  await world.travel(20_000);
  const card = await open(world);
  await world.travel(10_000);
  const rolling = await saying(world, cutOff, /Rolling/);
  await world.restart("SIGKILL");
  await world.travel(20_000);
  await expectPlayedOnce(world, await resultOf(world, card));

  expect(buttons(rolling).filter(({ disabled }) => disabled)).toEqual([]);
  await world.press({ ...two, channelId: away.channelId }, rolling, "Leave");
  expect(textOf(await resultOf(world, cutOff))).toContain(two.name);
});

slowTest("a round is called off after a long kill, and says so", async () => {
  const world = await startRealWorldOn(scratchSqlite);
  const card = await open(world);
  await world.bot.stop("SIGKILL");
  world.discord.clockAheadMs += 95_000;
  await world.start();
  const ended = await saying(world, card, /called off/);
  expect([fields(ended), labels(ended), await potNow(world, one)]).toEqual([{}, [], 50]);
});

test("a round whose message is deleted is called off, and says so in another", async () => {
  const world = await startWorldOn(scratchSqlite);
  const card = await open(world);
  const before = await stored(world, "player:");
  world.discord.messages.delete(card.id);
  await world.travel(30_000);
  expect(world.calls.map(({ method }) => method)).toContain("PATCH");
  await world.pass(63_000);
  expect(world.discord.messages.all().map(textOf)).toEqual([expect.stringContaining("called off")]);
  expect(await stored(world, "rounds:")).toBe("");
  expect(await stored(world, "player:")).toBe(before);
});

slowTest("a result whose edit fails stands, and is shown later", async () => {
  const world = await startWorldOn(scratchSqlite);
  const card = await open(world);
  const outage = { match: /^PATCH/, times: 1000, status: 500 };
  world.discord.rest.faults.push({ match: /^PATCH/, times: 1 }, outage);
  await world.travel(30_000);
  expect(world.bot.output).toContain("will be tried again");
  expect(textOf(current(world, card))).toContain("Rolling");
  await world.travel(120_000);
  outage.times = 0;
  await world.pass(60_000);
  await expectPlayedOnce(world, await resultOf(world, card));
});

test("a result that Discord refuses stands, and is shown once it can be", async () => {
  const world = await startWorldOn(scratchSqlite);
  const card = await open(world);
  const refusal = { match: /^(PATCH|POST) \/(channels|webhooks)/, times: 1000, status: 403, code: 50013 };
  world.discord.rest.faults.push({ match: /^PATCH/, times: 1 }, refusal);
  await world.pass(150_000);
  expect(textOf(current(world, card))).toContain("Rolling");
  refusal.times = 0;
  await world.pass(60_000);
  await expectPlayedOnce(world, current(world, card));
});

test("a round is played even if Discord does not say what its message's id is", async () => {
  const world = await startWorldOn(scratchSqlite);
  world.discord.rest.faults.push({ match: /^GET \/webhooks/, times: 1000, status: 404, code: 10008 });
  const card = await world.say(one, "dice round", { amount: "10" });
  await world.pass(31_000);
  await expectPlayedOnce(world, current(world, card));
});

/** A result that shows $5 for the first player and $2 for the second. Its record has gone, and Pips has restarted. */
async function afterRound() {
  const world = await worldOn(scratchSqlite, [three, resting(45)]);
  await world.start();
  const card = await world.say(one, "dice round", { amount: "5" });
  await world.say(two, "dice round", { amount: "2" });
  await world.travel(30_000);
  const result = await resultOf(world, card);
  expect(await stored(world, "rounds:")).toBe("");
  await world.restart();
  const at = world.discord.now();
  return {
    world,
    result,
    press: (who, message, label, ms) => world.press(who, message, label, at + ms),
    click: (who, message, label, ms) => world.click(who, message, label, at + ms),
    setPot: (who, amount) => world.say(manager, "pots set", { player: who, amount }),
  };
}

test("a round calls its players by name, and a joiner's note says only what stays true", async () => {
  const world = await startWorldOn(scratchSqlite);
  const card = await open(world);
  const note = await world.say(two, "dice round", { amount: "5" });
  await world.settle();
  expect(textOf(current(world, card))).toContain("\nPlayer 1 · $10\nPlayer 2 · $5");
  await world.press(two, current(world, card), "Leave");
  await world.travel(30_000);
  expect(textOf(await resultOf(world, card))).not.toMatch(/<@|Player 2/);
  expect(textOf(note)).toMatch(/^You entered .* for \$5\.[^<]*$/);
});

test("Again stakes what its message shows, whatever was played since", async () => {
  const { world, result, press } = await afterRound();
  const later = await world.say(three, "dice round", { amount: "7" });
  await world.say(two, "dice round", { amount: "9" });
  await world.travel(30_000);
  await resultOf(world, later);
  expect(labels(await world.press(two, result, "Again"))[0]).toBe("Join for $2");
  expect(textOf(await press(three, result, "Again", 30_000))).toContain("round for $5.");
});

test("a double tap on Again does not land on Join for $45, and a later Join leaves the stake", async () => {
  const { world, result, press, click, setPot } = await afterRound();
  await setPot(one, "45");
  const card = await world.say(three, "dice round", { amount: "45" });
  expect(textOf(await press(one, result, "Again", 0))).toContain("round for $5.");
  const stray = click(one, card, "Join for $45", 450);
  await until(() => stray.callback);
  expect(stray.shown).toEqual([]);
  expectRefusal(await press(one, card, "Join for $45", 900), /round for \$5\./);
  await world.travel(30_000);
  expect(textOf(await resultOf(world, card))).toMatch(new RegExp(`${one.name}.* on \\$5 `));
});

test("Again asks before a refill and Join before a whole pot, and Confirm then stakes", async () => {
  const { world, result, press, click, setPot } = await afterRound();
  await setPot(two, "0");
  await setPot(one, "2");
  const refill = await press(two, result, "Again", 0);
  expect([refill.onlyFor, textOf(refill)]).toEqual([two.id, expect.stringMatching(/refills it to \$50.*\$2 /s)]);
  const confirm = click(two, refill, "Confirm", 700);
  const card = await until(() => confirm.shown[1]);
  expect([card.onlyFor, labels(card)[0]]).toEqual([null, "Join for $2"]);

  const whole = await press(one, card, "Join for $2", 0);
  expect([whole.onlyFor, textOf(whole)]).toEqual([one.id, expect.stringMatching(/your whole pot.*\$2/)]);
  expect(await stored(world, "rounds:")).not.toContain(one.id);
  expect(labels(await press(one, whole, "Confirm", 700))).toEqual([]);
  await saying(world, card, new RegExp(one.name));
  await world.travel(30_000);
  expect(textOf(await resultOf(world, card))).toMatch(
    new RegExp(`${two.name}.* on \\$2 .*\\n.*${one.name}.* on \\$2 `),
  );
});

test("a round's message says at once that the season's end has called it off", async () => {
  const world = await startWorldOn(scratchSqlite);
  const card = await open(world);
  await world.resetAll(manager);
  expect(labels(await saying(world, card, /called off, as the season ended/))).toEqual([]);
});
