import { money } from "../core/money.ts";
import type { NoUndo, Problem, TableProblem } from "../core/problem.ts";
import { startButton } from "./game-buttons.ts";
import { type Reply, refusalView } from "./reply.ts";
import { moment, quoted } from "./text.ts";

const NO_UNDO: Record<NoUndo, string> = {
  nothing: "There is nothing to undo",
  missing: "is not in the log",
  kind: "is not a reset, a set or a reset-all, so it cannot be undone",
  undone: "is already undone",
  "earlier-season": "is from before the latest reset-all, so it cannot be undone",
  forgotten: "is about a former player, whose pot nothing brings back",
  damaged: "mended a damaged record, so there is no earlier pot to give back",
};

const OPEN_ONE = "Open one with `/domino-table open`.";
const AT_TABLES: Record<TableProblem, string> = {
  "partners-need-four": "Partners needs four seats. Set `seats` to 4, or leave `partners` out.",
  "no-seat-for-caller": "That leaves no seat for you. Ask for more `seats` (up to 4), or fewer `computers`.",
  "seated-elsewhere":
    "You already sit at a table in this server. See it with `/domino-table show`, or get up with `/domino-table leave`.",
  "already-here":
    "You already have a seat at this table. `/domino-table show` shows it, and your hand once it is dealt.",
  full: `That table is full, and play has begun. ${OPEN_ONE}`,
  "not-opener":
    "Only the table's opener, or whoever asked for the rematch, can start it with computers. Wait for them, or for more players.",
  "seat-only-kept": "Your seat is kept, and the table is waiting for you. Press **Join** to take it.",
  "not-in-rematch": `You have no seat in that match, or it has gone to someone else. If its rematch is still waiting, press **Join** there. \`/domino-table open\` opens a table of your own.`,
  "not-seated": `You have no seat at that table. ${OPEN_ONE}`,
  "in-play": "The rematch has already begun. `/domino-table show` shows it.",
  "joined-meanwhile": "Someone has just joined, so the table stays open. `/domino-table leave` gives up your seat.",
  "earlier-match": "That button is from an earlier match, so it closed nothing. The rematch has its own, further down.",
  "no-table": `You are not at a table in this server. ${OPEN_ONE}`,
  closed: `That table has closed. ${OPEN_ONE}`,
};

export function problemView(problem: Problem): Reply {
  if (problem.kind === "no-game") return refusalView(words(problem), startButton());
  // The game's buttons may be from before the limit was set, and a fresh message has ones that fit.
  if (problem.kind === "bet-out-of-range" && problem.isServerLimit)
    return refusalView(words(problem), startButton(undefined, "Show my game"));
  return refusalView(words(problem));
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
    case "refill-wait":
      return `You have no money left, and this server gives one new pot a day. Start again ${moment(problem.until)}.${problem.unshownSecret ? `\nA moderator ended your last game. Its secret was ${problem.unshownSecret}` : ""}`;
    case "not-a-secret":
      return `A secret is 64 characters of 0 to 9 and a to f, and that ${problem.length === 64 ? "has others" : `has ${problem.length}`}. Copy **Secret** from a game that has ended.`;
    case "no-undo":
      return `${problem.number === undefined ? "" : `Entry #${problem.number} `}${NO_UNDO[problem.why]}. \`/pots log\` has the numbers that \`entry\` takes.`;
    case "table":
      return AT_TABLES[problem.why];
    case "not-a-tile":
      return `${quoted(problem.typed)} is not a tile. Write tiles like \`3-5, 0-6, 4-4\`.`;
    case "not-in-set":
      return `${quoted(problem.typed)} is not in the set. Each half has 0 to 6 pips, as in \`3-5\`.`;
    case "tile-count":
      return `Give from 1 to ${problem.most} tiles, like \`3-5, 0-6, 4-4\`.`;
  }
}
