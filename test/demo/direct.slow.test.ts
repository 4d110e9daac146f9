import { expect, onTestFinished, test } from "vitest";
import { lacksChromium, launchBrowser, PHONE, spawnDemo, Tab } from "../support/browser.ts";
import { scratchFolder } from "../support/process.ts";

const TILE = /^\d - \d/;

test.skipIf(lacksChromium("the test of the direct message"))(
  "two people play in their direct message on a phone, though only one has added Pips",
  async () => {
    const [demo, browser] = await Promise.all([spawnDemo(scratchFolder()), launchBrowser()]);
    onTestFinished(() => Promise.all([browser.close(), demo.stop()]));
    const tab = await Tab.open(browser, demo.url, PHONE);
    const { page } = tab;
    const tap = (name, within = tab.messages) => within.getByRole("button", { name }).last().tap();
    const height = async () => (await page.locator("#scroller").boundingBox()).height;
    const mark = page.locator("#open-places .ping-mark");
    const inChannel = await height();

    await tab.goTo("Hatter");
    await tab.line.fill("/");
    const offered = (await tab.suggestions.allInnerTexts()).join();
    expect(offered).toContain("/play");
    expect(offered).not.toMatch(/\/pots|\/domino-tournament/);
    await tab.send("/play");
    await tab.replyTo(() => tap("Play friends"));

    await tab.become("Hatter");
    expect(await height()).toBe(inChannel);
    await tab.line.fill("/play");
    await tab.line.press("Enter");
    expect(await page.locator("#suggestion-hint").innerText()).toContain("Only Alice has added Pips");
    await tab.line.fill("");
    const dealt = await tab.replyTo(() => tap("Join"));
    await dealt.getByRole("button", { name: "Rules" }).waitFor();

    // Either may hold the top tile. Alice has no hand open, so she is pinged as soon as it is her turn.
    if (await dealt.getByRole("button", { name: TILE }).count()) await tap(TILE, dealt);
    await tab.goTo("lounge");
    expect(await tab.messages.count()).toBe(0);
    await tab.become("Alice");
    await mark.waitFor();
    await tab.goTo("Hatter");
    expect(await mark.count()).toBe(0);
    const hand = await tab.replyTo(() => tap("My hand", page.locator(".message.pinged")));
    const before = await hand.innerText();
    await tap(/^(\d - \d|Draw)/, hand);
    await expect.poll(() => hand.innerText(), { timeout: 10_000 }).not.toBe(before);
    expect(await page.locator(".failure").count()).toBe(0);

    await tab.become("Dodo");
    expect(await page.locator("h1").innerText()).toBe("# games");
    expect([await tab.messages.count(), await page.locator(".place").count()]).toEqual([0, 2]);
    expect([tab.problems, await tab.overflowsSideways()]).toEqual([[], false]);
  },
  60_000,
);
