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
    // Everyone has one name, which is made of what the line itself is made of.
    const people = stakes.map(({ id }) => ({ id, name: "7: **+$8** on $9 → 3" }));
    const round = { secret: SECRET, rollsAt: 0, stakes, ending: "rolled" };
    const { embed, rows } = roundView(speaking(locale), "a", round, people, 0);
    const [, , tags] = rows[0].components[0].data.custom_id.split(":");
    expect(stakes.map(({ id }) => Number(stakeShown(embed, tags, id)))).toEqual(stakes.map(({ bet }) => bet));
    expect(stakeShown(embed, tags, "444")).toBeUndefined();
  }
});

test("a stake is read back from a result that an earlier release posted", () => {
  const value = "❌ <@41> 6 and 1 and 3 **-$5** on $5 → $45\n<@42>: $1,200 not played, as their pot no longer has it";
  const stakes = ["41", "42", "43"].map((id) => stakeShown({ fields: [{ value }] }, undefined, id));
  expect(stakes).toEqual(["5", "1200", undefined]);
});
