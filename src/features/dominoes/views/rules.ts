// The house rules in words, read from the data that the match plays by. The docs' table is made from these too.

import type { Say } from "../../../platform/languages/language.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { COLOURS, wideField } from "../../../platform/views/reply.ts";
import { lines } from "../../../platform/views/text.ts";
import type { DominoGame, Finish, RuleSet } from "../rules/match/rules.ts";
import { FINISHES, GAMES, ruleSetOf } from "../rules/match/rules.ts";
import { TILES } from "../rules/match/tile.ts";

const COMMON = ["lead", "play", "win", "partners", "target"] as const;

const isText = (sentence: string | false | null): sentence is string => typeof sentence === "string";

export function commonRules(say: Say): string[] {
  return COMMON.map((rule) => say(`table-rules.${rule}`));
}

/** All that one game adds to the common rules. */
export function gameRules(say: Say, game: DominoGame): string[] {
  const ruleSet = ruleSetOf({ game });
  const { playScoring, roundOfPassesBonus: passes, target } = ruleSet;
  return [
    ruleSet.isUsuallyPartners && say("table-rules.usually-partners"),
    dealRule(say, ruleSet),
    stuckRule(say, ruleSet),
    playScoring && say("table-rules.play-scoring", playScoring),
    ruleSet.hasSpinner && say("table-rules.spinner"),
    handRule(say, ruleSet),
    ...FINISHES.map((finish) => finishRule(say, ruleSet, finish)),
    passes && say("table-rules.round-of-passes", { bonus: say(`bonus.${passes.name}`), points: passes.points }),
    say(`table-rules.block.${ruleSet.blockGoesTo}`),
    ruleSet.hasSixLove && say("table-rules.six-love"),
    ruleSet.wipesScores && say("table-rules.wipes"),
    say("table-rules.first-to", { target }),
    ruleSet.wipesScores && say("table.long-game"),
  ].filter(isText);
}

/** A summary of a game's rules, just long enough to choose a game by. */
function gameInBrief(say: Say, game: DominoGame): string[] {
  const ruleSet = ruleSetOf({ game });
  const { playScoring, finishBonuses, roundOfPassesBonus, target } = ruleSet;
  const bonuses = [...Object.values(finishBonuses), roundOfPassesBonus].filter((bonus) => bonus !== null);
  const names = bonuses.map(({ name }) => say(`bonus.${name}`));
  return [
    stuckRule(say, ruleSet),
    playScoring && say("table-rules.play-scoring", playScoring),
    handRule(say, ruleSet),
    names.length > 0 && say("table-rules.bonuses", { bonuses: say.list(names) }),
    ruleSet.wipesScores && say("table-rules.wipes"),
    say("table-rules.first-to", { target }),
    ruleSet.wipesScores && say("table.long-game"),
  ].filter(isText);
}

function dealRule(say: Say, { handSize }: RuleSet): string {
  const isOneSize = new Set(Object.values(handSize)).size === 1;
  return isOneSize ? say("table-rules.deal.same", { tiles: handSize.twoSeats }) : say("table-rules.deal", handSize);
}

function stuckRule(say: Say, { draws, handSize }: RuleSet): string {
  if (!draws) return say("table-rules.passes");
  return say(4 * handSize.moreSeats === TILES.length ? "table-rules.draws.few-seats" : "table-rules.draws");
}

function handRule(say: Say, { handScoring }: RuleSet): string {
  if ("points" in handScoring) return say("table-rules.score.points", handScoring);
  const { pipsOf, roundedTo } = handScoring;
  const score = say(`table-rules.score.${pipsOf}`);
  return roundedTo === 1 ? score : `${score} ${say("table-rules.score.rounded", { roundedTo })}`;
}

function finishRule(say: Say, { finishBonuses }: RuleSet, finish: Finish): string | null {
  const bonus = finishBonuses[finish];
  if (!bonus) return null;
  return say(`table-rules.finish.${finish}`, { bonus: say(`bonus.${bonus.name}`), points: bonus.points });
}

export function tableRulesView(say: Say, chosen: DominoGame | undefined): Reply {
  const bulleted = (rules: string[]): string => lines(...rules.map((rule) => `- ${rule}`));
  const fields = chosen
    ? [wideField(say(`table.game.${chosen}`), bulleted(gameRules(say, chosen)))]
    : GAMES.map((game) => wideField(say(`table.game.${game}`), gameInBrief(say, game).join(" ")));
  return {
    embed: {
      title: say("table-rules.title"),
      description: lines(bulleted(commonRules(say)), !chosen && say("table-rules.more")),
      color: COLOURS.neutral,
      fields,
      footer: { text: say("table-rules.footer") },
    },
    isPrivate: true,
  };
}
