import { expect, onTestFinished, test } from "vitest";
import { CAST } from "../../demo/cast.ts";
import { servePage } from "../../demo/server.ts";
import { lacksChromium, launchBrowser, PHONE, Tab } from "../support/browser.ts";
import { scratchSqlite, startWorldOn } from "../support/databases.ts";
import { position, rulesOf } from "../support/matches.ts";
import { seatedAt } from "../support/tables.ts";

/** How far from the left each of these words is drawn. */
function leftsOf(field, words) {
  const walker = document.createTreeWalker(field, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return words.map((word) => {
    const node = nodes.find(({ data }) => data.includes(word));
    const range = document.createRange();
    range.setStart(node, node.data.indexOf(word));
    range.setEnd(node, node.data.indexOf(word) + word.length);
    return range.getBoundingClientRect().left;
  });
}

test.skipIf(lacksChromium("the test of names"))("a right-to-left name keeps its score line in order", async () => {
  const people = ["שרה", "محمد"].map((name, at) => ({ ...CAST[at], name }));
  const match = position(rulesOf("fives"), ["1-2 3-3", "6-6 5-6"]);
  const { discord } = await startWorldOn(scratchSqlite, ...seatedAt({ ...match, scores: [35, 10] }, people));
  const [server, browser] = await Promise.all([servePage(discord, 0), launchBrowser()]);
  onTestFinished(() => browser.close().then(() => server.stop()));
  const { page } = await Tab.open(browser, server.url, PHONE);
  const scores = page.locator('[data-field="Scores"] dd').last();
  // With "auto", the first letter sets the direction, as in some apps.
  for (const direction of ["ltr", "auto"]) {
    await scores.evaluate((node, dir) => node.setAttribute("dir", dir), direction);
    const lefts = await scores.evaluate(leftsOf, ["שרה", ":", "35", "points"]);
    expect(lefts, direction).toEqual(lefts.toSorted((a, b) => a - b));
  }
});
