import { type DominoGame, GAMES, targetOf } from "../../core/dominoes/match/rules.ts";
import { COLOURS, type Reply, wideField } from "../reply.ts";
import { GAME_NAMES } from "./match-text.ts";

const COMMON = [
  "Two players take 7 tiles each; three or four take 5. The rest is the boneyard.",
  "The first hand opens with the highest double held, or else the heaviest tile. After that, a hand's winner leads any tile.",
  "Match a tile to an open end. If you can play, you must.",
  "Play your last tile to win the hand. If nobody can play, the lightest hand wins; a tie scores nothing, and the next hand opens as the first did.",
  "The winner scores the pips left in all the other hands.",
];

const OWN_RULES: Record<DominoGame, string> = {
  block: "If you cannot play, you pass.",
  draw: "If you cannot play, you draw until you can, and pass once the boneyard is empty.",
  fives:
    "As Draw. After each play, open ends that total a multiple of 5 score that total, even to win in mid-hand. A double at an end counts both halves. The first double is the spinner: it counts both halves until both its sides are covered. Then its two ends open, and each counts once a tile is on it. A hand's score is rounded to the nearest 5.",
};

const PARTNERS =
  "Four seats, sitting opposite, with 7 tiles each and no boneyard. A side scores the other side's pips. In a blocked hand the lighter side wins, and its lighter hand leads.";

export function tableRulesView(game: DominoGame | undefined): Reply {
  return {
    embed: {
      title: "Dominoes: the house rules",
      description: COMMON.map((rule) => `- ${rule}`).join("\n"),
      color: COLOURS.neutral,
      fields: [
        ...(game ? [game] : GAMES).map((one) =>
          wideField(GAME_NAMES[one], `${OWN_RULES[one]} First to ${targetOf(one)} wins.`),
        ),
        wideField("Partners", PARTNERS),
      ],
      footer: {
        text: "Draws and passes are made for you. If someone is waiting, the computer moves for you after two minutes.",
      },
    },
    isPrivate: true,
  };
}
