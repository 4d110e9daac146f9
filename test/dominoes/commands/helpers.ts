import { position, rulesOf, tiles } from "../../support/matches.ts";
import { textOf } from "../../support/messages.ts";
import { until } from "../../support/process.ts";
import { publicTables } from "../../support/tables.ts";

/** A match that goes on when the first player leaves: 1-2 must be led, and then the second has only 2-3. */
export const ladderOfThree = () =>
  position(rulesOf("block", 3), ["1-2 3-4", "2-3 4-5", "0-0 4-4"], "", { mustLead: tiles("1-2")[0] });

/** Waits until the one public table counts as many tiles for the first player as their `hand` lists. */
export function tableLevelWith(world, hand) {
  const held = textOf(hand)
    .split("Hand")
    .at(-1)
    .match(/`\d - \d`/g).length;
  return until(() => {
    const [table, ...others] = publicTables(world);
    return others.length === 0 && table && new RegExp(`Player 1: .*, ${held} tiles?`).test(textOf(table)) && table;
  });
}
