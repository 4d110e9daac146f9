// A form on a phone's screen. The tests answer in the bot's place.
import { InteractionResponseType as Callback, InteractionType } from "discord.js";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { servePage } from "../../demo/server.ts";
import { StandIn } from "../../demo/stand-in/stand-in.ts";
import { formView } from "../../src/platform/views/form.ts";
import { button, row } from "../../src/platform/views/reply.ts";
import { lacksChromium, launchBrowser, PHONE, Tab } from "../support/browser.ts";
import { ALICE, NAMES, post } from "./fixtures.ts";

const PATIENCE = { timeout: 10_000, interval: 10 };
const LABELS = [`<b>${NAMES[1]}</b>`, "W".repeat(45)];
const { form } = formView({
  title: "Report the score",
  action: ["score", 7],
  fields: LABELS.map((label, at) => ({ name: `side${at}`, label, maxLength: 4 })),
});

describe.skipIf(lacksChromium("the demo's form tests"))("a form in the demo", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  async function start() {
    const discord = await StandIn.start();
    const server = await servePage(discord, 0);
    const tab = await Tab.open(browser, server.url, PHONE);
    const { page } = tab;
    onTestFinished(async () => {
      await page.close();
      await server.stop();
      await discord.stop();
      expect(tab.problems).toEqual([]);
    });
    const card = post(discord, ALICE, { content: "Table 7", components: [row(button("Report", ["open"])).toJSON()] });
    const all = (type) => [...discord.exchanges.values()].filter((exchange) => exchange.type === type);
    const dialog = page.getByRole("dialog", { name: "Report the score" });
    return {
      discord,
      tab,
      page,
      card,
      dialog,
      submissions: () => all(InteractionType.ModalSubmit),
      expectFocusOn: (target) => expect.poll(() => target.and(page.locator(":focus")).count(), PATIENCE).toBe(1),
      async open() {
        await page.getByRole("button", { name: "Report" }).press("Enter");
        const press = await vi.waitUntil(() => all(InteractionType.MessageComponent).find((it) => !it.form), PATIENCE);
        await press.acknowledge({ type: Callback.Modal, data: form }, []);
        await dialog.waitFor();
      },
    };
  }

  test("is filled by keyboard, is sent once and only when full, and closes on the answer", async () => {
    const { page, dialog, open, submissions, expectFocusOn } = await start();
    await open();
    await expectFocusOn(dialog.getByRole("textbox", { name: LABELS[0], exact: true }));
    await page.keyboard.type("1/2345\n");
    await expectFocusOn(dialog.getByRole("textbox", { name: LABELS[1] }));
    await page.keyboard.type("42\n\n");
    const sent = await vi.waitUntil(() => submissions()[0], PATIENCE);
    await sent.acknowledge({ type: Callback.ChannelMessageWithSource, data: { content: "Noted" } }, []);
    await page.getByText("Noted").waitFor();
    await expectFocusOn(page.getByRole("button", { name: "Report" }));
    const { custom_id: id, components } = sent.payload.data;
    expect([id, ...components.map(({ component }) => component.value)]).toEqual(["score:7", "1/23", "42"]);
    expect([submissions().length, await dialog.count()]).toEqual([1, 0]);
  });

  test("Escape and Cancel send nothing, and leave the focus in the channel", async () => {
    const { discord, page, card, dialog, open, submissions, expectFocusOn } = await start();
    await open();
    await page.keyboard.press("Escape");
    await expectFocusOn(page.getByRole("button", { name: "Report" }));
    await open();
    discord.messages.edit(card.id, { content: "Table 8" }, []);
    await page.getByText("Table 8").waitFor();
    await dialog.getByRole("button", { name: "Cancel" }).click();
    await expectFocusOn(page.locator("#scroller"));
    expect([submissions(), await dialog.count()]).toEqual([[], 0]);
  });

  test("fits the screen, speaks the player's language, and keeps the text when the bot does not answer", async () => {
    const { tab, dialog, open } = await start();
    await tab.speak("fr");
    await open();
    for (const label of LABELS) await dialog.getByLabel(label).fill("100");
    await dialog.getByRole("button", { name: "Envoyer" }).click();
    await dialog.getByText("Réessaie").waitFor();
    expect(await dialog.getByLabel(LABELS[0]).inputValue()).toBe("100");
    const { x, y, width, height } = await dialog.boundingBox();
    expect([x >= 0, y >= 0, x + width <= 360, y + height <= 640]).not.toContain(false);
    const scrolls = (node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight;
    expect(await dialog.evaluate(scrolls)).toBe(false);
  });
});
