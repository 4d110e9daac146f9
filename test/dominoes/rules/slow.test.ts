import { expect, test } from "vitest";
import { positionOf } from "../../../src/features/dominoes/rules/match/log.ts";
import { followsFromSecret } from "../../../src/features/dominoes/rules/match/proof.ts";
import { legalMoves } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { act } from "../../../src/features/dominoes/rules/table/act.ts";
import { nextDueAt } from "../../../src/features/dominoes/rules/table/deadlines.ts";
import { asBackedUp, asRestored } from "../../../src/features/dominoes/rules/table/restoring.ts";
import { openTable } from "../../../src/features/dominoes/rules/table/seating.ts";
import { viewOfTable } from "../../../src/features/dominoes/rules/table/table-view.ts";
import { idleDeadline } from "../../../src/features/dominoes/rules/table/turns.ts";
import { seeded } from "../../../src/platform/basics/random.ts";
import { DAY_MS, HOUR_MS } from "../../../src/platform/basics/time.ts";
import { ALL_RULES, position, rulesOf, tiles } from "../../support/matches.ts";
import { four, one, three, two } from "../../support/players.ts";
import { ladder, seatedAt } from "../../support/tables.ts";

const PEOPLE = [one, two, three, four];
const at = (now, seed = 1) => ({ now, random: seeded(seed) });
const tick = (table, now, backAt = -DAY_MS) =>
  act(table, { kind: "tick", uptime: { since: backAt, breaks: [{ from: 0, until: backAt }] } }, at(now)).table;
const slow = (start) => seatedAt(start, [one, two], { isSlow: true, turnBeganAt: 0, touchedAt: 0 })[0][1].table;
const withChoice = () => slow(position(rulesOf("block"), ["1-2 3-4", "2-3 2-5"]));

function dealt(rules) {
  const lobby = openTable(one, { rules, computers: 0, level: "easy", pace: "slow" }, at(0));
  return PEOPLE.slice(1, rules.seats).reduce((table, by) => act(table, { kind: "join", by }, at(0)).table, lobby);
}

function afterFirstMove(table) {
  const by = PEOPLE[positionOf(table.match).turn];
  const { moves } = viewOfTable(table, by.id).position;
  expect(moves.length).toBeGreaterThan(1);
  return act(table, { kind: "move", by, move: { ...moves[0], turnCount: table.turnCount } }, at(0)).table;
}

test.each(ALL_RULES)("nobody is ever asked for their only move, to the end of a match: %o", (rules) => {
  let table = dealt({ ...rules, target: rules.game === "six-love" ? 2 : undefined });
  while (!table.result) table = afterFirstMove(table);
  expect(table.match.moves.some(([, , by]) => by === "nobody")).toBe(true);
});

test("a forced move is neither a missed turn nor a move of one's own, and is told on return, across hands", () => {
  const before = slow(ladder());
  before.seats = before.seats.map((seatedPlayer) => ({ ...seatedPlayer, hasMoved: false, missedTurns: 1 }));
  const { table } = act(before, { kind: "look", by: one }, at(0));
  expect(table.seats.map(({ hasMoved, missedTurns }) => [hasMoved, missedTurns])).toEqual([
    [false, 1],
    [false, 1],
  ]);
  expect(viewOfTable(table, two.id)).toMatchObject({ unread: { last: { hand: 1 } } });
  expect(viewOfTable(table, two.id).madeFor).toEqual(tiles("2-3 4-5").map((tile) => ({ tile, by: "nobody" })));
});

test.each([
  ["well after Pips is back stands", 22 * HOUR_MS, DAY_MS],
  ["within an hour after moves", 23.5 * HOUR_MS, 24.5 * HOUR_MS],
  ["while Pips is down moves", 9 * DAY_MS, 9 * DAY_MS + HOUR_MS],
])("a deadline that falls %s", (_, backAt, deadline) => {
  const table = tick(withChoice(), backAt + 5000, backAt);
  expect([idleDeadline(table), table.isClosed]).toEqual([deadline, undefined]);
  expect(tick(table, backAt + 60_000, backAt)).toBe(table);
});

test("a lobby and its held seats last three days, however often it is looked at, and an hour past a return", () => {
  const opened = openTable(one, { rules: rulesOf("draw"), computers: 0, pace: "slow", opponents: [two] }, at(0));
  const { table } = act(opened, { kind: "look", by: one }, at(2 * DAY_MS));
  expect(() => act(tick(table, 3 * DAY_MS - 1), { kind: "join", by: three }, at(3 * DAY_MS - 1))).toThrow("seat-held");
  expect(tick(table, 3 * DAY_MS).isClosed).toBe(true);
  const spared = tick(table, 5 * DAY_MS, 5 * DAY_MS);
  expect([spared.isClosed, spared.heldUntil, nextDueAt(spared)]).toEqual([
    undefined,
    ...Array(2).fill(5 * DAY_MS + HOUR_MS),
  ]);
});

test("a table is untouched after four days", () => {
  expect([4 * DAY_MS - 1, 4 * DAY_MS].map((now) => tick(withChoice(), now).isClosed)).toEqual([undefined, true]);
});

test("after 80 hours down, a table outlasts the deadline that its next ping promises", () => {
  const back = tick(withChoice(), 80 * HOUR_MS, 80 * HOUR_MS);
  const [move] = legalMoves(positionOf(back.match));
  const { table } = act(back, { kind: "computer-move", move }, at(81 * HOUR_MS));
  const told = act(table, { kind: "told", turnCount: table.turnCount }, at(81 * HOUR_MS)).table;
  expect([idleDeadline(table), idleDeadline(told)]).toEqual([null, 105 * HOUR_MS]);
  expect(tick(told, 105 * HOUR_MS, 80 * HOUR_MS).isClosed).toBeUndefined();
});

test("a backup has the seats and scores and no tile, and a restore deals that hand again for its leader", () => {
  let table = dealt(rulesOf("dominican", 4, true));
  while (positionOf(table.match).hand < 2 || !positionOf(table.match).layout) table = afterFirstMove(table);
  const [before, kept] = [positionOf(table.match), asBackedUp(table)];
  expect(JSON.stringify(kept)).not.toMatch(new RegExp(`${before.secret}|"(hands|boneyard|moves)":\\[[^\\]]|"tile"`));

  const restored = asRestored(kept, seeded(2));
  const after = positionOf(restored.match);
  expect(after).toMatchObject({ hand: 2, scores: before.scores, turn: before.lastHand.winner, layout: null });
  expect([after.secret === before.secret, followsFromSecret(after), restored.seats]).toEqual([
    false,
    true,
    table.seats,
  ]);
  expect(positionOf(asRestored(asBackedUp(restored), seeded(3)).match).turn).toBe(after.turn);
  expect(asBackedUp({ ...table, isSlow: undefined })).toBeUndefined();
});
