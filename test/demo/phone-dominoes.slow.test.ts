import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CAST } from "../../demo/cast.ts";
import { servePage } from "../../demo/server.ts";
import { fieldOf, lacksChromium, launchBrowser, PHONE, Tab } from "../support/browser.ts";
import { scratchSqlite, startWorldOn } from "../support/databases.ts";
import { position } from "../support/matches.ts";
import { seatedAt } from "../support/tables.ts";
import { HANDS, NAMES, SEATINGS } from "./fixtures.ts";

/** The rest is left for languages that are longer than English. */
const MOST_OF_THE_WINDOW = 0.85;
const PEOPLE = NAMES.map((name, at) => ({ ...CAST[at], name }));

/** The share of the channel's window from this field to the message's end, and whether all of that is on screen. */
function measure(message, field) {
  return message.locator(`[data-field="${field}"]`).evaluate((node) => {
    const view = node.closest("#scroller").getBoundingClientRect();
    const { top } = node.getBoundingClientRect();
    const { bottom } = node.closest(".message").getBoundingClientRect();
    return { share: (bottom - top) / view.height, isInView: top >= view.top && bottom <= view.bottom + 1 };
  });
}

/** The field is on screen, as is all below it. */
async function expectInView(message, field, mostOfWindow = MOST_OF_THE_WINDOW) {
  await message.locator(`[data-field="${field}"]`).waitFor();
  await expect.poll(() => measure(message, field), { timeout: 5000 }).toMatchObject({ isInView: true });
  expect((await measure(message, field)).share).toBeLessThan(mostOfWindow);
}

describe.skipIf(lacksChromium("the test of dominoes on a phone"))("dominoes at 360×640", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  /** The first player goes out, with their side on this score. Gives their hand, and a way back to the public table. */
  async function goOut(rules, score) {
    const match = position(rules, HANDS.slice(0, rules.seats));
    const records = seatedAt({ ...match, scores: match.scores.with(0, score) }, PEOPLE.slice(0, rules.seats));
    const { discord } = await startWorldOn(scratchSqlite, ...records);
    // The demo's own names are short, and a table takes each name anew from its owner's clicks.
    const click = discord.click.bind(discord);
    discord.click = (_, ...rest) => click(PEOPLE[0], ...rest);
    const server = await servePage(discord, 0);
    const tab = await Tab.open(browser, server.url, PHONE);
    onTestFinished(() => tab.page.close().then(() => server.stop()));

    const ping = tab.messages.filter({ hasText: "it is your turn" });
    await ping.waitFor();
    // The table waits for its picture, so it can come after the ping and be taken for the hand.
    await tab.messages.filter({ hasText: "Close table" }).waitFor();
    const hand = await tab.replyTo(() => ping.getByRole("button", { name: "My hand" }).tap());
    await hand.getByRole("button", { name: "1 - 2" }).tap();
    async function backToTable() {
      await hand.getByRole("button", { name: "Dismiss message" }).tap();
      await hand.waitFor({ state: "detached" });
      return tab.messages.filter({ hasText: "Close table" }).last();
    }
    return { hand, backToTable };
  }

  test.each(SEATINGS)(
    "a hand's result is in view with the tiles and buttons: $seats seats, partners: $partners",
    async (rules) => {
      const { hand, backToTable } = await goOut(rules, 0);
      // The picture takes whatever room the language leaves.
      await expectInView(hand, "Last hand", 1);
      expect(await hand.locator(".field dt").last().innerText()).toBe("Hand");
      await expectInView(await backToTable(), "Last hand");
    },
  );

  test.each(SEATINGS)(
    "a match's scores and winner are in view with the buttons: $seats seats, partners: $partners",
    async (rules) => {
      const { hand, backToTable } = await goOut(rules, 149);
      // The ratings are highest, so they alone may be pushed out by a longer language.
      await expectInView(hand, "New ratings", 1);
      const table = await backToTable();
      expect(await fieldOf(table, "Winner")).toContain(NAMES[0]);
      await expectInView(table, "New ratings", 1);
      await expectInView(table, "Scores");
      await expectInView(table, "Winner", 1);
    },
  );
});
