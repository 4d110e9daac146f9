import { expect, onTestFinished, test, vi } from "vitest";
import { Confirmations } from "../../../src/platform/discord/interactions/confirmations.ts";
import { onBothDatabases, scratchSqlite, startRealWorldOn, startWorldOn } from "../../support/databases.ts";
import { expectRefusal, fields, labels, potOf, textOf } from "../../support/messages.ts";
import { loadPlaces } from "../../support/places.ts";
import { four, manager, member, moderator, one, playing, resting, SECRET, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { slowTest } from "../../support/slow.ts";
import { startWorld } from "../../support/world.ts";

async function potsOf(world, ...players) {
  const pots = [];
  // A few at a time, so that a slow machine refuses none for waiting.
  while (players.length > 0) {
    const answers = await Promise.all(players.splice(0, 20).map((player) => world.say(player, "dice stats")));
    pots.push(...answers.map((answer) => potOf(answer)));
  }
  return pots;
}
const logOf = async (world) => Object.keys(fields(await world.say(moderator, "pots log")));

test("an undo gives back the difference, once", async () => {
  const world = await startWorld([one, resting(40_000)]);
  const undo = (values) => world.say(moderator, "pots undo", values);
  expectRefusal(await undo(), /nothing to undo/);
  await world.say(moderator, "pots reset", { player: one });
  await world.say(one, "dice start");
  const since = potOf(await world.say(one, "dice bet", { amount: "10" })) - 50;
  const both = await Promise.all([undo({ entry: 1 }), undo({ entry: 1 })]);
  expect(potOf(both[0])).toBe(40_000 + since);
  expectRefusal(both[1], /#1 is already undone/);
  expectRefusal(await world.say(one, "dice bet", { amount: "1" }), /no game/);
  expectRefusal(await undo({ entry: 2 }), /not a reset, a set or a reset-all/);
  expectRefusal(await undo({ entry: 9 }), /not in the log/);
});

test("a bare undo does not pick an entry from before the latest reset-all", async () => {
  const world = await startWorld([one, resting(900)]);
  await world.say(moderator, "pots reset", { player: one });
  await world.resetAll(manager);
  await world.undoSeason(manager);
  expectRefusal(await world.say(manager, "pots undo"), /nothing to undo/);
});

test("a season: reset-all names the top three and ends games, and its undo keeps later bets", async () => {
  const elsewhere = member(1, { guildId: "200000000000000002" });
  const world = await startWorld(
    [one, playing(40_000, "First")],
    [two, resting(700)],
    [three, resting(0)],
    [elsewhere, resting(9)],
  );
  await world.say(moderator, "pots set", { player: two, amount: "800" });
  const news = await world.resetAll(manager, { reason: "a private reason" });
  expect([news.onlyFor, textOf(news).includes("private reason")]).toEqual([null, false]);
  expect(fields(news)["Final top three"]).toMatch(/#1.*First.*\$40,000.*#2.*\$800[^#]*$/s);
  expect(await potsOf(world, one, two, three, elsewhere)).toEqual([50, 50, 50, 9]);
  expectRefusal(await world.say(one, "dice bet", { amount: "1" }), /no game/);
  expectRefusal(await world.say(manager, "pots undo", { entry: 1 }), /before the latest reset-all/);

  await Promise.all([one, four].map((who) => world.say(who, "dice start")));
  const since = potOf(await world.say(one, "dice bet", { amount: "10" })) - 50;
  expectRefusal(await world.say(moderator, "pots undo"), /Manage Server/);
  await world.undoSeason(manager);
  expect(await potsOf(world, one, two, three, four)).toEqual([40_000 + since, 800, 0, 50]);
  expect(textOf(await world.say(one, "dice top"))).toContain("$800");
  expect(await logOf(world)).toEqual(["#3 · undo of #2", "#2 · reset-all · undone by #3", "#1 · set"]);
});

test("Confirm counts the pots, checks the permission again, and works once", async () => {
  const world = await startWorld([one, resting(7)], [two, resting(8)]);
  expectRefusal(await world.say(moderator, "pots reset-all"), /Manage Server/);
  const ask = () => world.say(manager, "pots reset-all");
  const question = await ask();
  expect([question.onlyFor, labels(question)]).toEqual([manager.id, ["Confirm: reset 2 pots", "Cancel"]]);
  expectRefusal(
    await world.press({ ...manager, permissions: one.permissions }, question, /^Confirm/),
    /for moderators/,
  );
  expectRefusal(
    await world.press({ ...manager, permissions: moderator.permissions }, question, /^Confirm/),
    /Manage Server/,
  );
  const cancelled = await ask();
  await world.press(manager, cancelled, "Cancel");
  expectRefusal(await world.press(manager, cancelled, /^Confirm/), /already answered/);
  expect(await potsOf(world, one)).toEqual([7]);

  const last = await ask();
  await Promise.all([world.press(manager, last, /^Confirm/), world.press(manager, last, /^Confirm/)]);
  expect(await logOf(world)).toEqual(["#1 · reset-all"]);
});

test("a confirmation is for its asker only, for a minute", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const confirmations = new Confirmations();
  const asker = { guildId: "1", user: one };
  const [early, late] = [confirmations.ask(asker, "note"), confirmations.ask(asker)];
  vi.advanceTimersByTime(60_000);
  expect(() => confirmations.take({ guildId: "1", user: two }, early)).toThrow("not-your-question");
  expect(confirmations.take(asker, early)).toBe("note");
  vi.advanceTimersByTime(1);
  expect(() => confirmations.take(asker, late)).toThrow(/expired/);
});

onBothDatabases("the season tests", (scratch) => {
  slowTest(
    "a reset of the server and its undo are all or nothing across a kill, and logged if they happened",
    async () => {
      const players = Array.from({ length: 200 }, (_, at) => member(100 + at));
      const world = await startRealWorldOn(scratch, ...players.map((who) => [who, resting(900)]));
      const seen = [];
      // Each is killed once while its write is held up in the database, and once after its answer.
      for (const isHeld of [true, false, true, false]) {
        const [entry] = await logOf(world);
        const wasReset = /reset-all$/.test(entry ?? "");
        const question = wasReset ? await world.say(manager, "pots undo") : await world.say(manager, "pots reset-all");
        if (isHeld) await world.db.holdWrites();
        const press = world.click(manager, question, /^Confirm/);
        // Only a request whose write has begun is deferred.
        await until(() => press.callback === (isHeld ? 6 : 7));
        await world.bot.stop("SIGKILL");
        if (isHeld) await world.db.releaseWrites();
        await world.start();
        const isLoggedAsReset = /reset-all$/.test((await logOf(world))[0] ?? "");
        expect(new Set(await potsOf(world, ...players))).toEqual(new Set([isLoggedAsReset ? 50 : 900]));
        seen.push(isLoggedAsReset);
      }
      expect(new Set(seen)).toEqual(new Set([true, false]));
    },
  );

  test("a change and its log entry land together or not at all", async () => {
    const world = await startWorldOn(scratch, [one, resting(900)]);
    for (const broken of ["log:%", "player:%"]) {
      await world.db.refuseWrites(broken);
      expectRefusal(await world.say(moderator, "pots reset", { player: one }), /nothing changed/);
      await world.db.allowWrites();
    }
    expect([await potsOf(world, one), await logOf(world)]).toEqual([[900], []]);
  });
});

test.each(["server", "log"])("a damaged %s record is mended from the other, and no pot is lost", async (kind) => {
  const world = await startWorldOn(scratchSqlite, [one, resting(900)]);
  await world.say(manager, "pots settings", { "starting-pot": "75" });
  await world.resetAll(manager);
  await world.db.sql(`UPDATE keyv SET value = '{' WHERE key LIKE '${kind}:%'`);
  await world.restart();
  expectRefusal(await (kind === "log" ? world.say(moderator, "pots log") : world.say(one, "dice start")), /damaged/);
  await world.say(moderator, "pots reset", { player: two });
  expect([await potsOf(world, one, two), (await logOf(world))[0]]).toEqual([[75, 75], "#3 · reset"]);
});

test("a change of settings mends a damaged server record too", async () => {
  const world = await startWorldOn(scratchSqlite);
  await world.say(manager, "pots settings", { "starting-pot": "75" });
  await world.db.sql("UPDATE keyv SET value = '{' WHERE key LIKE 'server:%'");
  await world.restart();
  await loadPlaces(world);
  expect(textOf(await world.say(manager, "pots settings", { "time-zone": "Kyiv" }))).toMatch(/Kyiv/);
  expect(potOf(await world.say(one, "dice start"))).toBe(75);
});

test("with the server's record and its log both damaged, a reset mends them from the pots", async () => {
  const world = await startWorldOn(scratchSqlite, [one, resting(900)], [two, resting(800)]);
  await world.say(manager, "pots settings", { "starting-pot": "75" });
  await world.resetAll(manager);
  await world.say(one, "dice start");
  const pot = potOf(await world.say(one, "dice bet", { amount: "10" }));
  await world.db.sql("UPDATE keyv SET value = '{' WHERE key LIKE 'server:%' OR key LIKE 'log:%'");
  await world.restart();
  expectRefusal(await world.say(one, "dice start"), /damaged.*pots reset/);
  expect(textOf(await world.say(moderator, "pots reset", { player: three }))).toMatch(
    /settings are back at their defaults/,
  );
  expect(await potsOf(world, one, two, three)).toEqual([pot, 800, 50]);
  await world.resetAll(manager);
  expect(await potsOf(world, one, two)).toEqual([50, 50]);
});

test("a second Confirm is refused once a season has ended, or the starting pot has changed", async () => {
  const world = await startWorld([one, resting(900)]);
  const ask = () => world.say(manager, "pots reset-all");
  const [first, second] = [await ask(), await ask()];
  await world.press(manager, first, /^Confirm/);
  expectRefusal(await world.press(manager, second, /^Confirm/), /season has ended since/);
  const third = await ask();
  await world.say(manager, "pots settings", { "starting-pot": "1m" });
  expectRefusal(await world.press(manager, third, /^Confirm/), /starting pot has changed/);

  const question = await world.say(manager, "pots undo", { reason: "too early" });
  expect([question.onlyFor, labels(question), await potsOf(world, one)]).toEqual([
    manager.id,
    ["Confirm", "Cancel"],
    [50],
  ]);
  await world.press(manager, question, "Confirm");
  expect(await potsOf(world, one)).toEqual([900]);
  expect(textOf(await world.say(manager, "pots log"))).toContain("Reason: too early");
});

test("changes to one pot are undone newest first, with their refills and best pot, and a limit is told", async () => {
  const world = await startWorld([one, resting(50)], [two, resting(500)]);
  const pots = (verb, values) => world.say(moderator, `pots ${verb}`, values);
  await pots("set", { player: one, amount: "1m" });
  await world.say(one, "dice start");
  const net = potOf(await world.say(one, "dice bet", { amount: "1" })) - 1e6;
  await pots("reset", { player: one });
  expectRefusal(await pots("undo", { entry: 1 }), /Entry #2 changed the same pot/);
  expect(potOf(await pots("undo"))).toBe(1e6 + net);
  expect(potOf(await pots("undo", { entry: 1 }))).toBe(50 + net);
  expect(textOf(await world.say(one, "dice stats"))).toContain(`Best pot: **$${Math.max(50, 50 + net)}**`);

  await world.say(two, "dice start");
  await pots("set", { player: two, amount: "0" });
  await world.say(two, "dice start");
  await pots("undo");
  expect(textOf(await world.say(two, "dice top"))).toContain("$500 · 0 refills");

  await pots("set", { player: two, amount: "1m" });
  await world.say(two, "dice start");
  while (potOf(await world.say(two, "dice bet", { amount: "all" })) > 0);
  expect(textOf(await pots("undo"))).toMatch(/now has \$0.*held at the limit/s);
});

test("the log is private and paged, and its buttons check the permission again", async () => {
  const world = await startWorld();
  for (let made = 1; made <= 7; made++)
    await world.say(moderator, "pots set", { player: one, amount: String(made), reason: `why ${made}` });
  const log = await world.say(moderator, "pots log");
  expect(log.onlyFor).toBe(moderator.id);
  expect(fields(log)["#7 · set"]).toMatch(
    /For <@\d+> \(Player 1\): \$6 → \$7\nBy <@\d+> \(Moderator\), <t:\d+:f>\nReason: why 7/,
  );
  expectRefusal(await world.press({ ...moderator, permissions: one.permissions }, log, "Next"), /for moderators/);
  expect(Object.keys(fields(await world.press(moderator, log, "Next")))).toEqual(["#2 · set", "#1 · set"]);
});

test("settings need Manage Server to change, and a daily refill says until when", async () => {
  const world = await startWorld(
    [one, { ...playing(9), potGivenAt: Date.now() }],
    [two, { ...resting(0), potGivenAt: 1 }],
  );
  expect(textOf(await world.say(moderator, "pots settings"))).toContain("Max bet: **none**");
  expectRefusal(await world.say(moderator, "pots settings", { refill: "daily" }), /Manage Server/);
  expectRefusal(
    await world.say(manager, "pots settings", { refill: "daily", "starting-pot": "0" }),
    /\$1 to.*`starting-pot`/s,
  );
  await world.say(manager, "pots settings", { refill: "daily" });
  expect(textOf(await world.say(manager, "pots settings", { "starting-pot": "1k" }))).toMatch(/\$1,000.*daily/s);

  const bust = await world.say(one, "dice bet", { amount: "all" });
  expect(textOf(bust)).toMatch(/Next pot: <t:\d+:R>/);
  expectRefusal(await world.press(one, bust, "Start"), /Start again <t:\d+:R>/);
  expectRefusal(await world.say(one, "dice start"), /Start again <t:\d+:R>/);
  expect(potOf(await world.say(two, "dice start"))).toBe(1000);
});

test("undoing a gift to someone who never played takes them off the leaderboard, and costs no refill", async () => {
  const world = await startWorld();
  await world.say(moderator, "pots set", { player: one, amount: "500" });
  expect(potOf(await world.say(moderator, "pots undo"))).toBe(50);
  expect(textOf(await world.say(two, "dice top"))).not.toContain(one.id);
  await world.say(one, "dice start");
  await world.say(one, "dice bet", { amount: "1" });
  expect(textOf(await world.say(two, "dice top"))).toContain(" · 0 refills");
});

test("a game that a moderator ended shows its secret at the next start, even one that must wait", async () => {
  const world = await startWorld([one, { ...playing(9), potGivenAt: Date.now() }]);
  await world.say(manager, "pots settings", { refill: "daily" });
  await world.say(moderator, "pots set", { player: one, amount: "0" });
  expectRefusal(await world.say(one, "dice start"), SECRET);
});

test("a bare undo that passes over a newer entry asks first", async () => {
  const world = await startWorld([one, resting(100)]);
  await world.say(moderator, "pots set", { player: one, amount: "+500" });
  await world.say(manager, "pots settings", { refill: "daily" });
  const question = await world.say(moderator, "pots undo");
  expect([question.onlyFor, textOf(question)]).toEqual([moderator.id, expect.stringMatching(/#1.*\$100 → \$600/s)]);
  expect(potOf(await world.say(one, "dice stats"))).toBe(600);
  await world.press(moderator, question, "Confirm");
  expect(potOf(await world.say(one, "dice stats"))).toBe(100);
});
