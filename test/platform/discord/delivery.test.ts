import { expect, test } from "vitest";
import { potOf, textOf } from "../../support/messages.ts";
import { away, one, playing } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { publicTables, tableAndHand } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

const bet = (world) => world.discord.command(one, "dice bet", { amount: "10" });

test("lost suggestions hold nothing", async () => {
  const world = await startWorld([one, playing(100)]);
  world.discord.rest.faults.push({ match: /callback$/, status: 404, code: 10062, times: 3 });
  for (let typed = 0; typed < 3; typed++) world.discord.autocomplete(one, "dice bet", { amount: "1" }, "amount");
  await world.settle();
  expect(potOf(await bet(world).answered)).toBe(90);
});

test.each([false, true])(
  "an answer whose connection closes is sent again, and shown once (landed: %s)",
  async (landsFirst) => {
    const world = await startWorld([one, playing(100)]);
    world.discord.rest.faults.push({ match: /callback$/, hangsUp: true, landsFirst, times: 1 });
    const sent = bet(world);
    await until(() => world.calls.filter(({ path }) => path.includes(sent.id)).length === 2);
    await world.bot.stop();
    expect(world.discord.messages.all().map(potOf)).toEqual([90]);
    expect(world.bot.output).not.toContain("did not reach");
  },
);

test("an answer that landed counts, and its follow-up goes, though its repeat gets 10062", async () => {
  const world = await startWorld();
  world.discord.rest.faults.push(
    { match: /callback$/, hangsUp: true, landsFirst: true, times: 1 },
    { match: /callback$/, status: 404, code: 10062, times: 1 },
  );
  const { hand } = await tableAndHand(world, one, "domino-table open", { computers: 1 });
  await world.bot.stop();
  expect([hand.onlyFor, publicTables(world).length]).toEqual([one.id, 1]);
  expect(world.bot.output).not.toContain("did not reach");
});

test("a table that closes in an archived thread ends up shown as closed", async () => {
  const world = await startWorld();
  const { threads, archivedThreads, messages } = world.discord;
  threads.add(one.channelId);
  const { id } = await world.say(one, "domino-table open");
  await until(() => world.calls.some(({ method, path }) => method === "GET" && path.endsWith("@original")));
  archivedThreads.add(one.channelId);
  await world.say(away, "domino-table leave");
  await until(() => /closed/.test(textOf(messages.get(id))));
  expect(messages.all().filter(({ channelId }) => channelId === one.channelId)).toHaveLength(1);
});
