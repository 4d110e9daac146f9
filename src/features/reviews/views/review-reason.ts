import type { Say } from "../../../platform/languages/language.ts";
import { dominoOf, type Player, seatName } from "../../dominoes/index.ts";
import type { Reason } from "../rules/reasons.ts";

/** One sentence, in markdown. It speaks to whoever made the mistake or, given their name as `player`, about them. */
export function reasonText(say: Say, reason: Reason, players: Player[], player?: string): string {
  const isShared = player !== undefined;
  const named = { player: player ?? "" };
  switch (reason.kind) {
    case "scores":
    case "fits":
    case "wins-match":
    case "wins-hand":
    case "gains":
      return say(isShared ? `review-reason.shared.${reason.kind}` : `review-reason.${reason.kind}`, {
        ...named,
        better: reason.better,
        played: reason.played,
      });
    case "blocks":
      return say("review-reason.blocks", {
        name: seatName(players, reason.seat),
        numbers: say.list(reason.numbers.map(String)),
      });
    case "partner-lacks":
      return say(isShared ? "review-reason.shared.partner-lacks" : "review-reason.partner-lacks", {
        ...named,
        name: seatName(players, reason.seat),
        pips: reason.pips,
      });
    case "rival-lacks":
      return say("review-reason.rival-lacks", { name: seatName(players, reason.seat), pips: reason.pips });
    case "kept-double":
      return say(isShared ? "review-reason.shared.kept-double" : "review-reason.kept-double", {
        ...named,
        tile: String(dominoOf(reason.tile)),
        others: reason.others,
      });
    case "own-end":
    case "sheds":
    case "last-of-number":
      return say(isShared ? `review-reason.shared.${reason.kind}` : `review-reason.${reason.kind}`, {
        ...named,
        pips: reason.pips,
      });
  }
}
