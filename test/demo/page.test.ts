// The page against the stand-in alone. The tests answer in the bot's place, so they can send what it seldom would.
import { readFile } from "node:fs/promises";
import { InteractionResponseType as Callback } from "discord.js";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { type PageServer, servePage } from "../../demo/server.ts";
import type { Exchange } from "../../demo/stand-in/exchange.ts";
import type { Row } from "../../demo/stand-in/model.ts";
import { StandIn } from "../../demo/stand-in/stand-in.ts";
import { lacksChromium, launchBrowser, Tab } from "../support/browser.ts";
import { ALICE, HATTER, PNG, post, REGISTERED } from "./fixtures.ts";

const PATIENCE = { timeout: 10_000, interval: 10 };

const buttons = (roll: number): Row[] => [
  {
    type: 1,
    components: ["$5", "Again"].map((label) => ({ type: 2, style: 1, label, custom_id: `${label}:${roll}` })),
  },
];

describe.skipIf(lacksChromium("the demo page's tests"))("the demo's page", () => {
  let browser: Browser;
  let discord: StandIn;
  let server: PageServer;
  let tab: Tab;

  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  beforeEach(async () => {
    discord = await StandIn.start();
    discord.commands = REGISTERED;
    server = await servePage(discord, 0);
    tab = await Tab.open(browser, server.url);
  });

  afterEach(async () => {
    await tab.page.close();
    await server.stop();
    await discord.stop();
    expect(tab.problems).toEqual([]);
  });

  async function firstExchange(): Promise<Exchange> {
    return vi.waitUntil(() => [...discord.exchanges.values()][0], PATIENCE);
  }

  test("draws pictures, emojis and pings, and leaves HTML as text", async () => {
    discord.emojis.push({ id: "7", name: "die", data: PNG });
    const embeds = [
      { description: "<img src=x> <:die:7>", image: { url: "attachment://a.png", description: "Seven tiles" } },
    ];
    const attachments = [{ id: 0, description: "The file" }];
    post(discord, ALICE, { content: `<@${HATTER.id}>`, embeds, attachments }, [{ name: "a.png", data: PNG }]);

    await tab.page.getByRole("img", { name: "Seven tiles" }).evaluate((image) => image.decode());
    await tab.page.getByRole("img", { name: ":die:" }).evaluate((image) => image.decode());
    expect(await tab.messages.innerText()).toMatch(/@Hatter\s+<img src=x>/);
    expect(await tab.page.locator(".pinged").count()).toBe(0);
    await tab.become("Hatter");
    expect(await tab.page.locator(".pinged").count()).toBe(1);
  });

  test("an edit keeps the focus and the scroll, and only a reader at the bottom follows new messages", async () => {
    const game = post(discord, ALICE, { content: "Roll 1", components: buttons(1) });
    for (let count = 0; count < 30; count++) post(discord, ALICE, { content: `Filler ${count}` });
    await tab.page.getByText("Filler 29").waitFor();
    const scroller = tab.page.locator("#scroller");
    const below = () => scroller.evaluate((node) => node.scrollHeight - node.scrollTop - node.clientHeight);
    await expect.poll(below, PATIENCE).toBeLessThan(2);
    await tab.page.setViewportSize({ width: 360, height: 500 });
    await expect.poll(below, PATIENCE).toBeLessThan(2);

    await tab.page.getByRole("button", { name: "Again" }).press("Enter");
    const data = { content: "Roll 2", components: buttons(2) };
    (await firstExchange()).acknowledge({ type: Callback.UpdateMessage, data }, []);
    await tab.page.getByText("(edited)").waitFor();
    const top = await scroller.evaluate((node) => node.scrollTop);
    post(discord, ALICE, { content: "Latest" });
    await tab.page.getByText("Latest").waitFor();
    expect(await tab.page.locator(":focus").getAttribute("data-custom-id")).toBe("Again:2");
    expect(await scroller.evaluate((node) => node.scrollTop)).toBe(top);
    expect(await below()).toBeGreaterThan(500);

    discord.messages.delete(game.id);
    await tab.page.getByText("Roll 2").waitFor({ state: "detached" });
  });

  test("a new message that answers the reader's own press comes into view", async () => {
    post(discord, ALICE, { content: "Roll 1", components: buttons(1) });
    for (let count = 0; count < 30; count++) post(discord, ALICE, { content: `Filler ${count}` });
    await tab.page.getByText("Filler 29").waitFor();
    await tab.page.getByRole("button", { name: "Again" }).click();
    (await firstExchange()).acknowledge({ type: Callback.ChannelMessageWithSource, data: { content: "Answer" } }, []);
    await tab.page.getByText("Answer", { exact: true }).waitFor();
    const scroller = tab.page.locator("#scroller");
    const below = () => scroller.evaluate((node) => node.scrollHeight - node.scrollTop - node.clientHeight);
    await expect.poll(below, PATIENCE).toBeLessThan(2);
  });

  test("a menu sends nothing until a choice is picked", async () => {
    const options = ["left", "right"].map((value) => ({ label: value, value }));
    post(discord, ALICE, { components: [{ type: 1, components: [{ type: 3, custom_id: "end", options }] }] });
    const menu = tab.messages.getByRole("combobox");
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await menu.press(key);
    expect((await firstExchange()).payload).toMatchObject({ data: { custom_id: "end", values: ["right"] } });
  });

  test("offers the bot's autocomplete choices", async () => {
    await tab.line.fill("/dice bet ha");
    const choices = [{ name: "half ($25)", value: "half" }];
    (await firstExchange()).acknowledge({ type: Callback.ApplicationCommandAutocompleteResult, data: { choices } }, []);
    await tab.suggestions.getByText("half ($25)").click();
    expect(await tab.line.inputValue()).toBe("/dice bet amount:half ");
  });

  test("offers a file that is no picture as a download", async () => {
    post(discord, ALICE, { content: "Here" }, [{ name: "standings.csv", data: Buffer.from("a,b") }]);
    const saved = tab.page.waitForEvent("download");
    await tab.page.getByRole("link", { name: "Download standings.csv" }).click();
    const file = await saved;
    expect([file.suggestedFilename(), await readFile(await file.path(), "utf8")]).toEqual(["standings.csv", "a,b"]);
  });

  test("shows a deferred reply as thinking, and says when no reply comes", async () => {
    await tab.line.fill("/dice start");
    await tab.line.press("Enter");
    (await firstExchange()).acknowledge({ type: Callback.DeferredChannelMessageWithSource }, []);
    await tab.page.getByText("is thinking").waitFor();

    expect(await (await tab.send("/table")).innerText()).toMatch(/used \/table.*did not respond/s);
    expect(await tab.page.locator(".failure").count()).toBe(1);
  });

  test("keeps a line that cannot be sent, and says why", async () => {
    await tab.line.fill("/table seats:9");
    await tab.line.press("Enter");
    expect(await tab.lineError.innerText()).toContain("from 2 up to 4");
    expect(await tab.line.inputValue()).toBe("/table seats:9");
    expect(discord.exchanges.size).toBe(0);
  });
});
