import { expect, onTestFinished, test } from "vitest";
import { lacksChromium, launchBrowser, PHONE, spawnDemo, Tab } from "../support/browser.ts";
import { scratchFolder } from "../support/process.ts";

/** How many pixels of the message, from its title to its last button, are outside the channel's window. */
function hiddenPixels(message) {
  return message.evaluate((node) => {
    const view = node.closest("#scroller").getBoundingClientRect();
    const { top } = node.querySelector(".embed-title").getBoundingClientRect();
    const { bottom } = [...node.querySelectorAll(".button")].at(-1).getBoundingClientRect();
    return Math.max(0, view.top - top) + Math.max(0, bottom - view.bottom);
  });
}

test.skipIf(lacksChromium("the test of a phone's screen"))(
  "the outcome and the buttons are in view together at 360×640",
  async () => {
    const [demo, browser] = await Promise.all([spawnDemo(scratchFolder()), launchBrowser()]);
    onTestFinished(() => Promise.all([browser.close(), demo.stop()]));
    const tab = await Tab.open(browser, demo.url, PHONE);
    async function tap(message, name) {
      await message.getByRole("button", { name }).first().tap();
    }
    async function expectInView(message, words) {
      await message.getByText(words).first().waitFor();
      await expect.poll(() => hiddenPixels(message), { message: String(words), timeout: 5000 }).toBe(0);
    }

    const game = await tab.send("/dice start");
    await expectInView(game, "Welcome");
    await tap(game, "$5");
    await expectInView(game, "roll 1");
    for (let roll = 2; roll < 21; roll++) await tab.send("/dice bet 1");
    const last = await tab.send(`/dice bet amount:1 lucky:${"w".repeat(100)}`);
    await expectInView(last, "roll 21");
    await tap(last, "Quit");
    await expectInView(last, "Game over");
    await expectInView(await tab.replyTo(() => tap(last, "Verify")), "20 of 20");

    let latest = await tab.send("/dice start");
    await expectInView(latest, "Last game");
    while (!(await latest.innerText()).includes("Game over")) latest = await tab.send("/dice bet all");
    await expectInView(latest, "Game over");
    await tap(latest, "Start");
    await expectInView(latest, "Here is a new");
  },
  60_000,
);
