import type { Say } from "../../../platform/languages/language.ts";
import { dominoOf, type Player, seatName } from "../../dominoes/index.ts";
import type { Reason } from "../rules/reasons.ts";

/** One sentence, in markdown, to the player who made the mistake. */
export function reasonText(say: Say, reason: Reason, players: Player[]): string {
  switch (reason.kind) {
    case "scores":
    case "fits":
    case "wins-match":
    case "wins-hand":
    case "gains":
      return say(`review-reason.${reason.kind}`, { better: reason.better, played: reason.played });
    case "blocks":
      return say("review-reason.blocks", {
        name: seatName(players, reason.seat),
        numbers: say.list(reason.numbers.map(String)),
      });
    case "partner-lacks":
    case "rival-lacks":
      return say(`review-reason.${reason.kind}`, { name: seatName(players, reason.seat), pips: reason.pips });
    case "kept-double":
      return say("review-reason.kept-double", { tile: String(dominoOf(reason.tile)), others: reason.others });
    case "own-end":
    case "sheds":
    case "last-of-number":
      return say(`review-reason.${reason.kind}`, { pips: reason.pips });
  }
}
