import { expect, test } from "vitest";
import { FORMATS } from "../../../src/app/features.ts";
import { toFormat2 } from "../../../src/app/migrations/format-2.ts";
import { renameFields } from "../../../src/app/migrations/format-4-names.ts";
import { seasonRanking } from "../../../src/features/dice/rules/pots/standings.ts";
import { Deadline } from "../../../src/platform/store/deadline.ts";
import { kindOf } from "../../../src/platform/store/kind.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { SECRET } from "../../support/players.ts";
import { actOf, openServices } from "../../support/services.ts";
import { findUndo } from "../../support/undo.ts";

const SETTINGS = { startingPot: 50, maxBet: 0, refill: "now" };
const target = { id: "2", name: "Two" };
const set = (from, to) => ({ action: "set", target, from, to });

/** The services on a format-1 server whose one player has these fields, after the migration. Entry n was made at time 10n. */
async function migrated(fields, changes, seasons = { season: 0, resets: [] }) {
  const server = { settings: changes.findLast(({ settings }) => settings)?.settings ?? SETTINGS, ...seasons };
  const entries = changes.map((change, at) => ({
    number: at + 1,
    at: 10 * (at + 1),
    moderator: target,
    reason: "",
    ...change,
  }));
  const stats = {
    lines: { triple: 0, double: 0, back: 0, lose: 0 },
    bestPot: 0,
    biggestWin: 0,
    streak: 0,
    bestStreak: 0,
    recent: [],
    pots: [],
  };
  const player = {
    name: "Two",
    refills: 0,
    potGivenAt: 1,
    season: server.season,
    reset: null,
    game: null,
    lastGame: null,
    ...fields,
    stats: { ...stats, ...fields.stats },
  };
  const records = new Map([
    ["server:1", server],
    ["log:1", { entries, server }],
    ["player:1:2", player],
  ]);
  const raw = {
    scan: (prefix) => [...records].filter(([key]) => key.startsWith(prefix)).map(([key, value]) => ({ key, value })),
    read: (key) => records.get(key),
    write: (key, value) => records.set(key, value),
  };
  await toFormat2(raw);
  await renameFields(raw);

  const services = await openServices(await scratchSqlite());
  const slots = [...records.keys()].map((key) => ({ key, schema: kindOf(FORMATS.kinds, key).schema }));
  await services.store.update(slots, new Deadline(), async (draft) => {
    for (const slot of slots) draft.write(slot, slot.schema.parse(records.get(slot.key)));
  });
  const act = actOf({ guildId: "1", ...target });
  const find = async () => (await services.dice.find("1", "2")).player;
  async function undo() {
    const entry = await findUndo(services.moderation, act);
    await (entry.action === "reset-all" ? services.seasons.undoEnd(act, entry) : services.pots.undo(act, entry));
    return find();
  }
  return { records, find, undo };
}

test("an ended game leaves the record that bets rewrite, and a running one stays", async () => {
  const lastGame = {
    secret: "f".repeat(64),
    rolls: [{ number: 1, bet: 1, dice: [1, 2, 3], net: -1, lucky: "" }],
    ending: "quit",
  };
  const { records, find } = await migrated({ pot: 70, game: { secret: SECRET, rolls: [] }, lastGame }, []);
  expect(JSON.stringify(records.get("player:1:2"))).not.toContain(lastGame.secret);
  expect([records.get("last-game:1:2"), (await find()).game.secret]).toEqual([lastGame, SECRET]);
});

test.each([
  ["bets between and after two sets", { pot: 7 }, [set(500, 100), set(130, 10)], [127, 527]],
  [
    "an undo made out of order",
    { pot: 0 },
    [set(50, 1e6), set(1e6, 50), { action: "undo", of: 1, target, from: 50, to: 0 }],
    [50],
  ],
  ["a reset of someone who then played for the first time", { pot: 44, potGivenAt: 15 }, [set(0, 50)], [44]],
  ["a set of someone who has never played", { pot: 500, potGivenAt: 0 }, [set(0, 500)], [undefined]],
  ["a set of someone who was bust", { pot: 500 }, [set(0, 500)], [0]],
  ["a refill after a set to $0", { pot: 44, refills: 1, potGivenAt: 15 }, [set(500, 0)], [494]],
  [
    "a refill, and then a larger starting pot",
    { pot: 50, refills: 1, potGivenAt: 15 },
    [set(500, 0), { action: "settings", settings: { ...SETTINGS, startingPot: 1000 } }],
    [500],
  ],
])("format 1's log is undone rightly after %s", async (_, fields, changes, pots) => {
  const { find, undo } = await migrated(fields, changes);
  expect((await find()).pot).toBe(fields.pot);
  for (const pot of pots) expect((await undo())?.pot).toBe(pot);
  expect((await find())?.refills ?? 0).toBe(0);
});

test("a format-1 season can be undone, and one that was undone shows the pot that it showed", async () => {
  const [end, reset] = [
    { action: "reset-all", pots: 1, to: 50 },
    { season: 1, from: 900, to: 50 },
  ];
  const standing = await migrated({ pot: 12, reset }, [end, set(60, 10)], {
    season: 1,
    resets: [{ season: 1, pot: 50 }],
  });
  expect([(await standing.undo()).pot, (await standing.undo()).pot]).toEqual([62, 912]);
  const refilled = await migrated({ pot: 50, refills: 1, potGivenAt: 15, reset }, [end], {
    season: 1,
    resets: [{ season: 1, pot: 50 }],
  });
  expect(await refilled.undo()).toMatchObject({ pot: 850, refills: 0 });
  const undone = await migrated({ pot: 60, reset }, [end, { action: "undo-all", of: 1 }], { season: 1, resets: [] });
  expect((await undone.find()).pot).toBe(910);
});

test("undoing a format-1 gift takes back the best pot that came of it", async () => {
  const stats = { bestPot: 1e6, pots: [50, 80, 60, 1e6, 999_999] };
  expect(await (await migrated({ pot: 999_999, stats }, [set(60, 1e6)])).undo()).toMatchObject({
    pot: 59,
    bestPot: 80,
  });
});

test("an upgrade takes nobody off the leaderboard, even a pot that has missed a reset", async () => {
  const end = { action: "reset-all", pots: 1, to: 50 };
  const { find, undo } = await migrated({ pot: 900, season: 0 }, [end], {
    season: 1,
    resets: [{ season: 1, pot: 50 }],
  });
  expect(seasonRanking([await find()]).slice(0, 1)).toMatchObject([{ pot: 50, place: 1 }]);
  expect((await undo()).pot).toBe(900);
});
