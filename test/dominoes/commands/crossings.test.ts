import { expect, onTestFinished, test, vi } from "vitest";
import { TableDelivery } from "../../../src/features/dominoes/messages/delivery.ts";
import { positionOf } from "../../../src/features/dominoes/rules/match/log.ts";
import { legalMoves } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { viewOfTable } from "../../../src/features/dominoes/rules/table/table-view.ts";
import { handView } from "../../../src/features/dominoes/views/hand.ts";
import { tableView } from "../../../src/features/dominoes/views/table-message.ts";
import { ChannelPermissions } from "../../../src/platform/discord/messages/permissions.ts";
import { isAlive, tokenOf } from "../../../src/platform/discord/messages/sender.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { away, CHANNEL, GUILD, one, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { actOf, holdNext, openServices, put } from "../../support/services.ts";
import { ladder, pingFor, seatedAt, tableShowing } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

const REF = { guildId: GUILD, tableId: "t1" };
const expired = () => tokenOf("9", "expired", 15 * 60_000);

/** Keeps what each message shows. As in Discord, a post that is repeated gives the first one's message, unchanged. */
function fakeSender(screen) {
  const change = ({ id }, { body }) => screen.has(id) && Boolean(screen.set(id, body));
  return {
    permissions: new ChannelPermissions(),
    payloadFor: async (_guildId, _channel, reply) => ({ body: reply }),
    find: async (token, id) => ({ id, via: { token, id } }),
    remove: async (_channel, { id }) => screen.delete(id),
    editPrivate: async (message, sending) => isAlive(message.via?.token) && change(message, sending),
    async edit(channel, message, sending) {
      return channel ? change(message, sending) : this.editPrivate(message, sending);
    },
    async post(_channel, _token, { body }, purpose) {
      if (!screen.has(purpose)) screen.set(purpose, body);
      return { id: purpose };
    },
  };
}

/** A table whose message is "public", and at which each player has a hand under their own id. */
async function rigTable() {
  const { tables, languages, store, clock } = await openServices(await scratchSqlite());
  onTestFinished(() => tables.stop());
  const records = seatedAt(ladder(), [one, two], { turnBeganAt: clock.time, touchedAt: clock.time });
  const channel = Object.assign(records[0][1].display, { messageId: "public", revision: 1 });
  await put(store, ...records);

  const screen = new Map([["public", {}]]);
  const sender = fakeSender(screen);
  const start = () =>
    new TableDelivery(tables, { sender, languages, scheduler: { at() {} }, clock, log: { warn() {} } });
  let delivery = start();
  const current = async () => (await tables.storage.read(REF)).table;
  const rig = {
    screen,
    sender,
    finish: () => delivery.finish(),
    table: async () => tableView(english, "t1", viewOfTable(await current())),
    hand: async (who) => handView(english, "t1", viewOfTable(await current(), who.id)),
    posts: (kind) => [...screen.keys()].filter((id) => id.startsWith(kind)),
    look: (who) => tables.do(actOf(who), "t1", { kind: "look" }),
    deliver: (update, who, answer) =>
      delivery.deliver(update, { userId: who.id, say: english, channel, token: tokenOf("9", "live", 0), ...answer }),
    /** An answer has put their hand in the message `id`. */
    showHand(update, who, id, more) {
      screen.set(id, handView(english, "t1", viewOfTable(update.table, who.id)));
      rig.deliver(update, who, { hasHand: true, privateId: id, ...more });
    },
    async move(who) {
      const { match, turnCount } = await current();
      const move = { ...legalMoves(positionOf(match))[0], turnCount };
      rig.showHand(await tables.do(actOf(who), "t1", { kind: "move", move }), who, who.id);
    },
    async restart() {
      tables.removeAllListeners();
      delivery = start();
      await tables.processDue(REF, { since: 0, breaks: [] });
    },
  };
  for (const who of [one, two]) rig.showHand(await rig.look(who), who, who.id);
  await rig.finish();
  return rig;
}

test("a hand is drawn again if a slow edit lands on top of a later answer", async () => {
  const rig = await rigTable();
  const edit = holdNext(rig.sender, "editPrivate");
  await rig.move(one);
  await edit.reached;
  await rig.move(two);
  edit.release();
  await rig.finish();
  expect(rig.screen.get(two.id)).toEqual(await rig.hand(two));
});

test("an old hand that is pressed while it is being put away ends up as the hand", async () => {
  const rig = await rigTable();
  const edit = holdNext(rig.sender, "editPrivate");
  rig.showHand(await rig.look(two), two, "newer");
  await edit.reached;
  rig.showHand(await rig.look(two), two, two.id);
  edit.release();
  await rig.finish();
  expect(rig.screen.get(two.id)).toEqual(await rig.hand(two));
});

test("the table is drawn again if a slow answer puts an older one back", async () => {
  const rig = await rigTable();
  const older = await rig.look(two);
  await rig.move(one);
  await rig.finish();
  rig.screen.set("public", tableView(english, "t1", viewOfTable(older.table)));
  rig.deliver(older, two, { table: "redrawn", pressedId: "public" });
  await rig.finish();
  expect(rig.screen.get("public")).toEqual(await rig.table());
});

test.each([
  ["", false],
  [", even across a restart", true],
])("a table whose post failed but landed is brought up to date%s", async (_, restarts) => {
  const rig = await rigTable();
  const { post } = rig.sender;
  rig.screen.delete("public");
  rig.sender.post = (...values) => post(...values).then(() => Promise.reject(new Error("502")));
  await rig.move(one);
  await rig.finish();
  if (restarts) {
    await rig.move(two);
    await rig.finish();
  }
  rig.sender.post = post;
  await (restarts ? rig.restart() : rig.move(two));
  await rig.finish();
  expect(rig.posts("table").map((id) => rig.screen.get(id))).toEqual([await rig.table()]);
});

test("a table whose post by token may have landed is not posted again for the same move", async () => {
  const rig = await rigTable();
  rig.screen.delete("public");
  const post = vi.spyOn(rig.sender, "post").mockResolvedValue("unconfirmed");
  await rig.move(one);
  await rig.finish();
  rig.deliver(await rig.look(two), two);
  await rig.finish();
  expect(post).toHaveBeenCalledTimes(1);
});

test("a player whose hand's token has expired is pinged at once", async () => {
  const rig = await rigTable();
  expect(rig.posts("ping")).toEqual([]);
  rig.showHand(await rig.look(one), one, one.id, { token: expired() });
  await rig.finish();
  expect(rig.posts("ping")).toHaveLength(1);
});

test("a player who has dismissed their hand is pinged at once", async () => {
  const rig = await rigTable();
  rig.screen.delete(two.id);
  await rig.move(one);
  await rig.finish();
  expect(rig.posts("ping")).toHaveLength(1);
});

test("an old hand whose token has expired is not looked up", async () => {
  const rig = await rigTable();
  rig.showHand(await rig.look(two), two, "@original", { token: expired() });
  await rig.finish();
  const find = vi.spyOn(rig.sender, "find");
  rig.showHand(await rig.look(two), two, "newer");
  await rig.finish();
  expect(find).not.toHaveBeenCalled();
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
