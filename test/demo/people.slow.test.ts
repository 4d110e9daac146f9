import { expect, onTestFinished, test } from "vitest";
import { CAST } from "../../demo/cast.ts";
import { readLine } from "../../demo/page/command-line.ts";
import { presentCommands } from "../../demo/present.ts";
import { servePage } from "../../demo/server.ts";
import { StandIn } from "../../demo/stand-in/stand-in.ts";
import { lacksChromium, launchBrowser, PHONE, Tab } from "../support/browser.ts";
import { PEOPLE, QUEEN, REGISTERED } from "./fixtures.ts";

test("everyone can be named in a user option", () => {
  const commands = presentCommands(REGISTERED, QUEEN);
  const named = CAST.map(({ name }) => readLine(`/pots set ${name} 5`, commands, PEOPLE).values.player);
  expect(named).toEqual(CAST.map(({ id }) => id));
});

test.skipIf(lacksChromium("the test of the picker"))("on a phone, everyone is in one row that scrolls", async () => {
  const discord = await StandIn.start();
  const [server, browser] = await Promise.all([servePage(discord, 0), launchBrowser()]);
  onTestFinished(() => browser.close().then(() => Promise.all([server.stop(), discord.stop()])));
  const tab = await Tab.open(browser, server.url, PHONE);
  await tab.become(CAST.at(-1).name);
  expect((await tab.page.locator("#people").boundingBox()).height).toBe(44);
  expect(await tab.overflowsSideways()).toBe(false);
});
