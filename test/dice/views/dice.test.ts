import { expect, test } from "vitest";
import { gameView } from "../../../src/features/dice/views/game-message.ts";
import { MAX_POT } from "../../../src/features/servers/rules/money.ts";
import { NEW_SERVER } from "../../../src/features/servers/rules/server.ts";
import { EVERY_SAY } from "../../../src/platform/languages/index.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { textOf } from "../../support/messages.ts";
import { one, resting, SECRET } from "../../support/players.ts";

const UNTIL = 1_800_000_000_000;
const LOSS = [6, 1, 3];

function rolled({ pot, ...played }, more = {}, say = english) {
  const roll = { number: 1_000_000, lucky: "*w".repeat(50), ...played };
  const game = { secret: SECRET, rolls: [{ ...roll, dice: [6, 6, 6], net: 666_666_666_666 }, roll] };
  const games = pot > 0 ? { game } : { lastGame: { ...game, ending: "bust" } };
  const player = { ...resting(pot, "W".repeat(32)), ...games };
  const news = { kind: "rolled", player, roll, settings: NEW_SERVER.settings, now: 0, ...more };
  return gameView({ say, ownerId: one.id, faces: [..."⚀⚁⚂⚃⚄⚅"] }, news);
}

function linesOf({ embed }) {
  const shown = textOf({ embeds: [embed] })
    .replace(/\*\*|\\(.)/g, "$1")
    .replace(/<t:\d+:R>/g, "in 59 minutes");
  return shown.split("\n").reduce((sum, line) => sum + Math.ceil(line.length / 40), 0);
}

test.each([
  ["a small loss", { pot: 40, bet: 10, net: -10, dice: LOSS }],
  ["a huge loss", { pot: 1, bet: MAX_POT - 1, net: 1 - MAX_POT, dice: LOSS }],
  ["a capped win", { pot: MAX_POT, bet: 4e11, net: 6e11, dice: [6, 6, 6] }],
  ["a small bust", { pot: 0, bet: 10, net: -10, dice: LOSS }],
  ["a huge bust", { pot: 0, bet: MAX_POT, net: -MAX_POT, dice: LOSS }],
])("a roll takes at most 12 lines of 40 characters: %s", (_, roll) => {
  for (const more of [{}, { rolls: { left: 1000, until: UNTIL }, nextPotAt: UNTIL }]) {
    const reply = rolled(roll, more);
    for (const say of EVERY_SAY) {
      const translated = rolled(roll, more, say);
      expect.soft(linesOf(translated), say.locale).toBeLessThanOrEqual(12);
      expect.soft(translated.embed.description, say.locale).toContain(say.signedMoney(roll.net));
    }
    expect(reply.embed.description).toContain(`on ${english.money(roll.bet)}`);
    expect(reply.embed.title.includes("Game over")).toBe(roll.pot === 0);
  }
});

test("a roll shows the rolls left, and no bet buttons when there are none", () => {
  const withLeft = (left) => rolled({ pot: 40, bet: 10, net: -10, dice: LOSS }, { rolls: { left, until: UNTIL } });
  expect(withLeft(19).embed.description).toContain("**19 rolls left.** New rolls: <t:1800000000:R>");
  expect(withLeft(0).rows.flatMap(({ components }) => components.map(({ data }) => data.label))).toEqual([
    "Show my game",
    "Quit",
  ]);
});
