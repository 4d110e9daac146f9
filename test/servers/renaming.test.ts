import { expect, test } from "vitest";
import { barePhrase } from "../../src/features/dice/rules/fairness.ts";
import { careerRecords } from "../../src/features/dominoes/records/careers.ts";
import { NEW_CAREER } from "../../src/features/dominoes/rules/ratings/career.ts";
import { english } from "../../src/platform/languages/language.ts";
import { quoted } from "../../src/platform/views/text.ts";
import { textOf } from "../support/messages.ts";
import { GUILD, manager, member, moderator, one, resting, two } from "../support/players.ts";
import { startWorld } from "../support/world.ts";

test("an invisible name gives way to the username, and a stored one is not blank", async () => {
  const world = await startWorld([two, resting(50, "\u3164")]);
  for (const name of ["\u3164", "\u3000", "\u200e", "\u2800\u200d"]) {
    const top = textOf(await world.say({ ...one, name }, "dice top"));
    expect(top).toContain(`(user${one.id.slice(-4)})`);
    expect(top).toContain(`(👤${two.id.slice(-4)})`);
  }
});

test("a new name replaces the old in the leaderboards, past seasons and the log", async () => {
  const career = { ...NEW_CAREER, name: one.name, rated: { matches: 3, wins: 1 } };
  const world = await startWorld([one, resting(50, one.name)], [careerRecords.at(GUILD, one.id), career]);
  await world.say(one, "dice start");
  await world.say(one, "dice bet", { amount: "1" });
  await world.resetAll(manager);
  await world.say(moderator, "pots set", { player: one, amount: "70" });
  expect(textOf(await world.say({ ...one, name: "Newer" }, "dice top"))).not.toContain(one.name);
  await world.say({ ...one, name: "Newest" }, "domino-table rules");
  await world.restart();
  for (const [path, values] of [["dice top"], ["dice top", { season: 1 }], ["domino-table top"], ["pots log"]]) {
    const text = textOf(await world.say(moderator, path, values));
    expect(new Set(text.match(new RegExp(`(?<=<@${one.id}> )\\(.*?\\)`, "g"))), path).toEqual(new Set(["(Newest)"]));
  }
});

test("every page of a past season has the names as last seen", async () => {
  const people = Array.from({ length: 12 }, (_, at) => member(100 + at));
  const world = await startWorld(...people.map((who, at) => [who, resting(900 - at, "Before")]));
  await world.resetAll(manager);
  for (const who of people) await world.say(who, "dice rules");
  await world.restart();
  const first = await world.say(one, "dice top", { season: 1 });
  const pages = [textOf(first), textOf(await world.press(one, first, /Next/))];
  expect(pages.join().match(/(?<=\()(Before|Player 1\d\d)/g)).toEqual(people.map(({ name }) => name));
});

test("seeing a name makes no record", async () => {
  const world = await startWorld();
  await world.say(member(7), "dice rules");
  await world.restart();
  expect(textOf(await world.say(one, "dice stats", { player: member(7) }))).toMatch(/not played|no record/i);
});

test("a right-to-left phrase can be copied with its quotes, or from between them", () => {
  expect(quoted(english, "מזל")).toBe("\u200e\u2066“מזל”\u2069");
  expect(barePhrase(quoted(english, "מזל"))).toBe("מזל");
});
