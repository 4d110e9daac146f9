// Plays a few moves in the demo and writes the README's picture. Run it with `npm run screenshot`.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser, PACKAGE_ROOT, spawnDemo, Tab } from "../test/support/browser.ts";

const PICTURE = join(PACKAGE_ROOT, "docs/screenshot.png");
const WIDTH = 1000;

const MOVES = 3;

async function play(tab: Tab): Promise<void> {
  await tab.send("/domino-table open game:dominican computers:3");
  const hand = tab.page.locator(".message.private").last();
  const move = hand.getByRole("button", { name: /^\d - \d/ }).first();
  for (let moves = 0; moves < MOVES; moves++) {
    await move.click();
    // A quicker press would be taken for half of a double tap.
    await tab.page.waitForTimeout(1500);
  }
  await move.waitFor();
  await tab.page.mouse.move(0, 0);

  // The window is cut to fit, so that the picture starts at the top of a message however long they are.
  await tab.page.setViewportSize({ width: WIDTH, height: 3000 });
  const top = (await hand.boundingBox())?.y ?? 0;
  const bar = (await tab.page.locator(".channel-bar").boundingBox())?.height ?? 0;
  await tab.page.setViewportSize({ width: WIDTH, height: Math.round(3000 - top + bar + 10) });
  await tab.page.locator("#scroller").evaluate((node) => node.scrollTo(0, node.scrollHeight));
}

const browser = await launchBrowser();
const folder = await mkdtemp(join(tmpdir(), "pips-screenshot-"));
const demo = await spawnDemo(folder);
try {
  const tab = await Tab.open(browser, demo.url, { colorScheme: "dark", deviceScaleFactor: 1.5, locale: "en-US" });
  await play(tab);
  await tab.page.screenshot({ path: PICTURE });
  console.log(`Wrote ${PICTURE}`);
} finally {
  await browser.close();
  await demo.stop();
  await rm(folder, { recursive: true, force: true });
}
