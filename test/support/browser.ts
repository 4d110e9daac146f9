import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { DOUBLE_TAP_MS } from "../../src/platform/discord/interactions/taps.ts";

export const PACKAGE_ROOT: string = dirname(createRequire(import.meta.url).resolve("#package"));
export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP: BrowserContextOptions = { viewport: { width: 1100, height: 800 } };

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const NO_CHROMIUM = "Chromium was not found. Put it on PATH, or set CHROMIUM_PATH to it.";

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (process.env.CHROMIUM_PATH ? [process.env.CHROMIUM_PATH] : onPath).find((path) => existsSync(path));
}

/** For `describe.skipIf`. It says why, since a skip alone is easy to miss. */
export function lacksChromium(suite: string): boolean {
  if (findChromium()) return false;
  process.stderr.write(`Skipping ${suite}: ${NO_CHROMIUM}\n`);
  return true;
}

export function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({ executablePath, args });
}

export interface Demo {
  url: string;
  stop(): Promise<void>;
}

/** Runs the built `pips demo`, which keeps its pots under `folder`. */
export async function spawnDemo(folder: string, port = "0"): Promise<Demo> {
  const args = [join(PACKAGE_ROOT, "dist/src/cli.js"), "demo", "--port", port];
  const child = spawn(process.execPath, args, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      output += chunk;
      const printed = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output);
      if (printed) resolve(printed[0]);
    });
    exited.then(() => reject(new Error(`The demo ended before it printed its address:\n${output}`)), reject);
  });
  return {
    url,
    async stop() {
      child.kill();
      await exited;
    },
  };
}

/** One browser tab on the demo's page. */
export class Tab {
  readonly line: Locator;
  readonly lineError: Locator;
  readonly suggestions: Locator;
  /** Oldest first, without placeholders. */
  readonly messages: Locator;
  readonly requested: string[] = [];
  /** Uncaught errors, and anything that the content security policy blocked. */
  readonly problems: string[] = [];

  static async open(browser: Browser, url: string, options: BrowserContextOptions = DESKTOP): Promise<Tab> {
    const tab = new Tab(await browser.newPage(options));
    // A test presses faster than a person, and Pips would take that for a double tap.
    let answeredAt = 0;
    await tab.page.route("**/api/click?*", async (route) => {
      await sleep(answeredAt + DOUBLE_TAP_MS - Date.now());
      const response = await route.fetch().catch(() => undefined);
      answeredAt = Date.now();
      await route.fulfill({ response }).catch(() => {});
    });
    await tab.page.goto(url);
    await tab.page.locator("body[data-viewer]").waitFor();
    return tab;
  }

  private constructor(readonly page: Page) {
    this.line = page.locator("#line");
    this.lineError = page.locator("#line-error");
    this.suggestions = page.locator("#suggestion-list").getByRole("option");
    this.messages = page.locator(".message:not(.loading)");
    page.setDefaultTimeout(15_000);
    page.on("request", (request) => this.requested.push(request.url()));
    page.on("pageerror", (error) => this.problems.push(String(error)));
    page.on("console", (entry) => /Content Security Policy/i.test(entry.text()) && this.problems.push(entry.text()));
  }

  async become(name: string): Promise<void> {
    await this.page.getByRole("radio", { name }).check();
    await this.page.locator(`body[data-viewer="${name}"]`).waitFor();
  }

  /** Opens a channel, or the direct message with that person. */
  async goTo(place: string): Promise<void> {
    const opener = this.page.locator("#open-places");
    if (await opener.isVisible()) await opener.click();
    await this.page.locator("#places").getByRole("button", { name: place }).click();
    await this.page.locator(`body[data-place="${place}"]`).waitFor();
  }

  /** Picks the language of whoever is playing, by Discord's locale. */
  async speak(locale: string): Promise<void> {
    await this.page.locator("#language").selectOption(locale);
    await this.page.locator(`html[lang="${locale}"]`).waitFor();
  }

  /** Sends a whole line, and returns the message that answers it. */
  async send(line: string): Promise<Locator> {
    await this.line.fill(line);
    return this.replyTo(() => this.line.press("Enter"));
  }

  /** The first new message after `action`. */
  async replyTo(action: () => Promise<void>): Promise<Locator> {
    const old = await this.messages.evaluateAll((nodes) => nodes.map((node) => node.getAttribute("data-id")));
    await action();
    const fresh = this.page.locator(`.message:not(.loading)${old.map((id) => `:not([data-id="${id}"])`).join("")}`);
    return this.page.locator(`.message[data-id="${await fresh.first().getAttribute("data-id")}"]`);
  }

  /** The tiles in messages that begin on one line and end on another. */
  brokenTiles(): Promise<string[]> {
    return this.page.locator("#scroller").evaluate((channel) => {
      const texts = [...channel.querySelectorAll("*")].flatMap((node) => [...node.childNodes]);
      return texts
        .filter((node) => node.nodeType === node.TEXT_NODE)
        .flatMap((node) =>
          [...node.data.matchAll(/\b[0-6] ?- ?[0-6]\b/g)].flatMap(({ 0: tile, index }) => {
            const range = channel.ownerDocument.createRange();
            range.setStart(node, index);
            range.setEnd(node, index + tile.length);
            return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 ? [tile] : [];
          }),
        );
    });
  }

  async overflowsSideways(): Promise<boolean> {
    const boxes = this.page.locator("html, #scroller, aside, .embed, #suggestion-list");
    return boxes.evaluateAll((nodes) => nodes.some((node) => node.scrollWidth > node.clientWidth));
  }
}

/** The text of the embed field with this name. */
export function fieldOf(message: Locator, name: string): Promise<string> {
  return message.locator(`[data-field="${name}"] dd`).innerText();
}
