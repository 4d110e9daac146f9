// The messages of the other phone tests, in every translation. Which is tallest depends on where its lines wrap, so
// all are measured. They are played without the page and then copied to its channel, which is far quicker than tapping.
import { describe, expect, onTestFinished, test } from "vitest";
import { CAST } from "../../demo/cast.ts";
import { servePage } from "../../demo/server.ts";
import { TOPICS } from "../../src/features/learning/rules/lesson.ts";
import { LANGUAGES, speaking } from "../../src/platform/languages/index.ts";
import { lacksChromium, launchBrowser, PHONE, Tab } from "../support/browser.ts";
import { scratchSqlite, startWorldOn } from "../support/databases.ts";
import { position } from "../support/matches.ts";
import { fields, textOf } from "../support/messages.ts";
import { member, SECRET } from "../support/players.ts";
import { until } from "../support/process.ts";
import { pingFor, pressMove, seatedAt, unhurried } from "../support/tables.ts";
import { startWorld } from "../support/world.ts";
import { ALICE, HANDS, NAMES, post, SEATINGS } from "./fixtures.ts";

/** One locale of each, as they share a catalogue. */
const TRANSLATIONS = Object.values(LANGUAGES)
  .slice(1)
  .map(({ locales }) => speaking(locales.at(-1)));

/** Gives a check that a message's tiles are whole, and that it fits the window from what `from` selects, if anything. */
async function phoneOn({ discord }) {
  const [server, browser] = await Promise.all([servePage(discord, 0), launchBrowser()]);
  onTestFinished(() => browser.close().then(() => server.stop()));
  const tab = await Tab.open(browser, server.url, PHONE);
  let spoken = "en-US";
  return async ({ locale }, what, message, from = "", to = ".message > :last-child") => {
    if (locale !== spoken) await tab.speak(locale);
    spoken = locale;
    const uploads = message.attachments.map(({ filename, data }) => ({ name: filename, data }));
    const attachments = uploads.map((_, id) => ({ id }));
    const { id } = post(discord, ALICE, { ...message, attachments, flags: message.onlyFor ? 64 : 0 }, uploads);
    const hiddenPixels = await tab.page.locator(`[data-id="${id}"]`).evaluate(
      (node, [first, last]) => {
        const view = node.closest("#scroller");
        view.scrollTop = view.scrollHeight;
        const { top, bottom } = view.getBoundingClientRect();
        const start = node.querySelector(first || last).getBoundingClientRect();
        const end = [...node.querySelectorAll(last)].at(-1).getBoundingClientRect();
        return Math.max(top - start.top, end.bottom - bottom - 1);
      },
      [from, to],
    );
    if (from) expect.soft(hiddenPixels, `${locale}: ${what}`).toBeLessThanOrEqual(0);
    expect.soft(await tab.overflowsSideways(), `${locale}: ${what}`).toBe(false);
    expect.soft(await tab.brokenTiles(), `${locale}: ${what}`).toEqual([]);
    discord.messages.delete(id);
  };
}

describe.skipIf(lacksChromium("the test of each language on a phone"))("every language at 360×640", () => {
  test("/dominoes has its total, its fields and its picture in view together", async () => {
    const world = await startWorld();
    const expectFits = await phoneOn(world);
    for (const [at, say] of [speaking("en-US"), ...TRANSLATIONS].entries()) {
      const who = member(10 + at, { channelId: `31${at}`, locale: say.locale });
      for (const count of [20, 25, 36, 100])
        await expectFits(say, `${count} tiles`, await world.say(who, "dominoes", { count }), ".embed strong");
    }
  });

  test("the menu and the help fit whole, and the rules and the lesson have their picture and buttons in view", async () => {
    const world = await startWorld();
    const expectFits = await phoneOn(world);
    for (const [at, say] of [speaking("en-US"), ...TRANSLATIONS].entries()) {
      const who = member(10 + at, { name: "Alice", channelId: `31${at}`, locale: say.locale });
      for (const path of ["play", "help"]) await expectFits(say, path, await world.say(who, path), ".embed");
      await expectFits(say, "rules", await world.say(who, "domino-table rules"), ".embed img");

      let screen = await world.say(who, "play");
      let label = say("button.learn");
      for (const topic of TOPICS) {
        screen = await world.press(who, screen, label, unhurried(world));
        await expectFits(say, `lesson, ${topic}`, screen, ".fields");
        label = screen.components[0].components[0].label;
      }
    }
  }, 60_000);

  test("a dice game's outcome and buttons are in view together", async () => {
    const world = await startWorld();
    const expectFits = await phoneOn(world);
    for (const [at, say] of TRANSLATIONS.entries()) {
      const who = member(10 + at, { name: "Alice", channelId: `31${at}`, locale: say.locale });
      const press = (message, label) => world.press(who, message, label, unhurried(world));
      async function shown(what, answer) {
        const message = await answer;
        await expectFits(say, what, message, ".embed-title", ".button");
        return message;
      }

      const game = await shown("welcome", world.say(who, "dice start"));
      await shown("first roll", press(game, say.money(5)));
      for (let roll = 2; roll < 21; roll++) await world.say(who, "dice bet", { amount: "1" });
      const last = await shown("lucky roll", world.say(who, "dice bet", { amount: "1", lucky: "w".repeat(100) }));
      const over = await shown("quit", press(last, say("button.quit")));
      await shown("verify", press(over, say("button.verify")));

      let latest = await shown("second game", world.say(who, "dice start"));
      while (!textOf(latest).includes(say("roll.bust"))) latest = await world.say(who, "dice bet", { amount: "all" });
      await shown("bust", latest);
      await shown("refill", press(latest, say("button.start")));
    }
  }, 60_000);

  test("ten players' lines of a round are in view with its buttons", async () => {
    const world = await startWorld();
    const expectFits = await phoneOn(world);
    for (const [at, say] of [speaking("en-US"), ...TRANSLATIONS].entries()) {
      const place = { guildId: `21${at}`, channelId: `31${at}`, locale: say.locale };
      for (const who of CAST.slice(0, 10)) await world.say({ ...who, ...place }, "dice round", { amount: "all" });
      const isResult = (message) => message.channelId === place.channelId && say("field.secret") in fields(message);
      const result = await until(() => world.discord.messages.all().find(isResult));
      await expectFits(say, "round", result, `[data-field="${say("round.results.best")}"] dd`, ".button");
    }
  }, 60_000);

  test("no tile breaks across two lines in a summary, a deal or a refusal", async () => {
    const world = await startWorld();
    const expectFits = await phoneOn(world);
    for (const say of [speaking("en-US"), ...TRANSLATIONS]) {
      const who = member(10, { locale: say.locale });
      for (const [path, values] of [
        ["dominoes", {}],
        ["dominoes", { tiles: "x" }],
        ["dominoes", { tiles: "7-7" }],
        ["domino-table verify", { secret: SECRET }],
      ]) {
        await expectFits(say, path, await world.say(who, path, values));
      }
    }
  }, 60_000);

  test("a hand's result, and a match's scores and winner, are in view with the buttons", async () => {
    const tables = TRANSLATIONS.flatMap((say) =>
      SEATINGS.flatMap((rules) => [
        { say, rules, score: 0, field: say("match.last-hand") },
        { say, rules, score: 149, field: say("match.scores") },
      ]),
    ).map((table, at) => {
      const place = { channelId: `31${at}`, locale: table.say.locale };
      const people = NAMES.slice(0, table.rules.seats).map((name, seat) =>
        member(100 + 4 * at + seat, { name, ...place }),
      );
      const match = position(table.rules, HANDS.slice(0, people.length));
      const records = seatedAt({ ...match, scores: match.scores.with(0, table.score) }, people, {}, `t${at}`);
      Object.assign(records[0][1].display, place);
      return { ...table, who: people[0], records };
    });
    const world = await startWorldOn(scratchSqlite, ...tables.flatMap(({ records }) => records));
    const expectFits = await phoneOn(world);

    async function goOut(table) {
      const { say, who } = table;
      const hand = await pressMove(
        world,
        who,
        await world.press(who, await pingFor(world, who), say("button.my-hand")),
      );
      const isResult = (message) =>
        message.channelId === who.channelId && !message.onlyFor && say("match.last-hand") in fields(message);
      return { ...table, hand, result: await until(() => world.discord.messages.all().find(isResult)) };
    }
    for (const { say, rules, field, hand, result } of await Promise.all(tables.map(goOut))) {
      const what = `${field}, ${rules.seats} seats, partners: ${rules.partners}`;
      await expectFits(say, `${what}, in private`, hand, `[data-field="${say("hand.tiles")}"]`);
      await expectFits(say, `${what}, in public`, result, `[data-field="${field}"]`);
    }
  }, 60_000);
});
