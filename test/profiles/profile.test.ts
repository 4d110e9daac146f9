import { expect, test } from "vitest";
import { medalRecords } from "../../src/features/dice/records/seasons.ts";
import { badgeRecords } from "../../src/features/servers/badges.ts";
import { BADGE_NAMES } from "../../src/features/servers/rules/badges.ts";
import { Deadline } from "../../src/platform/store/deadline.ts";
import { altOf, expectRefusal, fields, labels, textOf } from "../support/messages.ts";
import { GUILD, moderator, one, two } from "../support/players.ts";
import { startWorld } from "../support/world.ts";

const put = (world, slot, value) =>
  world.bot.context.store.update([slot], new Deadline(), async (draft) => draft.write(slot, value));

test("a profile is public, with the pot's place, medals, badges and a picture", async () => {
  const world = await startWorld();
  await world.say(moderator, "pots set", { player: one, amount: "1250" });
  await world.say(moderator, "pots set", { player: two, amount: "2000" });
  await put(world, medalRecords.at(GUILD, one.id), [2, 0, 1]);
  await put(world, badgeRecords.at(GUILD, one.id), ["triple", "podium"]);
  const card = await world.say(two, "profile", { player: one });
  expect(card.onlyFor).toBeNull();
  expect(fields(card)).toEqual({
    Pot: "$1,250 · #2 of 2",
    Rating: expect.stringMatching(/^[\d,]+ · 0 matches$/),
    Streak: "0 days · Best: 0",
    Badges: expect.stringMatching(/^2 of 16.*Triple.*Podium$/),
  });
  expect(textOf(card)).toContain("🥇 2 gold · 🥉 1 bronze");
  expect(altOf(card)).toMatch(/profile card/);
});

test("Badges shows whoever presses it those that they have still to earn", async () => {
  const world = await startWorld();
  await put(world, badgeRecords.at(GUILD, one.id), BADGE_NAMES.slice(1));
  const card = await world.say(one, "profile");
  const own = await world.press(one, card, "Badges");
  expect(own.onlyFor).toBe(one.id);
  expect(textOf(own)).toContain("Make a bet.");
  expect(textOf(own)).not.toContain("Triple");
  expect(textOf(await world.press(two, card, "Badges"))).toContain("Triple");
  await put(world, badgeRecords.at(GUILD, one.id), BADGE_NAMES);
  expect(textOf(await world.press(one, card, "Badges"))).toContain("You have every badge.");
});

test("someone who has never played is invited to, and a bot is refused", async () => {
  const world = await startWorld();
  const own = await world.say(one, "profile");
  expect([own.onlyFor, labels(own)]).toEqual([one.id, ["Play", "Badges"]]);
  expect(labels(await world.press(one, own, "Play"))).toContain("Roll dice");
  expect(textOf(await world.say(one, "profile", { player: two }))).toContain("Player 2 has not played here yet");
  expectRefusal(await world.say(one, "profile", { player: { ...two, bot: true } }), /Bots have no profile/);
});
