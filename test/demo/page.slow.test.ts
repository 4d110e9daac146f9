// The page against the stand-in alone. The tests answer in the bot's place, so they can send what it seldom would.
import { readFile } from "node:fs/promises";
import { InteractionResponseType as Callback } from "discord.js";
import type { Browser } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { type PageServer, servePage } from "../../demo/server.ts";
import type { Exchange } from "../../demo/stand-in/exchange.ts";
import type { Row } from "../../demo/stand-in/model.ts";
import { StandIn } from "../../demo/stand-in/stand-in.ts";
import { draw as drawChart } from "../../src/features/dice/pictures/chart.ts";
import { statsView } from "../../src/features/dice/views/stats.ts";
import { EVERY_SAY } from "../../src/platform/languages/index.ts";
import { lacksChromium, launchBrowser, PHONE, Tab } from "../support/browser.ts";
import { resting } from "../support/players.ts";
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

  test("the fullest /dice stats opens on the name and the pot at 360×640", async () => {
    const pots = [50, 0, { pot: 50, by: "refill" }, 0, { pot: 50, by: "refill" }, 100, 100, 0];
    pots.push({ pot: 150, by: "moderator" }, 80, { pot: 50, by: "season" }, 25, 75);
    const recent = Array(5).fill({ bet: 1000, dice: [6, 1, 3], net: -1000 });
    const lines = { triple: 31, double: 510, back: 140, lose: 560 };
    const stats = { lines, pots, recent, streak: -4, bestStreak: 12, biggestWin: 12_000 };
    const phone = await Tab.open(browser, server.url, PHONE);
    const top = async (locator) => (await locator.boundingBox()).y;
    for (const say of EVERY_SAY) {
      const { embed, picture } = statsView(say, { ...resting(75), bestPot: 25_000, stats }, [2, 1, 1], {
        times: 1,
        isWhole: true,
      });
      const data = await drawChart(picture.scene).encode("png");
      const embeds = [{ ...embed, image: { url: "attachment://a.png" } }];
      const { id } = post(discord, ALICE, { embeds, attachments: [{ id: 0 }] }, [{ name: "a.png", data }]);

      const message = phone.page.locator(`[data-id="${id}"]`);
      await message.locator(".embed img").evaluate((image) => image.decode());
      await phone.page.locator("#scroller").evaluate((node) => node.scrollTo(0, node.scrollHeight));
      const edge = await top(phone.page.locator("#scroller"));
      const name = message.getByText(say("stats.owner", { name: "Player" }));
      expect.soft(await top(name), say.locale).toBeGreaterThanOrEqual(edge);
      expect.soft(await top(message.locator(`[data-field="${say("field.pot")}"]`)), say.locale).toBeGreaterThan(edge);
    }
    await phone.page.close();
  });

  test("the focus never falls onto a different bet", async () => {
    const row = (...labels) => [
      { type: 1, components: labels.map((label, at) => ({ type: 2, style: 1, label, custom_id: `bet:${at}` })) },
    ];
    const game = post(discord, ALICE, { content: "Roll 1", components: row("$5", "$10") });
    await tab.page.getByRole("button", { name: "$5" }).press("Enter");
    const data = { content: "Roll 2", components: row("$10", "$20") };
    (await firstExchange()).acknowledge({ type: Callback.UpdateMessage, data }, []);
    await tab.page.getByText("Roll 2").waitFor();
    expect(await tab.page.locator(":focus").getAttribute("data-id")).toBe(game.id);
  });

  test("the stopped banner stays until the bot can answer", async () => {
    const banner = tab.page.locator("#stopped");
    await server.stop();
    await banner.waitFor();
    let ready = () => {};
    const botReady = new Promise((resolve) => {
      ready = resolve;
    });
    server = await servePage(discord, Number(new URL(server.url).port), botReady);
    await tab.page.waitForRequest(/events/);
    // A later request has been there and back, so the feed's would have been too.
    await tab.page.evaluate(() => fetch("/").then((response) => response.text()));
    expect(await banner.isVisible()).toBe(true);
    ready();
    await banner.waitFor({ state: "hidden" });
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

  test("each person keeps their own language, which the page speaks and tells the bot", async () => {
    post(discord, ALICE, { content: "<t:1700000000:D>", flags: 64 });
    await tab.page.setViewportSize(PHONE.viewport);
    await tab.speak("pt-BR");
    expect(await tab.messages.innerText()).toMatch(/de novembro de 2023.*Só você pode ver/s);
    await tab.line.fill("/dice");
    expect(await tab.suggestions.first().innerText()).toContain("O start");
    await tab.line.fill("/dice bet 1");
    expect((await firstExchange()).payload.locale).toBe("pt-BR");
    expect(await tab.overflowsSideways()).toBe(false);

    await tab.become("Hatter");
    expect(await tab.page.locator("legend").textContent()).toBe("Playing as");
    await tab.become("Alice");
    await tab.page.reload();
    await tab.page.getByText("Só você pode ver").waitFor();
  });

  test("keeps a line that cannot be sent, and says why", async () => {
    await tab.line.fill("/table seats:9");
    await tab.line.press("Enter");
    expect(await tab.lineError.innerText()).toContain("from 2 up to 4");
    expect(await tab.line.inputValue()).toBe("/table seats:9");
    expect(discord.exchanges.size).toBe(0);
  });
});
