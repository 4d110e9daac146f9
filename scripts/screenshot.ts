// Plays in the demo and writes the manual's pictures. Run it with `npm run screenshot`.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { launchBrowser, PACKAGE_ROOT, spawnDemo, Tab } from "../test/support/browser.ts";

const FOLDER = join(PACKAGE_ROOT, "docs/pictures");
const DESKTOP_WIDTH = 1000;
const PHONE_WIDTH = 360;
/** Taller than any message, so that none is cut off. */
const TALL = 3000;
const MOVES = 3;

async function save(subject: Locator, name: string): Promise<void> {
  const path = join(FOLDER, `${name}.png`);
  await subject.page().mouse.move(0, 0);
  await subject.screenshot({ path });
  console.log(`Wrote ${path}`);
}

async function diceRoll(tab: Tab): Promise<void> {
  const game = await tab.send("/dice start");
  await game.getByRole("button", { name: /^\$/ }).first().click();
  await game.getByRole("button", { name: /^Again/ }).waitFor();
  await save(game, "dice");
}

async function settings(tab: Tab): Promise<void> {
  await tab.become("Queen");
  await save(await tab.send("/pots settings"), "settings");
}

async function tournamentCard(tab: Tab): Promise<void> {
  const card = await tab.send("/domino-tournament create name:Friday dominoes");
  for (const name of ["Hatter", "Dodo", "Alice"]) {
    await tab.become(name);
    await card.getByRole("button", { name: "Sign up" }).click();
    await card.getByText(name).first().waitFor();
  }
  await save(card, "tournament");
}

/** One position is taken twice: the hand alone on a phone, and then the whole window for the README. */
async function dominoHand(tab: Tab): Promise<void> {
  await tab.send("/domino-table open game:dominican computers:3");
  const hand = tab.page.locator(".message.private").last();
  const move = hand.getByRole("button", { name: /^\d - \d/ }).first();
  for (let moves = 0; moves < MOVES; moves++) {
    await move.click();
    // A quicker press would be taken for half of a double tap.
    await tab.page.waitForTimeout(1500);
  }
  await move.waitFor();
  await save(hand, "hand");

  // The window is cut to fit, so that the picture starts at the top of a message however long they are.
  await tab.page.setViewportSize({ width: DESKTOP_WIDTH, height: TALL });
  const scrollDown = (): Promise<void> =>
    tab.page.locator("#scroller").evaluate((node) => node.scrollTo(0, node.scrollHeight));
  await scrollDown();
  const top = (await hand.boundingBox())?.y ?? 0;
  const bar = (await tab.page.locator(".channel-bar").boundingBox())?.height ?? 0;
  await tab.page.setViewportSize({ width: DESKTOP_WIDTH, height: Math.round(TALL - top + bar + 10) });
  await scrollDown();
  await save(tab.page.locator("body"), "demo");
}

const browser = await launchBrowser();
const folder = await mkdtemp(join(tmpdir(), "pips-screenshot-"));
const demo = await spawnDemo(folder);
try {
  const tab = await Tab.open(browser, demo.url, {
    viewport: { width: PHONE_WIDTH, height: TALL },
    colorScheme: "dark",
    deviceScaleFactor: 1.5,
    locale: "en-US",
  });
  for (const scene of [diceRoll, settings, tournamentCard, dominoHand]) await scene(tab);
} finally {
  await browser.close();
  await demo.stop();
  await rm(folder, { recursive: true, force: true });
}
