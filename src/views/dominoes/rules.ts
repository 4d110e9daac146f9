import type { DominoGame } from "../../core/dominoes/match/rules.ts";
import { GAMES, targetOf } from "../../core/dominoes/match/rules.ts";
import type { Say } from "../../languages/language.ts";
import type { Reply } from "../reply.ts";
import { COLOURS, wideField } from "../reply.ts";
import { lines } from "../text.ts";

const COMMON = ["deal", "lead", "play", "win", "score"] as const;

export function tableRulesView(say: Say, game: DominoGame | undefined): Reply {
  const games = (game ? [game] : GAMES).map((game) =>
    wideField(say(`table.game.${game}`), say(`table-rules.game.${game}`, { target: targetOf({ game }) })),
  );
  return {
    embed: {
      title: say("table-rules.title"),
      description: lines(...COMMON.map((rule) => `- ${say(`table-rules.${rule}`)}`)),
      color: COLOURS.neutral,
      fields: [...games, wideField(say("table-rules.partners.title"), say("table-rules.partners"))],
      footer: { text: say("table-rules.footer") },
    },
    isPrivate: true,
  };
}
