import { PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { buttons, expectRefusal, fields, labels, textOf } from "../../support/messages.ts";
import { member, one, three, two } from "../../support/players.ts";
import { pings, publicTables, unhurried } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

const menuOf = (message, name) => buttons(message).find(({ custom_id }) => custom_id.startsWith(`change-${name}:`));

async function openMenus(options) {
  const world = await startWorld();
  const lobby = await world.say(one, "domino-table open", options);
  await world.settle();
  const menus = await world.press(one, lobby, "Change");
  async function pick(name, ...values) {
    const answer = await world.discord.click(one, menus, menuOf(menus, name).custom_id, values, unhurried(world))
      .answered;
    await world.settle();
    return answer;
  }
  return { world, lobby, menus, pick, shown: () => publicTables(world)[0] };
}

test("the opener sets the game, the players and the pace, and invites people, by menus alone", async () => {
  const { world, menus, pick, shown } = await openMenus({ target: 300 });
  expect(menus.onlyFor).toBe(one.id);
  await pick("game", "jamaican");
  await pick("players", "against-computers");
  await pick("pace", "slow");
  await pick("invite", two);
  expect(textOf(shown())).toMatch(
    /Jamaican dominoes with partners \(slow\).*Seat 3 \(side 1\): \*held for\* Player 2.*First to 6/s,
  );
  expect(pings(world).map((ping) => ping.pings)).toEqual([[two.id]]);

  const [ping] = pings(world);
  await pick("game", "block");
  expect(pings(world).map(({ id, content }) => [id, content.includes("Block")])).toEqual([[ping.id, true]]);
  expect(fields(await world.press(two, ping, "Join")).Hand).toMatch(/\d - \d/);
});

test("what cannot be had is not offered, and is refused from an older menu", async () => {
  const { pick } = await openMenus({ seats: 3 });
  const full = await pick("invite", two, three);
  expect([menuOf(full, "invite"), menuOf(full, "players").options.map(({ value }) => value)]).toEqual([
    undefined,
    ["three", "four", "pairs"],
  ]);
  expectRefusal(await pick("players", "two"), /seats/);
  expectRefusal(await pick("invite", member(4)), /seats/);
  expectRefusal(await pick("invite", one), /yourself/);
  expectRefusal(await pick("invite", member(5, { bot: true })), /bot/);
});

test("a pace is not offered where Pips may not post, or beside another live table", async () => {
  const { world, lobby, menus, pick } = await openMenus({ pace: "slow" });
  expect(menuOf(menus, "pace").options).toHaveLength(2);
  await world.say(one, "domino-table open", { computers: 1 });
  expect(menuOf(await world.press(one, lobby, "Change"), "pace")).toBeUndefined();
  expectRefusal(await pick("pace", "live"), /already/);

  world.discord.botPermissions.set(one.channelId, PermissionFlagsBits.ViewChannel);
  expect(menuOf(await world.press(two, await world.say(two, "domino-table open"), "Change"), "pace")).toBeUndefined();
});

test("only the opener changes a lobby, and only until another person sits down", async () => {
  const { world, lobby, pick, shown } = await openMenus({ seats: 3 });
  expectRefusal(await world.press(two, lobby, "Change"), /Only whoever opened/);
  await world.press(two, lobby, "Join");
  expectRefusal(await pick("game", "fives"), /sat down/);
  expect([labels(shown()).includes("Change"), shown().embeds[0].title]).toEqual([false, "Draw dominoes"]);
});

test("the list has the tournaments that can be joined, and tells tables apart by rival and target", async () => {
  const world = await startWorld();
  await world.say(three, "domino-tournament create", { name: "Friday" });
  await world.say(one, "domino-table open", { pace: "slow", opponent: two, target: 60 });
  await world.say(one, "domino-table open", { pace: "slow", opponent: three });
  const list = await world.say(one, "domino-table list");
  expect(fields(list)["Your tables"]).toMatch(/to 100 · Player 3.*to 60 · Player 2/s);
  expect(fields(list).Tournaments).toContain("Friday");
  await world.press(one, list, "Sign up");
  expect(fields(await world.say(one, "domino-table list")).Tournaments).toBeUndefined();
});

test("the first to be invited is the partner, stays so, and is not pinged again for the next", async () => {
  const { world, pick, shown } = await openMenus({ partners: true });
  await pick("invite", two);
  await pick("invite", three);
  expect(pings(world).map((ping) => [ping.pings, ping.content.includes(two.id)])).toEqual([[[three.id], true]]);
  await pick("players", "four");
  await pick("players", "pairs");
  expect(fields(shown()).Seats).toMatch(/Seat 2.*Player 3\nSeat 3 \(side 1\).*Player 2/);
});

test("a quick match closes an empty lobby and says so, but not one where someone is invited", async () => {
  const { world, pick } = await openMenus();
  const quickMatch = async (who) =>
    world.press(who, await world.say(who, "play"), "Play the computer", unhurried(world));
  await pick("invite", two);
  expectRefusal(await quickMatch(one), /already/);
  await world.say(three, "domino-table open");
  expect(textOf(await quickMatch(three))).toContain("has closed");
});
