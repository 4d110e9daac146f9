import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { DAY_MS } from "../../src/platform/basics/time.ts";
import { succeed } from "../support/backups.ts";
import { fields, labels, textOf } from "../support/messages.ts";
import { one, three, two } from "../support/players.ts";
import { slowTest } from "../support/slow.ts";
import { createRealWorld, startRealWorld, startWorld } from "../support/world.ts";
import { useFoundDeals } from "./found-deals.ts";

/** Each press is a second after the last, so that none is a double tap. */
function press(world, who, message, label) {
  world.discord.clockAheadMs += 1000;
  return world.press(who, message, label);
}

async function finish(world, who, choice = 0) {
  let message = await world.say(who, "domino-table daily");
  while (!fields(message).Score) message = await press(world, who, message, labels(message).at(choice));
  return message;
}

slowTest("three people play three days, across a kill, and a backup keeps their streaks and no secret", async () => {
  const world = await startRealWorld();
  await world.travel(DAY_MS - (Date.now() % DAY_MS) + DAY_MS / 2);
  const opening = await world.say(one, "domino-table daily");
  const { Hand } = fields(await press(world, one, opening, labels(opening)[0]));
  await world.restart("SIGKILL");
  expect(fields(await world.say(one, "domino-table daily")).Hand).toBe(Hand);

  let winners: string[] = [];
  for (const [at, people] of [
    [one, two, three],
    [one, two],
    [one, two, three],
  ].entries()) {
    if (at > 0) await world.travel(DAY_MS);
    const results = [];
    for (const who of people) {
      const score = Number.parseInt(fields(await finish(world, who, who === two ? -1 : 0)).Score, 10);
      // Share waits for the squares.
      const shared = await press(world, who, await world.say(who, "domino-table daily"), "Share");
      results.push((score > 0 ? 100_000 : 0) - 1000 * (textOf(shared).match(/[🟨🟥]/gu)?.length ?? 0) + score);
    }
    const board = await world.say(one, "domino-table daily");
    expect(board.onlyFor).not.toBeNull();
    expect(board.embeds[0].description.match(/Player \d/g)).toHaveLength(people.length);
    expect(fields(board)).toMatchObject({
      Streak: ["1 day", "2 days", "3 days"][at],
      "Your place": `#${results[1] > results[0] ? 2 : 1} of ${people.length}`,
    });
    const yesterday = Object.entries(fields(board)).find(([name]) => name.startsWith("Yesterday"));
    expect(yesterday?.[1].match(/Player \d/g) ?? []).toEqual(winners);
    winners = people.filter((_, seat) => results[seat] === Math.max(...results)).map(({ name }) => name);
  }
  expect(fields(await world.say(three, "domino-table stats"))).toMatchObject({
    Streak: "1 daily deal",
    "Best streak": "1 day",
  });

  const file = join(world.folder, "copy.jsonl");
  await succeed(world.run(["backup", file]));
  expect(readFileSync(file, "utf8")).not.toContain("secret");
  const restored = await createRealWorld();
  await succeed(restored.run(["restore", file]));
  restored.discord.clockAheadMs = world.discord.clockAheadMs;
  await restored.start();
  expect(fields(await finish(restored, one)).Streak).toBe("3 days");
});

test("Share is public, shows no tile, posts once, and leads others to the deal in private", async () => {
  useFoundDeals();
  const world = await startWorld();
  const result = await finish(world, one);
  expect(labels(result)).toEqual(["Share", "Review", "Board"]);
  expect(textOf(result)).toMatch(/scores? the pips left on .*: \d/);
  const shared = await press(world, one, result, "Share");
  expect(shared).toMatchObject({ onlyFor: null, attachments: [] });
  expect(textOf(shared)).toMatch(/scored \*\*-?\d+\*\*.*\n[🟩🟨🟥]+\n#1 of 1 so far · Streak: 1 day$/u);
  expect(textOf(shared)).not.toMatch(/\d ?- ?\d/);
  expect(textOf(await press(world, one, result, "Share"))).toContain("You have just shared");
  const theirs = await press(world, two, shared, "Play today’s deal");
  expect(theirs.onlyFor).not.toBeNull();
  expect(fields(theirs).Hand).toBeDefined();
});

test("Review works on a try at once, and offers no Share", async () => {
  useFoundDeals();
  const world = await startWorld();
  const verdict = await press(world, one, await finish(world, one), "Review");
  expect(Number(fields(verdict).Choices)).toBeGreaterThan(0);
  expect([...labels(verdict), ...labels(await press(world, one, verdict, "Replay"))]).not.toContain("Share");
});

test("a result shows before its review, whose stored job then puts the squares on it", async () => {
  useFoundDeals();
  const world = await startWorld();
  const failing = vi.spyOn(world.bot.context.daily, "review").mockResolvedValue();
  const result = await finish(world, one);
  expect(textOf(result)).toContain("Reviewing your choices");
  failing.mockRestore();
  const edit = vi.spyOn(world.bot.context.sender, "edit");
  await world.travel(60_000);
  await world.settle();
  expect(edit).toHaveBeenCalledOnce();
  expect(await edit.mock.results[0].value).toBe(true);
  const [{ description }] = edit.mock.calls[0][2].body.embeds;
  expect(description).not.toContain("Reviewing");
  const { Choices, Mistakes } = fields(await press(world, one, result, "Review"));
  expect(description.match(/[🟩🟨🟥]/gu)).toHaveLength(Number(Choices));
  expect(description.match(/[🟨🟥]/gu) ?? []).toHaveLength(Number(Mistakes));
});

test("a review that a restart cut off is made with no command", async () => {
  useFoundDeals();
  const world = await startWorld();
  vi.spyOn(world.bot.context.daily, "review").mockResolvedValue();
  await finish(world, one);
  const squares = async () => (await world.bot.context.daily.boardOf(one.guildId)).today[0].squares;
  expect(await squares()).toBeUndefined();
  await world.restart("SIGKILL");
  await world.settle();
  expect(await squares()).toMatch(/^[🟩🟨🟥]+$/u);
});
