import { describe, expect, onTestFinished, test } from "vitest";
import { readLine } from "../../demo/page/command-line.ts";
import { suggest } from "../../demo/page/suggestions.ts";
import { setLocale } from "../../demo/page/words.ts";
import { presentCommands } from "../../demo/present.ts";
import { ALICE, HATTER, PEOPLE, QUEEN, REGISTERED } from "./fixtures.ts";

const read = (text: string, member = QUEEN) => readLine(text, presentCommands(REGISTERED, member), PEOPLE);
const offer = (text: string, member = QUEEN) =>
  suggest({ text, caret: text.length, commands: presentCommands(REGISTERED, member), people: PEOPLE });
const labels = (text: string, member = QUEEN) => offer(text, member).items.map(({ label }) => label);

test("a choice is offered by its translated name, and taken by that or by its value", () => {
  const choices = [{ name: "All Fives", name_localizations: { fr: "Cinq partout" }, value: "fives" }];
  const commands = [{ path: "table", allowed: true, options: [{ name: "game", kind: "string", choices }] }];
  setLocale("fr");
  onTestFinished(() => setLocale("en-US"));
  expect(suggest({ text: "/table game:", caret: 12, commands, people: [] }).items[0].label).toBe("Cinq partout");
  for (const typed of ["cinq partout", "fives"]) {
    expect(readLine(`/table game:${typed}`, commands, []).values).toEqual({ game: "fives" });
  }
});

describe("a finished line", () => {
  test.each([
    [" /Dice  START ", {}],
    ["/dice bet 10", { amount: "10" }],
    ["/dice bet all in lucky:clover", { amount: "all in", lucky: "clover" }],
    ["/dice bet lucky: a b amount: all in", { amount: "all in", lucky: "a b" }],
    ["/dice bet amount:3:5 x:y lucky:", { amount: "3:5 x:y" }],
    [`/dice bet 1 lucky:${"🍀".repeat(10)}`, { amount: "1", lucky: "🍀".repeat(10) }],
    ["/table 4 fives true", { seats: 4, game: "fives", partners: true }],
    ["/table game:all fives partners:False", { game: "fives", partners: false }],
    ["/pots set @hatter 1 000", { player: HATTER.id, amount: "1 000" }],
    [`/pots set amount:0 player:<@${HATTER.id}>`, { player: HATTER.id, amount: "0" }],
  ])("%s is sent", (text, values) => {
    expect(read(text).values).toEqual(values);
  });

  test.each([
    ["hello", "only slash commands"],
    ["/nope", "no command /nope"],
    ["/dice", "start or bet"],
    ["/dice start now", "“now”"],
    ["/dice bet amount: ", "needs “amount”"],
    ["/dice bet 1 lucky:elevenchars", "at most 10 characters"],
    ["/table 5", "from 2 up to 4"],
    ["/table 2.5", "whole number"],
    ["/table game:chess", "All Fives"],
    ["/table partners:maybe", "True or False"],
    ["/pots set Nobody 5", "@Alice"],
  ])("%s is not sent", (text, why) => {
    expect(() => read(text)).toThrow(why);
  });

  test.each(["/pots", "/pots set @Alice 5"])("%s tells a player whom to switch to", (text) => {
    expect(() => read(text, ALICE)).toThrow(/for moderators.*Queen/);
  });
});

describe("suggestions", () => {
  test("commands are filtered by what is typed and by who is typing", () => {
    expect(labels("/", ALICE)).toEqual(["/dice start", "/dice bet", "/table"]);
    expect(labels("/et")).toEqual(["/dice bet", "/pots set"]);
  });

  test("picking leads through the required options", () => {
    expect(offer("/pots").items[0]?.line).toBe("/pots set player:");
    expect(offer("/pots set player:hat").items[0]?.line).toBe("/pots set player:@Hatter amount:");
  });

  test("options not yet given can be added", () => {
    expect(labels("/table seats:2 ")).toEqual(["game:", "partners:"]);
    expect(offer("/table par").next).toBe("/table partners:");
    expect(offer("/dice bet 10 lu").next).toBe("/dice bet 10 lucky:");
  });

  test.each(["/dice start", "/table", "/dice bet 1", "/table partners:true"])("Enter sends %s as typed", (text) => {
    expect(offer(text).preselect).toBe(false);
  });

  test("the bot is asked about the option under the caret, and told the others", () => {
    const query = { path: "dice bet", values: { lucky: "x", amount: "ha" }, focused: "amount" };
    expect(offer("/dice bet lucky:x amount:ha").query).toEqual(query);
    expect(offer("/dice bet amount:1 lucky:x").query).toBeUndefined();
  });
});
