import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAMES } from "../../../src/features/dominoes/rules/match/rules.ts";
import { viewOfTable } from "../../../src/features/dominoes/rules/table/table-view.ts";
import { handView } from "../../../src/features/dominoes/views/hand.ts";
import { commonRules, gameRules, RULES_PAGES, tableRulesView } from "../../../src/features/dominoes/views/rules.ts";
import { tableView } from "../../../src/features/dominoes/views/table-message.ts";
import { EVERY_SAY } from "../../../src/platform/languages/index.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { lastTile, playOut, position, roundOfPasses, rulesOf } from "../../support/matches.ts";
import { four, one, three, two } from "../../support/players.ts";
import { seatedAt } from "../../support/tables.ts";

/** The text of the table, and of the second player's hand. */
function shown(match) {
  const [[, { table }]] = seatedAt(match, [one, two, three, four].slice(0, match.rules.seats));
  return [tableView(english, "1", viewOfTable(table)), handView(english, "1", viewOfTable(table, two.id))].map(
    ({ embed, picture }) => JSON.stringify([embed, picture.alt]),
  );
}

test.each([
  ["Capicúa!", "3-5", (more) => lastTile("dominican", [3, 5], "3-5", more), 199],
  ["Carroça!", "5-5", (more) => lastTile("brazilian", [3, 5], "5-5", more), 5],
  ["Lá e lô!", "3-5", (more) => lastTile("brazilian", [3, 5], "3-5", more), 5],
  ["Cruzada!", "5-5", (more) => lastTile("brazilian", [5, 5], "5-5", more), 5],
  ["Pase redondo", "1-2", roundOfPasses, 199],
])("%s is announced on the table and in the hand, also when it wins the match", (name, tile, from, matchPoint) => {
  const [early, winning] = [0, matchPoint].map((score) => playOut(from({ scores: [score, 0] }), tile));
  expect([early.winner, winning.winner]).toEqual([null, 0]);
  for (const text of [...shown(early), ...shown(winning)]) expect(text).toContain(name);
});

test("six love is a Jamaican match won with 6 while another side has 0", () => {
  const isAnnounced = (rules, scores) => {
    const match = playOut(position(rules, ["1-2", "3-3", "4-4"].slice(0, rules.seats), "", { scores }), "1-2");
    return shown(match).map((text) => text.includes("Six love"));
  };
  const jamaican = rulesOf("jamaican");
  expect(isAnnounced(jamaican, [5, 0])).toEqual([true, true]);
  for (const [rules, scores] of [
    [jamaican, [5, 1]],
    [{ ...jamaican, target: 3 }, [2, 0]],
    [{ ...jamaican, target: 7 }, [5, 0]],
    [rulesOf("jamaican", 3), [5, 1, 1]],
    [rulesOf("brazilian"), [5, 0]],
  ])
    expect(isAnnounced(rules, scores)).toEqual([false, false]);
});

test("six-love announces a wipe, and says how to shorten the match until someone has", () => {
  const wiped = (rules) => shown(playOut(position(rules, ["1-2", "3-3"], "", { scores: [0, 2] }), "1-2"));
  for (const text of wiped(rulesOf("six-love"))) expect(text).toContain("Wiped!");
  expect(wiped(rulesOf("six-love"))[0]).toContain("`target` shortens it");
  expect(wiped({ ...rulesOf("six-love"), target: 3 })[0]).not.toContain("shortens");
  expect(wiped(rulesOf("jamaican")).join()).not.toMatch(/Wiped|shortens/);
});

test("a Jamaican block names the lightest hand, whose side may hold more pips", () => {
  const match = playOut(position(rulesOf("jamaican", 4, true), ["1-1 0-3", "4-4", "6-6 3-5", "4-5"]), "1-1");
  expect(shown(match)[0]).toContain(`${one.name} held the lightest hand`);
});

test("each page of the rules is under 1,000 characters in every language", () => {
  for (const page of RULES_PAGES) {
    for (const say of EVERY_SAY) {
      const { title, description } = tableRulesView(say, page).embed;
      expect.soft(`${title}\n${description}`.length, `${page} in ${say.locale}`).toBeLessThan(1000);
    }
  }
});

// After changing a rule or its wording: npx vitest run test/views/home-rules --update
test("the docs give the rules that the data gives", async () => {
  const rows = GAMES.map(
    (game) => `| ${english(`table.game.${game}`)} (\`${game}\`) | ${gameRules(english, game).join(" ")} |`,
  );
  const text = [...commonRules(english).map((rule) => `- ${rule}`), "", "| Game | Its rules |", "|---|---|", ...rows];
  const [, before, after] = readFileSync("docs/rules.md", "utf8").match(/^(.*<!-- Made .*?-->\n).*(<!-- End.*)$/s);
  await expect(`${before}\n${text.join("\n")}\n\n${after}`).toMatchFileSnapshot("../../../docs/rules.md");
});
