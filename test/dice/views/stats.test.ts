import { expect, test } from "vitest";
import { NO_STATS } from "../../../src/features/dice/rules/stats.ts";
import { statsView } from "../../../src/features/dice/views/stats.ts";
import { changesTo } from "../../../src/features/servers/rules/moderation-log.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { resting } from "../../support/players.ts";

const refill = { pot: 50, by: "refill" };
const viewOf = (pot, pots, medals = [0, 0, 0], moderated = { times: 3, isWhole: true }) => {
  const stats = { ...NO_STATS, pots, streak: -4, lines: { ...NO_STATS.lines, lose: 4 } };
  return statsView(english, { ...resting(pot), stats }, medals, moderated);
};

test("going bust four times reads as four losses, with refills and moderators marked", () => {
  const { embed, picture } = viewOf(900, [50, 0, refill, 0, refill, 0, refill, 0, { pot: 900, by: "moderator" }]);
  expect(picture.alt).toMatch(/0 wins and 4 losses.* 3 refills .* 1 change by a moderator/);
  expect(picture.scene.legend.map(({ by }) => by)).toEqual(["refill", "moderator"]);
  expect(embed.description).toMatch(/4 losses.*Moderator changes: \*\*3\*\*$/);
});

test("moderators' changes are counted from the log, which says when it has dropped some", () => {
  const logged = (first, ...ids) => ids.map((id, at) => ({ number: first + at, action: "set", target: id && { id } }));
  const shown = (entries) => viewOf(0, [50, 0], [0, 0, 0], changesTo(entries, "7")).embed.description;
  expect(shown(logged(1, "7", "8", null, "7", "7"))).toMatch(/changes: \*\*3\*\*$/);
  expect(shown(logged(9, "7"))).toMatch(/changes: \*\*1\*\* or more$/);
});

test("a rise from $0 in an older record is no win", () => {
  expect(viewOf(50, [50, 0, 50, 0, 50, 0, 50, 0]).picture.alt).toMatch(/0 wins and 4 losses.* 4 other changes/);
});

test("only the medals that were won are shown", () => {
  expect(viewOf(0, [50, 0], [2, 0, 1]).embed.description).toMatch(/^🥇 2 gold · 🥉 1 bronze\n/);
  expect(viewOf(0, [50, 0]).embed.description).not.toMatch(/gold|silver|bronze/);
});
