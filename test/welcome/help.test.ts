import { expect, test } from "vitest";
import { fields, textOf } from "../support/messages.ts";
import { GUILD, moderator, one, two } from "../support/players.ts";
import { IS_SLOW, slowTest } from "../support/slow.ts";
import { createRealWorld, createWorld, expectStop, startWorld } from "../support/world.ts";

test("/help is private, has commands to tap and the host's contact, and works in a direct message", async () => {
  const world = await createWorld({ CONTACT: "pips@example.org" });
  await world.start();
  const { id } = world.discord.commands.find(({ name }) => name === "dice");
  const help = await world.say(one, "help");
  expect(help.onlyFor).toBe(one.id);
  for (const path of ["dice start", "dice forget"]) expect(textOf(help)).toContain(`</${path}:${id}>`);
  expect(fields(help)["Contact the host"]).toBe("pips@example.org");

  const { deliver } = world.discord;
  world.discord.deliver = ({ payload }) => {
    const direct = { ...payload, guild_id: undefined, member: undefined, user: payload.member.user, context: 1 };
    deliver({ payload: direct });
  };
  expect(textOf(await world.say(one, "help"))).toContain("played in a server");
});

test("moderators also see their commands, and a failed lookup costs nobody their help", async () => {
  const world = await startWorld();
  const helpOf = async (who) => textOf(await world.say(who, "help"));
  world.discord.grants.set(`${GUILD}/pots`, [{ type: 2, id: two.id, permission: true }]);
  for (const who of [moderator, two]) expect(await helpOf(who)).toContain("/pots settings season:monthly");
  expect(await helpOf(one)).not.toMatch(/\/pots|Contact/);
  for (const fault of [{ status: 500 }, ...(IS_SLOW ? [{ delayMs: 2500 }] : [])]) {
    world.discord.rest.faults.splice(0, 1, { match: /permissions$/, times: 99, ...fault });
    expect(await helpOf(two)).toContain("</dice start:");
  }
});

slowTest("a CONTACT that is too long stops the start", async () => {
  const world = await createRealWorld({ CONTACT: "x".repeat(301) });
  await expectStop(world.run(), /CONTACT is longer than 300/);
});
