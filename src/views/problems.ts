import { money } from "../core/money.ts";
import type { Problem } from "../core/problem.ts";
import { startButton } from "./game-buttons.ts";
import { type Reply, refusalView } from "./reply.ts";
import { quoted } from "./text.ts";

export function problemView(problem: Problem): Reply {
  return problem.kind === "no-game" ? refusalView(words(problem), startButton()) : refusalView(words(problem));
}

function words(problem: Problem): string {
  switch (problem.kind) {
    case "not-an-amount":
      return `${quoted(problem.typed)} is not an amount. Try \`10\`, \`1,000\` or \`1.5k\`; a bet can also be \`half\`, \`25%\` or \`all\`.`;
    case "not-whole":
      return `${quoted(problem.typed)} has cents, and Pips takes whole dollars only. Round it and try again.`;
    case "ambiguous-amount":
      return `${quoted(problem.typed)} is ambiguous: it could mean ${problem.readings.join(" or ")}. Type it with digits only.`;
    case "not-a-sum":
      return `${quoted(problem.typed)} is a share of a pot. Give a sum here, such as \`50\` or \`1.5k\`.`;
    case "sum-out-of-range":
      return `That amount is out of range. Give one from ${money(problem.least)} to ${money(problem.most)}.`;
    case "bet-out-of-range":
      return `You cannot bet less than $0 or more than ${money(problem.most)}, which is ${problem.isServerLimit ? "this server's max bet" : "your whole pot"}. Pick an amount in that range, or \`all\`.`;
    case "empty-bet":
      return `${quoted(problem.typed)} bets nothing. Bet at least $1, or end the game with \`/dice quit\`.`;
    case "no-game":
      return `You have no game running${problem.endedByModerator ? ": a moderator changed your pot, which ended the last one" : ""}. Press **Start**, or use \`/dice start\`.`;
    case "not-a-tile":
      return `${quoted(problem.typed)} is not a tile. Write tiles like \`3-5, 0-6, 4-4\`.`;
    case "not-in-set":
      return `${quoted(problem.typed)} is not in the set. Each half has 0 to 6 pips, as in \`3-5\`.`;
    case "tile-count":
      return `Give from 1 to ${problem.most} tiles, like \`3-5, 0-6, 4-4\`.`;
  }
}
