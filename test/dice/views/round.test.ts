import { expect, test } from "vitest";
import { HINDRANCES } from "../../../src/features/dice/rules/round.ts";
import { roundView, stakeShown } from "../../../src/features/dice/views/round.ts";
import { speaking } from "../../../src/platform/languages/index.ts";
import { SECRET } from "../../support/players.ts";

const BETS = [1, 45, 999, 1000, 12_345, 1_000_000, 999_999_999_999, 7, 2500, 1_234_567];

test.each(["en-US", "es-ES", "es-419", "pt-BR", "fr"])("every stake is read back from a result in %s", (locale) => {
  const all = BETS.map((bet, at) => ({
    id: "4".repeat(at + 10),
    bet,
    ...(at < 7 ? { result: { dice: [1, 2, 4], net: -bet, pot: 1001 } } : { hindrance: HINDRANCES[at - 7] }),
  }));
  for (const stakes of [all, all.slice(0, 2)]) {
    const { embed } = roundView(speaking(locale), "a", { secret: SECRET, rollsAt: 0, stakes, ending: "rolled" }, 0);
    expect(stakes.map(({ id }) => Number(stakeShown(embed, id)))).toEqual(stakes.map(({ bet }) => bet));
    expect(stakeShown(embed, "444")).toBeUndefined();
  }
});
