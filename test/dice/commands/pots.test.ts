import { PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { careerRecords } from "../../../src/features/dominoes/records/careers.ts";
import { NEW_CAREER } from "../../../src/features/dominoes/rules/ratings/career.ts";
import { expectRefusal, fields, potOf, textOf } from "../../support/messages.ts";
import { GUILD, member, moderator, one, playing, resting, SECRET, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { slowTest } from "../../support/slow.ts";
import { startWorld } from "../../support/world.ts";

test("a reset ends the game, keeps the reason private, and leaves the secret for the next start", async () => {
  const world = await startWorld([one, playing(4000)]);
  const reset = await world.say(moderator, "pots reset", { player: one, reason: "suspected collusion" });
  expect([reset.onlyFor, potOf(reset), reset.pings]).toEqual([null, 50, []]);
  expect(textOf(reset)).toContain("$4,000");
  expect(textOf(reset)).not.toMatch(new RegExp(`collusion|${SECRET}`));
  expectRefusal(await world.say(one, "dice bet", { amount: "1" }), /no game.*moderator/);
  expect(fields(await world.say(one, "dice start"))).toMatchObject({
    Pot: "$50",
    "Last game": expect.stringMatching(`moderator.*${SECRET}`),
  });
});

test("/pots set takes sums only, for people only", async () => {
  const world = await startWorld();
  const set = (amount, player = one) => world.say(moderator, "pots set", { player, amount });
  expect(potOf(await set("0"))).toBe(0);
  expect(potOf(await set("1.5k"))).toBe(1500);
  expectRefusal(await set("half"), /share of a pot/);
  expectRefusal(await set("2t"), /\$0 to \$1,000,000,000,000/);
  expectRefusal(await set("-1501"), /holds \$1,500/);
  expect([potOf(await set("+100")), potOf(await set("-100")), potOf(await set("+5", two))]).toEqual([1600, 1500, 55]);
  expectRefusal(await set("5", { ...two, bot: true }), /Bots have no pot/);
  expect(potOf(await world.say(one, "dice start"))).toBe(1500);
});

test("in each language, a refusal calls the moderators' permission what Discord does", async () => {
  const world = await startWorld();
  const names = {
    "en-US": "Timeout Members",
    "es-419": "Aislar temporalmente a miembros",
    "pt-BR": "Membros de castigo",
    fr: "Exclure temporairement des membres",
  };
  for (const [locale, name] of Object.entries(names))
    expectRefusal(await world.say({ ...one, locale }, "pots log"), name);
});

test("only moderators, and those granted /pots, may use it", async () => {
  const world = await startWorld();
  const role = "500000000000000001";
  const other = "500000000000000002";
  const helper = member(5, { roles: [role, other] });
  const may = async (who, ...grants) => {
    world.discord.grants.clear();
    const permissions = grants.map(([type, id, permission]) => ({ type, id, permission }));
    if (grants.length > 0) world.discord.grants.set(`${GUILD}/pots`, permissions);
    return (await world.say(who, "pots reset", { player: two })).onlyFor === null;
  };
  expect(await may(member(6, { permissions: String(PermissionFlagsBits.Administrator) }))).toBe(true);
  expect(await may(helper)).toBe(false);
  expect(await may(helper, [1, role, true])).toBe(true);
  expect(await may(one, [1, role, true])).toBe(false);
  expect(await may(helper, [2, helper.id, true])).toBe(true);
  expect(await may(helper, [1, role, true], [2, helper.id, false])).toBe(false);
  expect(await may(helper, [1, other, false], [1, role, true], [1, GUILD, false])).toBe(true);
  expect(await may(helper, [1, GUILD, true])).toBe(true);
  expect(await may(helper, [1, GUILD, true], [1, role, false])).toBe(false);
  expect(await may(helper, [3, helper.channelId, true])).toBe(false);
});

slowTest("a grant that Discord does not confirm in time changes nothing", async () => {
  const world = await startWorld([one, resting(700)]);
  const role = "500000000000000001";
  const helper = member(5, { roles: [role] });
  world.discord.grants.set(`${GUILD}/pots`, [{ type: 1, id: role, permission: true }]);
  for (const fault of [
    { status: 500, times: 99 },
    { delayMs: 2500, times: 1 },
    { status: 429, retryAfterSeconds: 4, times: 1 },
  ]) {
    world.discord.rest.faults.splice(0, 1, { match: /permissions$/, ...fault });
    expectRefusal(await world.say(helper, "pots reset", { player: one }), /did not say/);
  }
  expect(potOf(await world.say(one, "dice start"))).toBe(700);
});

test("clear-rating is for moderators, asks first, is logged, and refuses someone unrated", async () => {
  const career = { ...NEW_CAREER, name: one.name, skill: { mu: 40, sigma: 3 }, rated: { matches: 20, wins: 20 } };
  const world = await startWorld([careerRecords.at(GUILD, one.id), career]);
  const ask = (who = moderator) => world.say(who, "pots clear-rating", { player: one, reason: "second account" });
  expectRefusal(await ask(two), /Timeout Members/);
  const demoted = { ...moderator, permissions: two.permissions };
  expectRefusal(await world.press(demoted, await ask(), "Confirm"), /Timeout Members/);
  const question = await ask();
  expectRefusal(question, /rated 1,600 after 20 rated matches/);
  const confirm = world.click(moderator, question, "Confirm");
  const announced = await until(() => confirm.shown[1]);
  expect([announced.onlyFor, textOf(announced)]).toEqual([null, expect.stringMatching(/1,600.*1,000/)]);
  expect(textOf(announced)).not.toContain("second account");
  expect(textOf(await world.say(moderator, "pots log"))).toMatch(/clear-rating.*second account/s);
  expectRefusal(await ask(), /no rating to clear/);
});
