// The house rules in words, read from the data that the match plays by. The docs' table is made from these too.

import type { Say } from "../../../platform/languages/language.ts";
import type { Picture } from "../../../platform/pictures/picture.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { COLOURS, menu, row } from "../../../platform/views/reply.ts";
import { lines } from "../../../platform/views/text.ts";
import type { Ring, TilesScene } from "../pictures/scenes.ts";
import type { Halves } from "../rules/match/layout.ts";
import type { DominoGame, Finish, RuleSet } from "../rules/match/rules.ts";
import { FINISHES, GAMES, ruleSetOf, targetOf } from "../rules/match/rules.ts";
import { TILES } from "../rules/match/tile.ts";
import { playButton } from "./play-button.ts";

const COMMON = ["lead", "play", "win", "partners", "target"] as const;

/** The menu's entries, in order. */
export const RULES_PAGES = ["basics", ...GAMES, "common"] as const;
export type RulesPage = (typeof RULES_PAGES)[number];

const isText = (sentence: string | false | null): sentence is string => typeof sentence === "string";

export function commonRules(say: Say): string[] {
  return COMMON.map((rule) => say(`table-rules.${rule}`));
}

/** All that one game adds to the common rules. */
export function gameRules(say: Say, game: DominoGame, target = targetOf({ game })): string[] {
  const ruleSet = ruleSetOf({ game });
  const { playScoring, roundOfPassesBonus: passes } = ruleSet;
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

function pageName(say: Say, page: RulesPage): string {
  return page === "basics" || page === "common" ? say(`table-rules.page.${page}`) : say(`table.game.${page}`);
}

function pageText(say: Say, page: RulesPage, target: number | undefined): string {
  const bulleted = (rules: string[]): string[] => rules.map((rule) => `- ${rule}`);
  if (page === "basics") return say("table-rules.basics", { game: say("table.game.draw") });
  if (page === "common") return lines(...bulleted([...commonRules(say), say("table-rules.footer")]));
  return lines(say("table-rules.in-short"), ...bulleted(gameRules(say, page, target)));
}

/** A short line of tiles, with its open ends ringed and named. */
function examplePicture(say: Say): Picture {
  const [left, right] = [6, 1];
  const tiles: Halves[] = [
    [left, 3],
    [3, 5],
    [5, right],
  ];
  const ring = (at: number, pips: number): Ring => ({ at, ink: "gold", label: say("table-rules.open-end", { pips }) });
  const scene: TilesScene = {
    kind: "tiles",
    drawnBy: "features/dominoes/pictures/draw-tiles",
    format: "png",
    tiles,
    columns: tiles.length,
    labels: "under each",
    rings: [ring(0, left), ring(tiles.length - 1, right)],
  };
  const named = {
    tiles: say.list(tiles.map((halves) => halves.join(" - "))),
    ends: say.list([left, right].map(String)),
  };
  return { scene, alt: say("table-rules.alt", named) };
}

export function tableRulesView(say: Say, page: RulesPage = "basics", target?: number): Reply {
  const options = RULES_PAGES.map((value) => ({ value, label: pageName(say, value), default: value === page }));
  return {
    embed: {
      title: say("table-rules.title", { page: pageName(say, page) }),
      description: pageText(say, page, target),
      color: COLOURS.neutral,
    },
    picture: page === "common" ? undefined : examplePicture(say),
    rows: [row(menu(say("table-rules.menu"), ["rules-page"], options)), row(playButton(say))],
    isPrivate: true,
  };
}
