import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Die } from "../../../src/features/dice/rules/die.ts";
import { diceAt, sealedDice } from "../../../src/features/dice/rules/fairness.ts";
import { Game, wasCapped } from "../../../src/features/dice/rules/game.ts";
import { lineOf, netOf } from "../../../src/features/dice/rules/payout.ts";
import { KEPT_ROLLS, newPlayer, placeBet, setPot, startGame } from "../../../src/features/dice/rules/player.ts";
import { diceText } from "../../../src/features/dice/views/lines.ts";
import { MAX_POT } from "../../../src/features/servers/rules/money.ts";
import { NEW_SERVER } from "../../../src/features/servers/rules/server.ts";
import { sealOf } from "../../../src/platform/basics/secret.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { playing, resting, SEAL, SECRET } from "../../support/players.ts";
import { outcome } from "../../support/problems.ts";

const { settings } = NEW_SERVER;
const faces = [1, 2, 3, 4, 5, 6];
const allRolls = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => [a, b, c])));

/** A phrase that makes roll `number` of the test secret come up `dice`. */
function phraseFor(number, dice) {
  for (let n = 0; ; n++) if (String(sealedDice(SECRET, number, String(n))) === String(dice)) return String(n);
}

test("a die shows what it rolled", () => {
  const die = new Die();
  expect(faces.map((face) => [die.roll(() => face - 1), die.value, String(die)])).toEqual(
    faces.map((face) => [face, face, String(face)]),
  );
});

describe("payouts", () => {
  test("all 216 rolls pay their best single line", () => {
    for (const dice of allRolls) {
      const [a, b, c] = dice;
      const paid = a === b && b === c ? 30 : a === b || b === c || a === c ? 20 : a + b + c > 12 ? 10 : 0;
      const game = new Game({ pot: 50, secret: SECRET });
      expect(game.play(10, phraseFor(1, dice))).toMatchObject({ dice, net: paid - 10 });
      expect(game.pot).toBe(40 + paid);
    }
  });

  test("the lines come up 6, 90, 24 and 96 times, and return 222 in 216", () => {
    const times = (line) => allRolls.filter((dice) => lineOf(dice) === line).length;
    expect(["triple", "double", "back", "lose"].map(times)).toEqual([6, 90, 24, 96]);
    expect(allRolls.reduce((sum, dice) => sum + 1 + netOf(dice, 1), 0)).toBe(222);
  });

  test("lines never add up, and 12 is not over 12", () => {
    expect([netOf([3, 6, 6], 10), netOf([6, 6, 6], 10), netOf([3, 4, 5], 10), netOf([3, 4, 6], 10)]).toEqual([
      10, 20, -10, 0,
    ]);
  });

  test("a win is paid only up to the cap", () => {
    const game = new Game({ pot: MAX_POT - 5, secret: SECRET });
    const roll = game.play(100, phraseFor(1, [2, 2, 2]));
    expect([roll.net, game.pot, wasCapped(roll)]).toEqual([5, MAX_POT, true]);
    expect(wasCapped(game.play(100, phraseFor(2, [1, 2, 3])))).toBe(false);
  });
});

describe("a game", () => {
  test("the worked game", () => {
    const game = new Game({ pot: 50, secret: SECRET });
    const potAfter = (bet, number, dice) => game.play(bet, phraseFor(number, dice)) && game.pot;
    expect(potAfter(10, 1, [3, 6, 5])).toBe(50);
    expect(potAfter(10, 2, [3, 6, 6])).toBe(60);
    expect(potAfter(10, 3, [6, 4, 6])).toBe(70);
    expect(outcome(() => game.play(100))).toMatchObject({ kind: "bet-out-of-range", most: 70 });
    expect(potAfter(60, 4, [1, 6, 2])).toBe(10);
    expect([game.bet, game.isOver]).toEqual([60, false]);
    expect([game.play(0), game.pot, game.isOver]).toEqual([null, 10, true]);
  });

  test("a bet is a whole number from 0 to the pot", () => {
    const game = new Game({ pot: 50, secret: SECRET });
    expect([0, 1, 50].map((bet) => game.isValidBet(bet))).toEqual([true, true, true]);
    expect([-1, 51, 2.5, Number.NaN, Infinity].filter((bet) => game.isValidBet(bet))).toEqual([]);
  });

  test("an empty pot ends the game", () => {
    const { player } = placeBet(playing(50), settings, "all");
    expect(player).toMatchObject({ pot: 0, game: null, lastGame: { secret: SECRET, ending: "bust" } });
    expect(outcome(() => placeBet(player, settings, "1"))).toMatchObject({ kind: "no-game" });
  });

  test("a new player and an empty pot get $50; any other pot is kept", () => {
    const begun = [newPlayer("New", NEW_SERVER), { ...resting(0), potGivenAt: 1 }, resting(1)].map((one) =>
      startGame(one, NEW_SERVER, SECRET, 7),
    );
    expect(begun.map(({ pot, refills }) => [pot, refills])).toEqual([
      [50, 0],
      [50, 1],
      [1, 0],
    ]);
  });

  test("a moderator's change ends the game and keeps the stats", () => {
    const { player } = placeBet(playing(50), settings, "10");
    expect(setPot(player, 7)).toMatchObject({
      pot: 7,
      game: null,
      lastGame: { ending: "moderator" },
      stats: { ...player.stats, pots: [...player.stats.pots, { by: "moderator", pot: 7 }] },
    });
  });

  test("the nets add up to the pot, and the record stays bounded", () => {
    const amounts = fc.array(fc.constantFrom("1", "2%", "10%", "half"), { minLength: 30, maxLength: 120 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: MAX_POT }), amounts, fc.string(), (pot, bets, lucky) => {
        let player = playing(pot);
        let expected = pot;
        for (const amount of bets) {
          if (!player.game) break;
          const played = placeBet(player, settings, amount, lucky);
          player = played.player;
          expected += played.roll.net;
        }
        expect(player.pot).toBe(expected);
        expect(player.pot >= 0 && player.pot <= MAX_POT).toBe(true);
        expect((player.game ?? player.lastGame).rolls.length).toBeLessThanOrEqual(KEPT_ROLLS);
      }),
      { seed: 216 },
    );
  });
});

describe("sealed rolls", () => {
  test("the seal is the SHA-256 of the secret's text", () => expect(sealOf(SECRET)).toBe(SEAL));

  test.each([
    [1, "", "6 and 1 and 3"],
    [2, "", "1 and 1 and 2"],
    [3, "", "4 and 4 and 2"],
    [1, "clover", "1 and 5 and 2"],
    [2, "trèfle", "6 and 2 and 3"],
  ])("roll %i with phrase '%s' is %s", (number, lucky, dice) => {
    expect(diceText(english, sealedDice(SECRET, number, lucky))).toBe(dice);
  });

  test("each of the 216 remainders is a different roll", () => {
    expect(Array.from({ length: 216 }, (_, index) => diceAt(index))).toEqual(allRolls);
  });

  test("the phrase of the latest accepted bet stays in force", () => {
    const { player } = placeBet(playing(50), settings, "1", "trèfle");
    expect(outcome(() => placeBet(player, settings, "999", "other")).kind).toBe("bet-out-of-range");
    expect(placeBet(player, settings, "1").roll).toMatchObject({ number: 2, lucky: "trèfle", dice: [6, 2, 3] });
  });
});

test("money reads as dollars", () => {
  expect([
    english.money(1250),
    english.money(-0),
    english.signedMoney(10),
    english.signedMoney(-1000),
    english.signedMoney(0),
  ]).toEqual(["$1,250", "$0", "+$10", "-$1,000", "$0"]);
});
