import { expect, test } from "vitest";
import { EVERY_SAY } from "../../src/platform/languages/index.ts";
import { helpPages } from "../support/longest-replies.ts";
import { fields, labels, textOf } from "../support/messages.ts";
import { GUILD, moderator, one, two } from "../support/players.ts";
import { IS_SLOW, slowTest } from "../support/slow.ts";
import { createRealWorld, createWorld, expectStop, startWorld } from "../support/world.ts";

test("/help is private, begins with Play, and has the rest behind buttons", async () => {
  const world = await createWorld({ CONTACT: "pips@example.org" });
  await world.start();
  const { id } = world.discord.commands.find(({ name }) => name === "dice");
  const help = await world.say(one, "help");
  expect([help.onlyFor, labels(help)]).toEqual([one.id, ["Play", "Solitaire Dice", "Dominoes", "Your data"]]);
  expect(labels(await world.press(one, help, "Play"))).toContain("Learn dominoes");
  const data = await world.press(one, help, "Your data");
  expect(data.id).toBe(help.id);
  expect(textOf(data)).toContain(`</dice forget:${id}>`);
  expect(fields(data)["Contact the host"]).toBe("pips@example.org");
});

test("each page of /help is under 1,000 characters in every language", () => {
  for (const { embed } of EVERY_SAY.flatMap(helpPages)) expect(textOf({ embeds: [embed] }).length).toBeLessThan(1000);
});

test("moderators also see their commands, and a failed lookup costs nobody their help", async () => {
  const world = await startWorld();
  const helpOf = (who) => world.say(who, "help");
  world.discord.grants.set(`${GUILD}/pots`, [{ type: 2, id: two.id, permission: true }]);
  for (const who of [moderator, two])
    expect(textOf(await world.press(who, await helpOf(who), "For moderators"))).toContain("season:monthly");
  expect(labels(await helpOf(one))).not.toContain("For moderators");
  for (const fault of [{ status: 500 }, ...(IS_SLOW ? [{ delayMs: 2500 }] : [])]) {
    world.discord.rest.faults.splice(0, 1, { match: /permissions$/, times: 99, ...fault });
    expect(textOf(await helpOf(two))).toContain("</dice start:");
  }
});

slowTest("a CONTACT that is too long stops the start", async () => {
  const world = await createRealWorld({ CONTACT: "x".repeat(301) });
  await expectStop(world.run(), /CONTACT is longer than 300/);
});
