import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { BOT_USER } from "../../demo/stand-in/model.ts";
import { systemChannelOf } from "../../src/features/welcome/system-channel.ts";
import { altOf, fields, labels, textOf } from "../support/messages.ts";
import { CHANNEL, GUILD, one, two } from "../support/players.ts";
import { until } from "../support/process.ts";
import { createRealWorld, startWorld } from "../support/world.ts";

const MENU = [
  "Roll dice",
  "Play the computer",
  "Play friends",
  "Today’s deal",
  "Learn dominoes",
  "My tables",
  "Profile",
];

test("the public menu works for anyone, and no press changes it", async () => {
  const world = await startWorld();
  const menu = await world.say(one, "play", { public: true });
  const before = JSON.stringify(menu);
  expect([menu.onlyFor, labels(menu)]).toEqual([null, MENU]);
  expect(fields(await world.press(two, menu, "Roll dice")).Pot).toBe("$50");
  const profile = await world.press(two, menu, "Profile");
  expect([profile.onlyFor, fields(profile).Pot]).toEqual([two.id, expect.stringMatching(/^\$50/)]);
  expect((await world.press(two, menu, "Today’s deal")).onlyFor).toBe(two.id);
  expect(JSON.stringify(menu)).toBe(before);
});

test("the private menu begins with an invitation, a match or a half-played deal", async () => {
  const world = await startWorld();
  const empty = await world.say(two, "play");
  expect([empty.onlyFor, labels(empty)]).toEqual([two.id, MENU]);

  await world.say(one, "domino-table open", { opponent: two, pace: "slow" });
  expect(labels(await world.say(one, "play"))).toEqual(MENU);
  expect(labels(await world.say(two, "play"))).toEqual(["Open", ...MENU]);

  await world.say(one, "domino-table open", { computers: 1 });
  await world.press(one, await world.say(one, "domino-table daily"), /^\d - \d/);
  const menu = await world.say(one, "play");
  expect(textOf(menu)).toMatch(/^Waiting for you\n.*Draw.*\nYou have not finished today’s deal/);
  expect(fields(await world.press(one, menu, "My hand"))).toHaveProperty("Hand");
});

test("the rules open at the basics with a picture, and the menu turns to one game", async () => {
  const world = await startWorld();
  const rules = await world.say(one, "domino-table rules");
  expect(textOf(rules)).toMatch(/dots on them are \*\*pips/);
  expect(altOf(rules)).toContain("open ends are 6 and 1");
  const page = await world.discord.click(one, rules, "rules-page", ["brazilian"]).answered;
  expect(page.id).toBe(rules.id);
  expect(textOf(page)).toContain("Carroça");
  expect(textOf(page)).not.toContain("spinner");
});

const POSTING = Can.ViewChannel | Can.SendMessages | Can.EmbedLinks;
const ROLE = "500000000000000001";
const overwrite = (id, allow, deny) => ({ id, type: Number(id === BOT_USER.id), allow: `${allow}`, deny: `${deny}` });
const guildWith = (overwrites, own = POSTING) => ({
  id: GUILD,
  system_channel_id: CHANNEL,
  preferred_locale: "en-US",
  roles: [
    { id: GUILD, permissions: "0" },
    { id: ROLE, permissions: String(own) },
  ],
  members: [{ user: BOT_USER, roles: [ROLE] }],
  channels: [{ id: CHANNEL, type: 0, permission_overwrites: overwrites }],
});

test("in the system channel, the bot's overwrite beats its role's, which beats everyone's", () => {
  const held = (...made) => BigInt(systemChannelOf(guildWith(...made), BOT_USER.id).permissions);
  const [closed, opened] = [overwrite(GUILD, 0, Can.SendMessages), overwrite(ROLE, Can.SendMessages, 0)];
  expect(held([closed])).toBe(POSTING - Can.SendMessages);
  expect(held([opened, closed])).toBe(POSTING);
  expect(held([overwrite(BOT_USER.id, 0, Can.SendMessages), opened])).toBe(POSTING - Can.SendMessages);
  expect(held([closed], Can.Administrator | POSTING)).toBe(Can.Administrator | POSTING);
});

test("a server that adds Pips gets the menu, but not after a restart or an outage, nor where Pips may not post", async () => {
  const world = await createRealWorld();
  const { gateway } = world.discord;
  gateway.createGuild(guildWith([]));
  await world.start();
  gateway.deleteGuild(GUILD, { unavailable: true });
  gateway.createGuild({ ...guildWith([]), unavailable: false });
  for (const guild of [
    guildWith([overwrite(GUILD, 0, Can.SendMessages)]),
    { ...guildWith([]), system_channel_id: null },
    { ...guildWith([]), preferred_locale: "fr" },
  ]) {
    gateway.deleteGuild(GUILD);
    gateway.createGuild(guild);
  }
  const posts = () => world.calls.filter(({ path }) => path.endsWith(`${CHANNEL}/messages`));
  await until(() => JSON.stringify(posts()).includes("Lancer les dés"));
  await world.say(one, "play");
  expect(posts()).toHaveLength(1);
  expect(posts()[0].body.allowed_mentions).toEqual({ parse: [] });
});
