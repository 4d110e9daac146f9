import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { checkMessage } from "../../demo/stand-in/limits.ts";
import { leave, withoutPerson } from "../../src/core/dominoes/leaving.ts";
import { legalMoves } from "../../src/core/dominoes/match/seat-view.ts";
import { play } from "../../src/core/dominoes/turns.ts";
import { seeded } from "../../src/core/random.ts";
import { EVERY_SAY } from "../../src/languages/index.ts";
import { english } from "../../src/languages/language.ts";
import { arrange, REACH } from "../../src/pictures/arrange.ts";
import { handView } from "../../src/views/dominoes/hand.ts";
import { tableView } from "../../src/views/dominoes/table-message.ts";
import { ALL_RULES, playOut, position, randomMatch, rulesOf } from "../support/matches.ts";

function checkArrangement(root, lengths, hasSpinner) {
  const { tiles, ends } = arrange({ root, arms: lengths.map((length) => Array(length).fill([1, 1])) }, hasSpinner);
  const cells = [...tiles.flatMap((tile) => tile.cells), ...ends.slice(0, hasSpinner ? 4 : 2)];
  for (const [at, [x, y]] of cells.entries()) {
    assert(Math.abs(x) <= REACH, `${lengths} runs off the side`);
    assert(
      cells.slice(0, at).every(([u, v]) => Math.abs(x - u) >= 1 || Math.abs(y - v) >= 1),
      `${lengths} overlaps`,
    );
  }
  for (const {
    cells: [[x, y], [u, v]],
  } of tiles)
    assert.equal(Math.abs(x - u) + Math.abs(y - v), 1);
  const rows = cells.map(([, y]) => y);
  return Math.max(...rows) - Math.min(...rows) + 1;
}

test("no line of 28 tiles, and no spinner with four arms, overlaps or outgrows a phone", () => {
  const heights = [];
  for (let a = 0; a <= 27; a++) {
    for (const root of [
      [1, 1],
      [1, 2],
    ])
      heights.push(checkArrangement(root, [a, 27 - a, 0, 0], false));
    for (let b = 0; a + b <= 27; b++) {
      for (let c = 0; a + b + c <= 27; c++) heights.push(checkArrangement([1, 1], [a, b, c, 27 - a - b - c], true));
    }
  }
  expect(Math.max(...heights)).toBeLessThanOrEqual(23);
});

const tableOf = (match, name) => ({
  rules: match.rules,
  level: "hard",
  seats: match.hands.map((_, seat) => ({ id: String(seat), name, missedTurns: 1 })),
  match,
  departed: [],
  turnCount: 99_999,
});

test.each(ALL_RULES)("every message of $game for $seats (partners: $partners) is within Discord's limits", (rules) => {
  for (const [seed, say] of EVERY_SAY.entries()) {
    for (const { after } of randomMatch(rules, seed)) {
      const table = tableOf(after, "*".repeat(32));
      for (const { embed, rows, picture } of [
        tableView(say, "f".repeat(16), table),
        handView(say, "f".repeat(16), table, String(after.turn)),
      ]) {
        checkMessage(
          { embeds: [embed], components: rows.map((row) => row.toJSON()), attachments: [{ description: picture.alt }] },
          [],
        );
        assert(!JSON.stringify(embed).includes("***"));
      }
    }
  }
});

test("the public table shows no held tile, and a tile that fits two like ends has one button", () => {
  const table = tableOf(
    playOut(position(rulesOf("fives"), ["1-4 6-6 0-0", "1-1 4-5 3-3"], "2-2"), "1-4", "4-5"),
    "One",
  );
  expect(JSON.stringify(tableView(english, "1", table))).not.toMatch(/6 ?[-,] ?6|3 ?[-,] ?3|1 - 1/);

  const choice = tableOf(playOut(position(rulesOf("fives"), ["4-4 6-6", "2-4 3-3"]), "4-4"), "One");
  const { rows, isPrivate } = handView(english, "1", choice, "1");
  expect([isPrivate, rows[0].components.map(({ data }) => data.label)]).toEqual([true, ["2 - 4, scores 10"]]);
});

const fieldsOf = ({ embed }) => Object.fromEntries(embed.fields.map(({ name, value }) => [name, value]));
const shown = (table) => fieldsOf(tableView(english, "1", table));
const labelsOf = (match) =>
  handView(english, "1", tableOf(match, "One"), String(match.turn)).rows[0].components.map(({ data }) => data.label);
const anaAndBo = (match) => ({
  ...tableOf(match, ""),
  seats: ["Ana", "Bo"].map((name) => ({ id: name, name, missedTurns: 0, isReady: true })),
});
const playOn = (table) => play(table, legalMoves(table.match)[0], { now: 0, random: seeded(1) });

test("a leaver's plays stay theirs, and later ones in their seat are the computer's", () => {
  const wentOut = playOn(anaAndBo(position(rulesOf("block"), ["1-2", "6-6"])));
  for (const [left, name] of [
    [leave(wentOut, "Ana"), "Ana"],
    [withoutPerson(wentOut, "Ana"), "A player who left"],
  ]) {
    expect(shown(left)["Last hand"]).toBe(`${name} went out in hand 1 and scored **12**.`);
    const later = playOn(left);
    for (const fields of [shown(later), fieldsOf(handView(english, "1", later, "Bo"))]) {
      expect(fields["Last hand"]).toMatch(`${name} went out`);
      expect(fields["Last moves"]).toMatch(new RegExp(`^\`1 - 2\` by ${name}\n.*dealt.*\n.* by Computer`));
    }
  }
});

test("a seat that was given up wins as the computer's, and one left after the win as its player's", () => {
  const table = anaAndBo(position(rulesOf("block"), ["1-2", "6-6"], "", { scores: [99, 0] }));
  expect(shown(playOn(leave(table, "Ana")))).toMatchObject({
    Winner: "Computer 🏆\nAna gave up their seat before the end.",
    "Last hand": "Computer went out in hand 1 and scored **12**.",
  });
  expect(shown(leave(playOn(table), "Ana")).Winner).toBe("Ana 🏆");
});

test("each side has one line of scores, and one of anything is singular", () => {
  const match = position(rulesOf("block", 4, true), ["1-2 3-3", "6-6", "0-0", "4-4"], "", { scores: [1, 2] });
  const table = tableOf(match, "Al");
  const seats = table.seats.map((sitter) => ({ ...sitter, missedTurns: 0 }));
  expect(shown({ ...table, seats }).Scores.split("\n")).toEqual([
    "Al and Al: **1** point, tiles 2 + 1",
    "Al and Al: **2** points, tiles 1 + 1",
  ]);
});

test("a move names the number where its tile fits ends that differ, with no letter", () => {
  const match = playOut(position(rulesOf("block"), ["3-5 0-0", "2-3 5-6"]), "3-5");
  expect(labelsOf(match)).toEqual(["2 - 3", "5 - 6"]);
  const both = playOut(position(rulesOf("block"), ["3-4 3-5 0-0", "4-5 6-6"]), "3-4", "4-5");
  expect(labelsOf(both)).toEqual(["3 - 5 on 3", "3 - 5 on 5"]);
});
