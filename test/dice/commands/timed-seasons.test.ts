import { expect, test } from "vitest";
import { onBothDatabases, realWorldOn, scratchSqlite, worldOn } from "../../support/databases.ts";
import { expectRefusal, fields, potOf, textOf } from "../../support/messages.ts";
import { loadPlaces } from "../../support/places.ts";
import { CHANNEL, manager, one, resting, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { IS_SLOW } from "../../support/slow.ts";
import { startWorld } from "../../support/world.ts";

const DAY = 86_400_000;
const announcements = (world) =>
  world.discord.messages.all().filter((message) => !message.invocation && /Season \d+ has ended/.test(textOf(message)));
const logOf = async (world) => Object.keys(fields(await world.say(manager, "pots log")));

/** A running bot whose manager has begun weekly seasons, in which the first player has bet. */
async function inSeason(scratch, make = worldOn) {
  const world = await make(scratch, [one, resting(900)]);
  await world.start();
  await loadPlaces(world);
  const question = await world.say(manager, "pots settings", {
    season: "weekly",
    "time-zone": "new york",
    "rolls-a-day": 2,
  });
  expect([question.onlyFor, potOf(await world.say(one, "dice stats"))]).toEqual([manager.id, 900]);
  const confirm = world.click(manager, question, /^Confirm/);
  expect(textOf(await until(() => confirm.shown[1]))).toMatch(
    /Season 1 has ended.*End of this season: <t:\d+:R>.*2 rolls a day.*\$900/s,
  );
  await world.say(one, "dice start");
  const pot = potOf(await world.say(one, "dice bet", { amount: "10" }));
  return { world, pot };
}

test("one command begins timed seasons, whose end is logged, announced, kept and exported", async () => {
  const { world, pot } = await inSeason(scratchSqlite);
  await world.say(one, "dice bet", { amount: "0" });
  expect(textOf(await world.say(one, "dice top"))).toMatch(/End of this season: <t:\d+:R>/);
  expect(fields(await world.say(manager, "pots log"))["#1 · settings"]).toMatch(
    /Season: \*\*weekly\*\* \(was manual\).*New\\_York\*\* \(was UTC\)/s,
  );

  await world.travel(11 * DAY);
  const news = await until(() => announcements(world)[1]);
  expect([news.channelId, news.pings, fields(news)["Final top three"]]).toEqual([
    CHANNEL,
    [],
    expect.stringContaining(`$${pot}`),
  ]);
  await until(() => world.bot.output.includes("A season has ended"));
  expect(textOf(await world.say(one, "dice top"))).not.toMatch(/has ended|#1/);
  expect(textOf(await world.say(two, "dice top", { season: 2 }))).toMatch(new RegExp(`Season 2.*#1.*\\$${pot}`, "s"));
  expectRefusal(await world.say(two, "dice top", { season: 3 }), /is 1 and the last is 2/);
  expect(String((await world.say(manager, "pots export", { season: 1 })).attachments[0].data)).toContain(
    `<@${one.id}>,900`,
  );
  expect(textOf(await world.say(manager, "pots log"))).toContain("At its deadline");
});

test("an end that cannot be posted is told by the next /dice top, once", async () => {
  const { world } = await inSeason(scratchSqlite);
  world.discord.botPermissions.set(CHANNEL, 0n);
  await world.travel(11 * DAY);
  await until(() => world.bot.output.includes("may not post"));
  expect(textOf(await world.say(two, "dice top"))).toMatch(/Season 2 has ended.*Player 1/s);
  await until(async () => !textOf(await world.say(two, "dice top")).includes("has ended"));
});

test("an end that Discord refuses is posted once it can be, and only once", async () => {
  const { world } = await inSeason(scratchSqlite);
  await world.settle();
  const refusal = { match: /^POST \/channels/, times: 1000, status: 403, code: 50013 };
  world.discord.rest.faults.push(refusal);
  await world.travel(11 * DAY);
  expect(announcements(world)).toHaveLength(1);
  refusal.times = 0;
  await world.restart();
  await world.pass(DAY);
  expect(announcements(world)).toHaveLength(2);
});

if (IS_SLOW)
  onBothDatabases("the timed seasons", (scratch) => {
    test("a season ends once across a kill in mid-write and a spell of being down, and restarts give no rolls", async () => {
      const { world } = await inSeason(scratch, realWorldOn);
      await world.say(one, "dice bet", { amount: "1" });
      await world.bot.stop("SIGKILL");
      await world.start();
      expectRefusal(await world.say(one, "dice bet", { amount: "1" }), /no rolls left today.*<t:\d+:R>/);

      await world.db.holdWrites();
      await world.travel(11 * DAY);
      // A bet waits for the end, whose write is held up.
      expectRefusal(await world.say(one, "dice start"), /slowly/);
      await world.bot.stop("SIGKILL");
      await world.db.releaseWrites();
      await world.start();
      await until(() => world.bot.output.includes("A season has ended"));
      await world.bot.stop("SIGKILL");
      await world.start();
      expect([await logOf(world), announcements(world).length]).toEqual([
        ["#3 · reset-all", "#2 · reset-all", "#1 · settings"],
        2,
      ]);
    });
  });

test("time-zone suggests as it is typed, and refuses what is no zone", async () => {
  const world = await startWorld();
  await loadPlaces(world);
  const typing = world.discord.autocomplete(manager, "pots settings", { "time-zone": "santo d" }, "time-zone");
  await typing.answered;
  expect(typing.choices[0].name).toMatch(/^Santo Domingo, Dominican Republic · America\/Santo_Domingo · .*\d:\d\d/);
  const set = async (options) => textOf(await world.say(manager, "pots settings", options));
  expect(await set({ "time-zone": typing.choices[0].value })).toMatch(/Time now in Santo Domingo: .*\d:\d\d/);
  expect(await set({ "time-zone": "miami", season: "weekly" })).toMatch(/Time now in Miami, United States/);
  expectRefusal(
    await world.say(manager, "pots settings", { "time-zone": "UTC+2", season: "monthly" }),
    /which clocks.*`time-zone`.*`Africa\/Johannesburg`/s,
  );
});

test("choosing a length makes refills daily and says so, unless the command gives them or the length is the same", async () => {
  const world = await startWorld();
  let at = world.discord.now();
  const refill = async () => /Refill at \$0: \*\*(\w+)/.exec(textOf(await world.say(manager, "pots settings")))[1];
  const choose = async (values) => {
    const question = await world.say(manager, "pots settings", values);
    const isSaid = textOf(question).includes("also sets `refill: daily`");
    at += 700;
    await world.press(manager, question, /^Confirm/, at);
    return [isSaid, await refill()];
  };
  expect(await choose({ season: "weekly", refill: "now" })).toEqual([false, "now"]);
  await world.say(manager, "pots settings", { season: "weekly" });
  expect(await refill()).toBe("now");
  expect(await choose({ season: "monthly" })).toEqual([true, "daily"]);
});
