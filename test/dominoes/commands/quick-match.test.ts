import { expect, test } from "vitest";
import { NEW_CAREER } from "../../../src/features/dominoes/rules/ratings/career.ts";
import { quickSetup } from "../../../src/features/dominoes/rules/table/quick.ts";
import { expectRefusal, fields, labels, textOf } from "../../support/messages.ts";
import { GUILD, one, two } from "../../support/players.ts";
import { movesOf, pressMove } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

const quickMatch = async (world, who = one) => world.press(who, await world.say(who, "play"), "Play the computer");
const publicMessages = (world) => world.discord.messages.all().filter(({ onlyFor }) => !onlyFor);
const careerOf = (world) => world.bot.context.careers.of(GUILD, one.id);

test("one tap deals a hand, taps alone finish the match, and nothing is public until Share", async () => {
  const world = await startWorld();
  let hand = await quickMatch(world);
  expect([fields(hand).Hand, textOf(hand)]).toEqual([
    expect.stringMatching(/\d - \d/),
    expect.stringContaining("First to 50 · Computer: easy"),
  ]);
  while (!labels(hand).includes("Play again"))
    hand = await (movesOf(hand).length > 0 ? pressMove(world, one, hand) : world.press(one, hand, "Next hand"));
  await world.settle();
  expect([labels(hand), publicMessages(world)]).toEqual([["Play again", "Review", "Share"], []]);
  expect((await careerOf(world)).againstComputer.easy.matches).toBe(1);

  const shared = await world.press(one, hand, "Share");
  expect([shared.onlyFor, fields(shared).Winner, labels(shared)]).toEqual([
    null,
    expect.any(String),
    ["Play the computer"],
  ]);
  const next = await world.press(one, hand, "Play again");
  await world.settle();
  expect(movesOf(world.discord.messages.all().find(({ id }) => id === next.id))).not.toEqual([]);
});

test("the level is the lowest that has not been beaten", () => {
  const [won, lost] = [1, 0].map((wins) => ({ matches: 1, wins }));
  const levels = [
    {},
    { easy: lost, hard: won },
    { easy: won, normal: lost },
    { easy: won, normal: won, hard: won },
  ].map((againstComputer) => quickSetup({ ...NEW_CAREER, againstComputer }).level);
  expect(levels).toEqual(["easy", "easy", "normal", "hard"]);
});

test("a second tap shows the match in play, and show and leave stay private", async () => {
  const world = await startWorld();
  const [first, second] = [await quickMatch(world), await quickMatch(world)];
  expect([fields(second).Hand, textOf(second)]).toEqual([fields(first).Hand, expect.stringContaining("already")]);
  expect(textOf(await world.say(one, "domino-table show"))).toMatch(/[0-9a-f]{64}/);
  await world.press(one, await world.say(one, "domino-table leave"), "Confirm");
  await world.settle();
  expect(publicMessages(world)).toEqual([]);
});

test.each(["opening", "joining"])("%s another live table ends a quick match, which counts for nothing", async (how) => {
  const world = await startWorld();
  const hand = await pressMove(world, one, await quickMatch(world));
  if (how === "opening") await world.say(one, "domino-table open");
  else await world.press(one, await world.say(two, "domino-table open"), "Join");
  await world.settle();
  expectRefusal(await pressMove(world, one, hand), /closed/);
  expect([
    (await careerOf(world)).againstComputer,
    publicMessages(world).filter(({ embeds }) => embeds.length > 0).length,
  ]).toEqual([{}, 1]);
});
