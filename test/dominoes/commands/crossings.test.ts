import { expect, test, vi } from "vitest";
import { Hands } from "../../../src/features/dominoes/messages/hands.ts";
import { Undelivered } from "../../../src/platform/discord/api/errors.ts";
import { isAlive } from "../../../src/platform/discord/messages/sender.ts";
import { fields, labels, textOf } from "../../support/messages.ts";
import { away, CHANNEL, one, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { holdNext } from "../../support/services.ts";
import { ladder, pingFor, pings, publicTables, seatedAt, tableShowing } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";
import { tableWithHands } from "./helpers.ts";

const turnsShown = (world) => publicTables(world).map((table) => fields(table).Turn);
const pinged = (world) => pings(world).flatMap((ping) => ping.pings);

/** The next edit of a private message waits until it is released. */
function holdHandEdit(world) {
  const { sender } = world.bot.context;
  const [edit, gate] = [sender.edit.bind(sender), { async pass() {} }];
  const hold = holdNext(gate, "pass");
  sender.edit = async (channel, ...rest) => {
    if (!channel) await gate.pass();
    return edit(channel, ...rest);
  };
  return hold;
}

/** Opens a hand, and then has its token expire. */
async function openExpiredHand(world, who) {
  const adopt = vi.spyOn(Hands.prototype, "adopt");
  await world.press(who, publicTables(world)[0], "My hand");
  await world.settle();
  adopt.mock.lastCall[0].token.expiresAt = 0;
  adopt.mockRestore();
}

test("a hand is drawn again if a slow edit lands on top of a later answer", async () => {
  const { world, move, hand } = await tableWithHands();
  const edit = holdHandEdit(world);
  await move(one);
  await edit.reached;
  const answer = await move(two, await world.press(two, hand(two), "Refresh"));
  edit.release();
  await world.settle();
  expect([textOf(hand(two)), labels(hand(two))]).toEqual([textOf(answer), ["Refresh", "Rules"]]);
});

test("an old hand that is pressed while it is being put away ends up as the hand", async () => {
  const { world, hand } = await tableWithHands();
  const edit = holdHandEdit(world);
  await world.press(two, publicTables(world)[0], "My hand");
  await edit.reached;
  const answer = await world.press(two, hand(two), "Refresh");
  edit.release();
  await world.settle();
  expect(textOf(hand(two))).toBe(textOf(answer));
});

test("the table is drawn again if a slow answer puts an older one back", async () => {
  const world = await startWorld();
  const lobby = await world.say(one, "domino-table open", { seats: 4 });
  await world.settle();
  const answer = holdNext(world.bot.context.api, "answer");
  const joining = world.press(two, lobby, "Join");
  await answer.reached;
  await world.press(three, lobby, "Join");
  answer.release();
  expect(textOf(await joining)).not.toContain(three.name);
  await world.settle();
  expect(textOf(world.discord.messages.get(lobby.id))).toContain(three.name);
});

test.each([
  ["", false],
  [", even across a restart", true],
])("a table whose post failed but landed is brought up to date%s", async (_, restarts) => {
  const { world, move } = await tableWithHands();
  const { sender } = world.bot.context;
  const post = sender.post.bind(sender);
  world.discord.messages.delete(publicTables(world)[0].id);
  sender.post = (...values) => post(...values).then(() => Promise.reject(new Undelivered("502", true)));
  await move(one);
  await world.settle();
  if (!restarts) sender.post = post;
  await move(two);
  await world.settle();
  if (restarts) await world.restart();
  await world.settle();
  expect(turnsShown(world)).toEqual(["Player 1"]);
});

test("a table whose post by token may have landed is not posted again for the same move", async () => {
  const { world, move, hand } = await tableWithHands();
  world.discord.messages.delete(publicTables(world)[0].id);
  const post = vi.spyOn(world.bot.context.sender, "post").mockResolvedValue("unconfirmed");
  await move(one);
  await world.settle();
  await world.press(one, hand(one), "Refresh");
  await world.travel(5000);
  expect(post).toHaveBeenCalledTimes(1);
});

test("a player whose hand's token has expired is pinged at once", async () => {
  const { world, move } = await tableWithHands();
  await openExpiredHand(world, two);
  expect(pinged(world)).not.toContain(two.id);
  await move(one);
  await world.settle();
  expect(pinged(world)).toEqual([two.id]);
});

test("a player who has dismissed their hand is pinged at once", async () => {
  const { world, move, hand } = await tableWithHands();
  world.discord.messages.delete(hand(two).id);
  await move(one);
  await world.settle();
  expect(pinged(world)).toEqual([two.id]);
});

test("an old hand whose token has expired is not looked up", async () => {
  const { world } = await tableWithHands();
  await openExpiredHand(world, two);
  const find = vi.spyOn(world.bot.context.sender, "find");
  // Its hand is a follow-up, whose real id is known, so the old hand would have to be looked up to tell them apart.
  await world.say(two, "domino-table show");
  await world.settle();
  expect(find.mock.calls.filter(([token]) => !isAlive(token))).toEqual([]);
});

test.each([
  [401, 50027],
  [404, 10015],
])("a token that Discord refuses with %i and code %i is not used again", async (status, code) => {
  const world = await startWorld(...seatedAt(ladder(), [one, two]));
  await pingFor(world, one);
  await tableShowing(world, () => true);
  world.discord.botPermissions.set(CHANNEL, 0n);
  const show = world.discord.command(two, "domino-table show");
  await show.answered;
  await until(() => world.calls.some(({ method, path }) => method === "GET" && path.includes(show.token)));

  const fault = { match: new RegExp(`^(?!GET).*${show.token}`), status, code, times: 99 };
  await until(() => show.shown.length === 2);
  world.discord.rest.faults.push(fault);
  // From another channel, so that the table has no newer token: it would edit, post and then delete with this one.
  await world.say(away, "domino-table show");
  await until(() => fault.times < 99);
  await world.bot.stop();
  expect(99 - fault.times).toBe(1);
});
