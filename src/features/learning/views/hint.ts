import type { Say } from "../../../platform/languages/language.ts";
import type { SeatView } from "../../dominoes/index.ts";
import { moveLabel, type Player, seatName } from "../../dominoes/index.ts";
import type { Hint } from "../rules/hint.ts";

/** The move and its reason, in markdown. */
export function hintText(say: Say, view: SeatView, players: Player[], hint: Hint): string {
  return `${say("hint.move", { move: moveLabel(say, view, hint.move) })} ${whyText(say, view, players, hint)}`;
}

function whyText(say: Say, view: SeatView, players: Player[], { fact }: Hint): string {
  if (view.tiles.length === 1 && fact?.reason.kind !== "scores") return say("hint.goes-out");
  if (!fact) return say("hint.playouts");
  const { reason, over } = fact;
  const other = moveLabel(say, view, over);
  switch (reason.kind) {
    case "scores":
    case "fits":
      return say(`hint.${reason.kind}`, { count: reason.better });
    case "blocks":
      return say("hint.blocks", {
        name: seatName(players, reason.seat),
        numbers: say.list(reason.numbers.map(String)),
      });
    case "partner-lacks":
    case "rival-lacks":
      return say(`hint.${reason.kind}`, { name: seatName(players, reason.seat), pips: reason.pips, other });
    case "kept-double":
      return say("hint.double");
    case "own-end":
    case "sheds":
    case "last-of-number":
      return say(`hint.${reason.kind}`, { pips: reason.pips, other });
  }
}
