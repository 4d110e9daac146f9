import { expect, test } from "vitest";
import { viewOf } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { act } from "../../../src/features/dominoes/rules/table/act.ts";
import { viewOfTable } from "../../../src/features/dominoes/rules/table/table-view.ts";
import { lastHandField } from "../../../src/features/dominoes/views/hand-result.ts";
import { playersAt } from "../../../src/features/dominoes/views/names.ts";
import { finalScreen, liveScreen } from "../../../src/features/dominoes/views/screen.ts";
import { tableView } from "../../../src/features/dominoes/views/table-message.ts";
import { turnView } from "../../../src/features/dominoes/views/turn.ts";
import { seeded } from "../../../src/platform/basics/random.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { lastTile, playOut, position, rulesOf, tiles } from "../../support/matches.ts";
import { tableOf } from "../../support/scenes.ts";

const PLAYERS = [{ name: "Computer", isComputer: true }, { name: "Bo" }, { name: "Cy" }, { name: "Di" }];
const playersIn = ({ rules }) => PLAYERS.slice(0, rules.seats);
const screenOf = (match, seat) => liveScreen(viewOf(match, seat), playersIn(match));
const textOf = (match, seat) => turnView(english, screenOf(match, seat), { rows: [] }).embed.description;
const sumOf = (match, seat) => lastHandField(english, viewOf(match, seat), playersIn(match))[0].value;

test("a seat is told of its draw, and only that seat is shown which tiles it drew", () => {
  const start = position(rulesOf("draw", 3), ["1-2 0-0", "5-5 5-6", "6-6"], "3-3 2-4 0-5 0-6 4-6 1-1");
  const first = playOut({ ...start, dealt: { hands: start.hands, boneyard: start.boneyard } }, "1-2");
  expect(textOf(first, 1)).toBe(
    "Computer played `1 - 2`. Nothing fitted, so you drew 2.\n-# Ends 1 / 2 · Computer **0** · You **0** · Cy **0**",
  );
  expect([0, 1, 2, null].map((seat) => viewOf(first, seat).drawn)).toEqual([[], tiles("3-3 2-4"), [], []]);
  const second = playOut(first, "2-4");
  expect([1, 2].map((seat) => screenOf(second, seat).drawn)).toEqual([[], tiles("0-5 0-6 4-6")]);
});

test("a turn at four seats has the round's plays and passes, and a waiting player their own move", () => {
  const start = position(rulesOf("block", 4, true), ["1-2 4-5 0-0", "2-3 6-6", "5-5", "3-4 0-6"]);
  expect(textOf(playOut(start, "1-2"), 0)).toMatch(/^You played `1 - 2`\.\n/);
  expect(textOf(playOut(start, "1-2", "2-3", "3-4"), 0)).toBe(
    "`2 - 3`, `3 - 4` by Bo and Di. Cy passed.\n-# Ends 1 / 4 · Your side **0** · Rivals **0**",
  );
});

test("going out shows its sum to the loser, the winner and everyone", () => {
  const match = playOut(position(rulesOf("block"), ["1-2", "3-4 4-4 5-5"]), "1-2");
  expect([1, 0, null].map((seat) => sumOf(match, seat))).toEqual([
    "Computer played its last tile, and scores the pips left on yours: 7 + 8 + 10 = 25.",
    "You played your last tile, and score the pips left on rival tiles: 7 + 8 + 10 = 25.",
    "Computer played its last tile, and scores the pips left on rival tiles: 7 + 8 + 10 = 25.",
  ]);
});

test.each([
  ["a block", position(rulesOf("block"), ["1-1 0-3", "4-4 5-6"]), "1-1", /\(3 against 19\).*: 8 \+ 11 = 19/],
  ["a tie", position(rulesOf("block"), ["1-1 3-5", "4-4"]), "1-1", /tied \(8 \/ 8\), so nobody scores/],
  ["rounding", position(rulesOf("fives"), ["1-2", "3-4 5-6"]), "1-2", /7 \+ 11 = 18, which to the nearest 5 is 20/],
  ["a bonus", lastTile("brazilian", [3, 5], "5-5"), "5-5", /1 point for the hand\.\n.*Carroça.*1 \+ 1 = 2/],
  [
    "a win in mid-hand",
    position(rulesOf("fives"), ["4-6 0-0", "3-4"], "", { scores: [245, 0] }),
    "4-6",
    /6 = 10|4 = 10/,
  ],
])("%s shows its sum", (_, start, tile, sum) => {
  expect(sumOf(playOut(start, tile), null)).toMatch(sum);
});

test("a result leads with the recorded winner and the scores, and has its secret last", () => {
  const table = tableOf(position(rulesOf("block"), ["1-2", "6-6"], "", { scores: [99, 0] }), ["Ana", "Bo"]);
  const left = act(table, { kind: "leave", by: { id: "0", name: "Ana" } }, { now: 0, random: seeded(1) }).table;
  const view = viewOfTable(left);
  const { description, fields } = tableView(english, "t", view).embed;
  const names = fields.map(({ name }) => name);
  expect(description).toMatch(/^Ana \*\*99\*\* · Bo \*\*0\*\*\n/);
  expect([names[0], names[1], names.at(-1)]).toEqual(["Winner", "Scores", "Secret"]);
  expect(finalScreen(view.position, playersAt(english, view)).winners).toEqual([1]);
});
