import { expect, test, vi } from "vitest";
import { toFormat3 } from "../../../src/app/migrations/format-3.ts";
import * as format3 from "../../../src/app/migrations/format-3-kinds.ts";
import { toFormat4 } from "../../../src/app/migrations/format-4.ts";
import { tableRecords } from "../../../src/features/dominoes/records/tables.ts";
import { positionOf } from "../../../src/features/dominoes/rules/match/log.ts";
import { resultNow } from "../../../src/features/dominoes/rules/table/forfeits.ts";
import { accessTo } from "../../support/frozen.ts";
import { playOut, position, rulesOf } from "../../support/matches.ts";

const DISPLAY = { channelId: "3", permissions: "0", messageId: "4", rematches: 0, ping: null, revision: 5 };
const seated = (id, missedTurns = 0) => ({ id, name: id, missedTurns });
const leaver = (id, seat, turnCount) => ({ id, name: id, seat, turnCount });
const plays = (seats) => [...seats].map((seat) => ({ kind: "play", seat: Number(seat), tile: 0, points: 0 }));
const DEAL = { kind: "deal", hand: 2 };

/** A format-2 table's record. */
function oldTable(seats, { game = "block", match = {}, ...more } = {}) {
  const rules = rulesOf(game, seats.length);
  const hands = ["1-2 2-6", "4-5", "0-0", "3-3"].slice(0, seats.length);
  const { earlierHands: _, ...old } = { ...position(rules, hands, "1-4"), rules, ...match };
  const turnCount = 1 + old.happenings.filter(({ kind }) => kind === "play").length;
  const times = { turnCount, turnBeganAt: 0, touchedAt: 0 };
  const table = { rules, level: "easy", seats, openerSeat: 0, departed: [], rematches: 0, ...times, ...more };
  return { table: { ...table, match: match && old }, revision: 5, display: DISPLAY };
}

async function upgraded(before, migration = toFormat3) {
  const records = new Map(Object.entries(before));
  const access = accessTo(records);
  const scan = vi.spyOn(access, "scan");
  await migration(access);
  const scanned = scan.mock.calls.map(([prefix]) => prefix);
  // However many pots there are, they take no time.
  if (migration === toFormat3) expect(scanned).toEqual(["seat:", "table:", "closing:"]);
  return Object.fromEntries(records);
}

async function tableAfter(...old) {
  const record = (await upgraded({ "table:1:t": oldTable(...old) }))["table:1:t"];
  expect(format3.table.parse(record)).toEqual(record);
  // Today's rules play today's format.
  return tableRecords.schema.parse((await upgraded({ "table:1:t": record }, toFormat4))["table:1:t"]).table;
}

test.each(["dominican", "jamaican", "brazilian"])("a two-seat match of %s goes on without drawing", async (game) => {
  const { match, rules } = await tableAfter([seated("a"), seated("b")], { game });
  expect(playOut(positionOf(match), "1-2").happenings.at(-1)).toEqual({ kind: "pass", seat: 1 });
  // A rematch is of today's game.
  expect(rules).toEqual(rulesOf(game));
});

test("happenings go to their own hands, and say who made each move", async () => {
  const layout = { root: [0, 0], arms: [[], [], [], []] };
  const lastHand = { hand: 1, ending: "out", winner: 0, points: 5, hands: [[], [], []], layout };
  const match = { hand: 2, lastHand, happenings: [...plays("012"), DEAL, ...plays("012")] };
  const table = await tableAfter([seated("a"), seated("b", 1), "computer"], { match, departed: [leaver("c", 2, 4)] });
  const { start } = table.match;
  expect([start.lastHand, start].map(({ happenings }) => happenings.map(({ by }) => by))).toEqual([
    ["person", "person", "person"],
    ["person", "computer", "computer"],
  ]);
  expect(table.seats).toEqual([
    { ...seated("a"), hasMoved: true, readHand: 1 },
    { ...seated("b", 1), hasMoved: true, readHand: 0, forfeitOrder: 2 },
    { ...seated("c"), hasMoved: true, readHand: 0, forfeitOrder: 1, hasLeft: true },
  ]);
});

test.each([
  ["fell silent before the other left", 6, [0, 2, 1]],
  ["fell silent after the other left", 4, [0, 1, 2]],
])("whoever went first is last: one %s", async (_, leftAt, ranks) => {
  const more = { match: { happenings: plays("012012012") }, departed: [leaver("c", 2, leftAt)] };
  expect(resultNow(await tableAfter([seated("a"), seated("b", 2), "computer"], more)).ranks).toEqual(ranks);
});

test.each([
  ["never moved", "0101", 2, "called-off"],
  ["moved once", "010101", 2, "forfeit"],
  ["may have moved before the happenings that were kept", "01".repeat(16), 16, "forfeit"],
])("someone away who %s", async (_, seats, missed, ending) => {
  const table = await tableAfter([seated("a"), seated("b", missed)], { match: { happenings: plays(seats) } });
  expect(resultNow(table).ending).toBe(ending);
});

test.each([
  ["was played out", [seated("a"), seated("b")], [], false, "played", [0, 1]],
  ["its winner has got up from", [null, seated("b")], [leaver("a", 0, 3)], false, "played", [0, 1]],
  ["the computer won for a leaver", ["computer", seated("b")], [leaver("a", 0, 2)], true, "forfeit", [1, 0]],
  ["the computer won for someone away", [seated("a", 2), seated("b")], [], true, "forfeit", [1, 0]],
  ["was won for someone away, who has got up", [null, seated("b")], [leaver("a", 0, 3)], true, "forfeit", [1, 0]],
])("a match that %s has the result that was counted", async (_, seats, departed, hasForfeited, ending, ranks) => {
  const ratings = [{ seat: 0, rating: 1000, change: 0, hasForfeited }];
  const match = { scores: [100, 0], winner: 0, happenings: plays("01") };
  const table = await tableAfter(seats, { match, departed, ratings });
  expect([table.result, table.seats.map(({ id }) => id)]).toEqual([{ ending, ranks, ratings }, ["a", "b"]]);
});

test("a match from format 1 gets a secret, and no seal", async () => {
  const record = oldTable([seated("a"), "computer"]);
  for (const part of ["secret", "isSealed", "dealt"]) delete record.table.match[part];
  const { start } = (await upgraded({ "table:1:t": record }))["table:1:t"].table.match;
  expect(start).toMatchObject({ secret: expect.stringMatching(/^[0-9a-f]{64}$/), isSealed: false });
});

test("invitees get pointers, as do those whose seats format 1 kept for a rematch", async () => {
  const seats = ["a", "b"].map((id) => ({ ...seated(id), isReady: id === "a" }));
  const invited = [{ id: "b", name: "b", seat: 1 }];
  const records = await upgraded({
    "seat:1:a": { tableId: "t" },
    "seat:1:b": { tableId: "t" },
    "seat:1:stale": { tableId: "t" },
    "table:1:t": oldTable(seats, { match: null }),
    "table:1:u": oldTable([seated("c"), null], { match: null, invited }),
  });
  expect([records["seat:1:a"], records["seat:1:b"]]).toEqual([{ tableIds: ["t"] }, { tableIds: ["t", "u"] }]);
  expect(records).not.toHaveProperty("seat:1:stale");
  const { table } = records["table:1:t"];
  expect([table.seats, table.invited, table.result]).toEqual([[seated("a"), null], invited, null]);
});

test.each([
  [false, "4"],
  [true, null],
])("a closing becomes a closed table (showing a result: %s)", async (showsResult, messageId) => {
  const records = await upgraded({ "closing:1:t": { display: DISPLAY, showsResult, closedAt: 7 } });
  expect(Object.keys(records)).toEqual(["table:1:t"]);
  expect(format3.table.parse(records["table:1:t"])).toMatchObject({
    table: { isClosed: true, seats: [], touchedAt: 7 },
    revision: 6,
    display: { ...DISPLAY, messageId },
  });
});

test("damaged records stay as they are", async () => {
  const damaged = { "seat:1:a": { tableId: 1 }, "table:1:t": { table: {} }, "closing:1:u": undefined };
  expect(await upgraded(damaged)).toStrictEqual(damaged);
});
