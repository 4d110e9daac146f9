import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  DESKTOP,
  type Demo,
  fieldOf,
  lacksChromium,
  launchBrowser,
  PHONE,
  spawnDemo,
  Tab,
} from "../support/browser.ts";

describe.skipIf(lacksChromium("the demo's browser tests"))("the real bot, played in the demo", () => {
  let folder: string;
  let demo: Demo;
  let browser: Browser;

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "pips-demo-"));
    demo = await spawnDemo(folder);
    browser = await launchBrowser();
  });

  afterAll(async () => {
    await browser?.close();
    await demo?.stop();
    await rm(folder, { recursive: true, force: true });
  });

  test("a game is played by keyboard alone, and its pot outlives a restart", async () => {
    const tab = await Tab.open(browser, demo.url, DESKTOP);
    const { keyboard } = tab.page;
    const enter = () => keyboard.press("Enter");

    await keyboard.type("/star");
    await enter();
    expect(await fieldOf(await tab.replyTo(enter), "Pot")).toMatch(/\$50\b/);

    await keyboard.type("/bet");
    await keyboard.press("Tab");
    await keyboard.type("10");
    await keyboard.press("Tab");
    await keyboard.type("clover");
    expect(await tab.line.inputValue()).toBe("/dice bet amount:10 lucky:clover");
    const roll = await tab.replyTo(enter);
    expect(await roll.locator(".invocation").innerText()).toBe("Alice used /dice bet");
    expect(await roll.innerText()).toMatch(/[1-6] and [1-6] and [1-6]/);
    const pot = /\$[\d,]+/.exec(await fieldOf(roll, "Pot"))?.[0];

    await keyboard.type("/dice quit");
    expect(await fieldOf(await tab.replyTo(enter), "Secret")).toMatch(/[0-9a-f]{64}/);

    await demo.stop();
    await tab.page.locator("#stopped").waitFor();
    demo = await spawnDemo(folder, new URL(demo.url).port);
    await tab.page.locator("#stopped").waitFor({ state: "hidden" });
    await keyboard.type("/dice start");
    await tab.suggestions.first().waitFor();
    expect(await fieldOf(await tab.replyTo(enter), "Pot")).toContain(pot);
    expect(tab.problems).toEqual([]);
  });

  test("a refusal is seen only by its owner, who can press its button and dismiss it", async () => {
    const [owner, other] = [await Tab.open(browser, demo.url), await Tab.open(browser, demo.url)];
    await owner.become("Hatter");
    const refusal = await owner.send("/dice bet 5");
    expect(await refusal.innerText()).toContain("Only you can see this");

    // Once the later, public message has reached the other tab, the refusal would have too.
    const game = await other.replyTo(() => refusal.getByRole("button", { name: /start/i }).press("Enter"));
    expect(await fieldOf(game, "Pot")).toMatch(/\$50\b/);
    expect(await other.page.locator(".private").count()).toBe(0);

    await owner.page.reload();
    const dismissed = owner.page.waitForResponse(/dismiss/);
    await refusal.getByRole("button", { name: "Dismiss message" }).click();
    await dismissed;
    await owner.page.reload();
    await owner.messages.first().waitFor();
    expect(await owner.page.getByRole("radio", { name: "Hatter" }).isChecked()).toBe(true);
    expect(await refusal.count()).toBe(0);
  });

  test("only the moderator is offered /pots, and resets a pot with it", async () => {
    const tab = await Tab.open(browser, demo.url);
    await tab.line.fill("/");
    expect((await tab.suggestions.allInnerTexts()).join()).not.toContain("/pots");
    await tab.line.fill("/pots set @Dodo 900");
    await tab.line.press("Enter");
    expect(await tab.lineError.innerText()).toMatch(/for moderators.*Queen/);

    await tab.become("Queen");
    expect(await fieldOf(await tab.replyTo(() => tab.line.press("Enter")), "Pot")).toMatch(/\$900\b/);
    await tab.line.fill("/pots reset player:do");
    await tab.line.press("Enter");
    expect(await tab.line.inputValue()).toBe("/pots reset player:@Dodo ");
    expect(await fieldOf(await tab.replyTo(() => tab.line.press("Enter")), "Pot")).toMatch(/\$50\b/);
  });

  test("a command tapped in /help fills the command line", async () => {
    const tab = await Tab.open(browser, demo.url, PHONE);
    await (await tab.send("/help")).getByRole("button", { name: "/dice start" }).tap();
    expect(await tab.line.inputValue()).toBe("/dice start ");
  });

  test("on a phone nothing overflows sideways, and nothing is loaded from elsewhere", async () => {
    const tab = await Tab.open(browser, demo.url, PHONE);
    await tab.become("Dodo");
    await tab.send("/dice start");
    await tab.send(`/dice bet amount: all in lucky:${"w".repeat(100)}`);
    expect(await fieldOf(await tab.send("/dominoes 100"), "Heaviest")).toMatch(/\d - \d/);
    await tab.page.getByRole("button", { name: "Show commands" }).tap();
    await tab.suggestions.first().waitFor();

    expect(await tab.overflowsSideways()).toBe(false);
    expect(tab.requested.filter((url) => !url.startsWith(`${demo.url}/`))).toEqual([]);
    expect(tab.problems).toEqual([]);
  });
});
