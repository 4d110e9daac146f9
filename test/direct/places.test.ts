import { expect, test } from "vitest";
import { DAY_MS, MINUTE_MS } from "../../src/platform/basics/time.ts";
import { COLOURS } from "../../src/platform/views/reply.ts";
import { ann, bob, daysLater, dealt, startDirectWorld, tap } from "../support/direct.ts";
import { expectRefusal, fields, labels, potOf, textOf } from "../support/messages.ts";
import { inDirect, one } from "../support/players.ts";
import { createWorld } from "../support/world.ts";

const visitor = { ...one, where: "server without the bot" };
const offered = (world, who) =>
  world.discord
    .commandsFor(who)
    .map(({ name }) => name)
    .sort();
const recordsOf = async (world, { guildId }) => [...(await world.bot.context.privacy.countRecords(guildId)).keys()];

async function bet(world, who) {
  await world.say(who, "dice start");
  const roll = await world.say(who, "dice bet", { amount: "1" });
  await world.settle();
  return roll;
}

test("a direct message is offered every command but /pots and tournaments", async () => {
  const world = await startDirectWorld();
  expect(offered(world, ann)).toEqual(["dice", "domino-table", "dominoes", "help", "play", "profile"]);
  expect(offered(world, one)).toEqual([...offered(world, ann), "domino-tournament", "pots"].sort());
  const help = await world.say(ann, "help");
  expect(textOf(help)).toContain("scope=applications.commands&integration_type=1");
  expect(textOf(await tap(world, ann, help, "Dominoes"))).not.toContain("tournament");
});

test.each(["direct message", "chat with the bot"])("every button of /play works in a %s", async (where) => {
  const [world, who] = [await startDirectWorld(), { ...ann, where }];
  const menu = await world.say(who, "play");
  for (const label of labels(menu)) {
    const answer = await world.press(who, menu, label);
    expect(answer.embeds[0].color, `${label}: ${textOf(answer)}`).not.toBe(COLOURS.loss);
    await world.settle();
  }
});

test("an application that accounts cannot add is registered for servers only", async () => {
  const world = await createWorld();
  world.discord.application = { integration_types_config: { 0: {} } };
  await world.start();
  const alone = { ...ann, where: "chat with the bot" };
  expect([offered(world, ann), offered(world, alone)]).toEqual([[], ["dominoes", "help"]]);
  const help = await world.say(alone, "help");
  expect(labels(help)).not.toContain("Play");
  expect(textOf(help)).not.toContain("integration_type");
  expect(await recordsOf(world, alone)).toEqual([]);
});

test("nothing passes between a direct message and any other place", async () => {
  const world = await startDirectWorld();
  await bet(world, ann);
  const bets = async (who) => fields(await world.say(who, "dice stats")).Bets;
  expect(await bets(ann)).toMatch(/^1/);
  for (const elsewhere of [one, inDirect(one, "500000000000000002"), inDirect(one, one.guildId)])
    expect(await bets(elsewhere)).toBeUndefined();
});

test("it offers no badge that needs a season or a tournament, and speaks of no moderators' log", async () => {
  const world = await startDirectWorld();
  await bet(world, ann);
  const profile = await world.say(ann, "profile");
  expect(fields(profile).Badges).toMatch(/ of 14/);
  expect(textOf(await tap(world, ann, profile, "Badges"))).not.toMatch(/Podium|Champion/);
  expect(textOf(await world.say(ann, "dice forget"))).not.toMatch(/moderator/i);
});

test("a round is rolled there, and one that a restart stranded is put right by a press", async () => {
  const world = await startDirectWorld();
  const round = await world.say(ann, "dice round", { amount: "5" });
  await world.settle();
  await tap(world, bob, round, /^Join/);
  await world.pass(MINUTE_MS);
  expect(fields(world.discord.messages.get(round.id)).Secret).toBeDefined();

  const stranded = await world.say(ann, "dice round", { amount: "5" });
  const pot = potOf(await world.say(ann, "dice stats"));
  await daysLater(world, 2);
  await tap(world, bob, stranded, /^Join/);
  expect(labels(world.discord.messages.get(stranded.id))).not.toContainEqual(expect.stringMatching(/^Join/));
  expect(potOf(await world.say(ann, "dice stats"))).toBe(pot);
});

test("its data goes 90 days after its last use, and no sooner", async () => {
  const world = await startDirectWorld();
  await bet(world, ann);
  await daysLater(world, 80);
  await world.say(bob, "dice top");
  await world.travel(30 * MINUTE_MS);
  await world.say(bob, "dice top");
  await world.pass(90 * DAY_MS - MINUTE_MS);
  expect(await recordsOf(world, ann)).toContain("player");
  await world.pass(2 * MINUTE_MS);
  expect(await recordsOf(world, ann)).toEqual([]);
});

test("forgetting reaches a direct message, and leaves the person's other places", async () => {
  const world = await startDirectWorld();
  await bet(world, one);
  await bet(world, ann);
  await dealt(world);
  const { privacy } = world.bot.context;
  expect((await privacy.serversThatKnow(one.id)).sort()).toEqual([one.guildId, ann.guildId]);
  await world.forget(ann);
  await world.settle();
  expect(await privacy.serversThatKnow(one.id)).toEqual([one.guildId]);
});

test("in a server that has not added Pips, a command gives the invite link and stores nothing", async () => {
  const world = await startDirectWorld();
  for (const path of ["play", "dice start", "dice rules", "domino-table open", "domino-table rules", "profile"])
    expectRefusal(await world.say(visitor, path), /not added Pips.*scope=bot\+applications\.commands/);
  expect(labels(await world.say(visitor, "dominoes"))).toEqual([]);
  expect(textOf(await tap(world, visitor, await world.say(visitor, "help"), "Your data"))).toContain("Pips stores");
  expect(await recordsOf(world, visitor)).toEqual([]);
});

test("such a command does not restart the 90 days of a server that removed the bot", async () => {
  const world = await startDirectWorld();
  await bet(world, one);
  await world.bot.context.departures.listed(0, [one.guildId]);
  await world.bot.context.departures.removed(one.guildId);
  await world.travel(80 * DAY_MS);
  for (const path of ["dice start", "help"]) await world.say(visitor, path);
  await world.pass(10 * DAY_MS + MINUTE_MS);
  expect(await recordsOf(world, one)).toEqual([]);
});
