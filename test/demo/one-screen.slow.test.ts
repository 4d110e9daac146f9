// Every turn of whole matches, in every language, on a phone. The views are put straight into the stand-in's channel,
// which is far quicker than playing through the bot.
import { createCanvas } from "@napi-rs/canvas";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type PageServer, servePage } from "../../demo/server.ts";
import { BOT_PERMISSIONS } from "../../demo/stand-in/model.ts";
import { StandIn } from "../../demo/stand-in/stand-in.ts";
import { rulesView } from "../../src/features/dice/views/rules.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import { handButton } from "../../src/features/dominoes/views/buttons.ts";
import { handView } from "../../src/features/dominoes/views/hand.ts";
import { replayFramesOf } from "../../src/features/reviews/rules/replay.ts";
import { reviewOf } from "../../src/features/reviews/rules/review.ts";
import { mistakePage, reviewView } from "../../src/features/reviews/views/review.ts";
import { NEW_SERVER } from "../../src/features/servers/rules/server.ts";
import { payloadOf } from "../../src/platform/discord/messages/payload.ts";
import { LANGUAGES, speaking } from "../../src/platform/languages/index.ts";
import { row } from "../../src/platform/views/reply.ts";
import { lacksChromium, launchBrowser, PHONE, Tab } from "../support/browser.ts";
import { playOut, position, randomLog, rulesOf } from "../support/matches.ts";
import { screensOf, tableOf } from "../support/scenes.ts";
import { ALICE, NAMES, post } from "./fixtures.ts";

const AT_ONCE = 80;
const MATCHES = [
  [rulesOf("draw"), NAMES],
  [rulesOf("fives"), NAMES],
  [
    rulesOf("dominican", 4, true),
    ["不思議の国のアリス・プレザンス・リデル", "صانع القبعات المجنون", ...NAMES.slice(2)],
  ],
];

/** Only a picture's size matters here. */
const blank = createCanvas(600, 450).toBuffer("image/jpeg");
const painter = { paint: () => blank };

const BADLY_PLAYED = [rulesOf("fives"), rulesOf("dominican", 4, true)].map((rules) => {
  const match = randomLog(rules, 1);
  const players = NAMES.slice(0, rules.seats).map((name) => ({ name }));
  return { reviewed: { id: "1", players, stills: replayFramesOf(match, 0) }, review: reviewOf(match, 0) };
});

/** Screens that differ only in their digits take the same room, so one stands for them all. */
const shapeOf = ({ embed, rows }) => JSON.stringify([embed, rows]).replace(/\d/g, "0");

/** In the page, for each message: how much of the part `from`, and so of all below it, the channel's window would cut off. */
function measure(messages, from) {
  return messages.map((node) => {
    const topOf = (part) => part.getBoundingClientRect().top;
    const channel = node.closest("#scroller");
    const foot =
      channel.scrollHeight -
      (topOf(messages.at(-1)) - topOf(channel) + channel.scrollTop) -
      messages.at(-1).offsetHeight;
    const windowTop = node.getBoundingClientRect().bottom + foot - channel.clientHeight;
    return {
      cutOff: windowTop - topOf(node.querySelector(from)),
      rows: new Set([...node.querySelectorAll(".button")].map(topOf)).size,
      text: node.textContent,
    };
  });
}

describe.skipIf(lacksChromium("the test of one screen"))("a hand at 360×640", () => {
  let discord: StandIn;
  let server: PageServer;
  let browser: Browser;
  let tab: Tab;
  beforeAll(async () => {
    [discord, browser] = await Promise.all([StandIn.start(), launchBrowser()]);
    server = await servePage(discord, 0);
    tab = await Tab.open(browser, server.url, PHONE);
  });
  afterAll(() => browser?.close().then(() => Promise.all([server.stop(), discord.stop()])));

  async function shown(replies, from = ".fields") {
    const payloads = await Promise.all(
      replies.map((reply) => payloadOf(reply, BigInt(BOT_PERMISSIONS), painter, "", 1)),
    );
    const ids = payloads.map(({ body, files }) => post(discord, ALICE, { ...body, flags: 64 }, files).id);
    await tab.page.locator(`[data-id="${ids.at(-1)}"]`).waitFor();
    const sizes = await tab.page.locator(ids.map((id) => `[data-id="${id}"]`).join()).evaluateAll(measure, from);
    expect([sizes.length, await tab.brokenTiles(), await tab.overflowsSideways()]).toEqual([ids.length, [], false]);
    for (const id of ids) discord.messages.delete(id);
    return sizes;
  }

  test.each(Object.values(LANGUAGES).map(({ locales }, seed) => [locales[0], seed]))(
    "has its tiles, picture and buttons in view together, on every turn and at every hand's end, in %s",
    async (locale, seed) => {
      if (seed > 0) await tab.speak(locale);
      const turns = MATCHES.flatMap(([rules, names]) => [...screensOf(rules, names, seed)].slice(0, -1)).map(
        ({ view }) => handView(speaking(locale), "1", view),
      );
      const replies = [...new Map(turns.map((reply) => [shapeOf(reply), reply])).values()];
      const sizes = [];
      for (let at = 0; at < replies.length; at += AT_ONCE)
        sizes.push(...(await shown(replies.slice(at, at + AT_ONCE))));
      // Where the moves alone take three rows, the top may give way.
      expect(sizes.filter(({ cutOff, rows }) => rows < 3 && cutOff > 0)).toEqual([]);
    },
  );

  test("has its title in view on a four-seat turn with five moves and on the last screen, and its picture above a ping", async () => {
    await tab.speak("en-US");
    const say = speaking("en-US");
    const [rules, names] = [rulesOf("block", 4), ["Ana", "Bo", "Cy", "Di"]];
    const start = position(rules, ["6-6 0-1 0-3 0-4 2-3 2-5 1-5", "0-6 3-3", "4-6 5-5", "2-4 4-4"]);
    const played = playOut(start, "6-6", "0-6", "4-6", "2-4");
    const turn = handView(say, "1", viewOfTable(tableOf(played, names), "0"));
    const last = handView(say, "1", [...screensOf(rules, names, 1)].at(-1).view);
    const [onTurn, atEnd] = await shown([turn, last], ".embed-title");
    const [picture] = await shown([turn], ".embed img");

    const content = say("table.ping", { player: `<@${ALICE.id}>` });
    const { id } = post(discord, ALICE, { content, components: [row(handButton(say, "1")).toJSON()] }, []);
    const ping = await tab.page.locator(`[data-id="${id}"]`).boundingBox();
    discord.messages.delete(id);
    expect(onTurn.cutOff).toBeLessThanOrEqual(0);
    // A ping pushes the text off the top, but the picture shows the tiles too.
    expect(picture.cutOff + ping.height).toBeLessThanOrEqual(0);
    expect(atEnd.cutOff).toBeLessThanOrEqual(0);
  });

  test.each(Object.values(LANGUAGES).map(({ locales }) => locales[0]))(
    "has each mistake of a review on one screen, from its cost to its buttons, in %s",
    async (locale) => {
      const say = speaking(locale);
      const replies = BADLY_PLAYED.flatMap(({ reviewed, review }) =>
        review.mistakes.map((_, at) => reviewView(say, mistakePage(say, reviewed, review, at))),
      );
      for (const { embed } of replies) expect(embed.title).toMatch(/\d[.,]\d\s/);
      expect((await shown(replies, ".embed-title")).filter(({ cutOff }) => cutOff > 0)).toEqual([]);
    },
  );

  test.each(Object.values(LANGUAGES).map(({ locales }) => locales[0]))(
    "has how to play dice and its odds on one screen, in %s",
    async (locale) => {
      const [{ cutOff }] = await shown(
        [rulesView(speaking(locale), NEW_SERVER.settings)],
        ".fields > :nth-last-child(2)",
      );
      expect(cutOff).toBeLessThanOrEqual(0);
    },
  );
});
