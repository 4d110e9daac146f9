import { expect, test } from "vitest";
import { TIMES } from "../../../src/features/dominoes/rules/table/pace.ts";
import { position, rulesOf, tiles } from "../../support/matches.ts";
import { altOf, expectRefusal, fields } from "../../support/messages.ts";
import { CHANNEL, one, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { slowTest } from "../../support/slow.ts";
import { handOf, ladder, pingFor, pings, pressMove, publicTables, seatedAt } from "../../support/tables.ts";
import { BREAKABLE, breakThread } from "../../support/threads.ts";
import { createRealWorld, createWorld } from "../../support/world.ts";

const draw = (world) => world.say(one, "dominoes", { tiles: "3-5, 0-6" });

slowTest("a move is not played if the computer's thread dies over its reply, and can be made again", async () => {
  const world = await createRealWorld();
  const choiceOfTwo = position(rulesOf("block"), ["1-2 3-4 5-6", "2-3 1-5 0-6"], "", { mustLead: tiles("1-2")[0] });
  await world.seed(...seatedAt(choiceOfTwo, [one, "computer"]));
  await world.start(BREAKABLE);
  const hand = await handOf(world, one);
  const fault = breakThread(world, "computer-dies");
  expectRefusal(await pressMove(world, one, hand), /nothing changed/);
  fault.mend();

  const played = await pressMove(world, one, hand);
  expect(fields(played).Hand).toBe("3 - 4, 5 - 6");
  expect(altOf(played)).toMatch(/Computer.*2 tiles.*played/);
});

slowTest.each([
  ["whose thread dies", "pictures-dies", "thread has ended"],
  ["that is late", "pictures-hangs", "no answer in"],
])("the answer goes in time without a picture %s, and the next has its own", async (_, name, cause) => {
  const world = await createRealWorld();
  await world.start(BREAKABLE);
  const fault = breakThread(world, name);
  // `say` fails unless Discord has the answer within its 3 seconds.
  const bare = await draw(world);
  expect([fields(bare).Heaviest, bare.attachments, bare.embeds[0].image]).toEqual(["3 - 5", [], undefined]);
  await until(() => new RegExp(`${cause}.*A picture was left out`).test(world.bot.output));
  fault.mend();
  expect((await draw(world)).attachments).toHaveLength(1);
});

test.each(["deleted", "locked"])(
  "a turn in a thread that is %s is not missed, and is told again in the channel",
  async (fate) => {
    const THREAD = "300000000000000077";
    const records = seatedAt(ladder(), [one, two]);
    const { display } = records[0][1];
    Object.assign(display, {
      parent: { channelId: CHANNEL, permissions: display.permissions },
      channelId: THREAD,
      isThread: true,
    });
    const world = await createWorld();
    world.discord.threads.add(THREAD);
    await world.seed(...records);
    await world.start();
    expect((await pingFor(world, one)).channelId).toBe(THREAD);
    await until(() => publicTables(world).length === 1);
    if (fate === "deleted") world.discord.deleteThread(THREAD);
    else world.discord.lockedThreads.add(THREAD);
    await world.pass(TIMES.live.moveMs + 1000);
    const ping = await until(() => pings(world).find(({ channelId }) => channelId === CHANNEL));
    expect([ping.pings, ping.content.includes("can cost you")]).toEqual([[one.id], false]);
  },
);
