import type { APIEmbed, APIEmbedField } from "discord.js";
import { diceText, totalOf } from "../core/die.ts";
import { sealOf } from "../core/fairness.ts";
import { type Roll, wasCapped } from "../core/game.ts";
import { count, MAX_POT, money, signedMoney } from "../core/money.ts";
import { LINES, lineOf, PAYS } from "../core/payout.ts";
import type { EndedGame, Ending, Player, Playing, SavedGame } from "../core/player.ts";
import { LINE_LOOKS } from "./lines.ts";
import { COLOURS, field, type Reply, wideField } from "./reply.ts";
import { oneLine, plural, quoted } from "./text.ts";

const SHOWN_ROLLS = 5;

export type PotSource = "first" | "refill" | "saved";

const WELCOMES: Record<PotSource, (pot: string) => string> = {
  first: (pot) => `Welcome! Here is ${pot} of play money.`,
  refill: (pot) => `Your pot was empty, so here is a new ${pot}.`,
  saved: (pot) => `Your pot is ${pot}.`,
};

const ENDED: Record<Ending, string> = {
  quit: "You quit",
  bust: "Your pot ran out",
  moderator: "A moderator ended it",
};

const RULES = LINES.map((line) => {
  const { mark, when } = LINE_LOOKS[line];
  return `${mark} ${when}: **${PAYS[line] > 0 ? `pays ${PAYS[line]}×` : "pays nothing"}**`;
}).join("\n");

export function newGameView(player: Playing, source: PotSource): Reply {
  const lastGame = player.lastGame ? [wideField("Last game", lastGameText(player.lastGame))] : [];
  return gameMessage(player, {
    title: "🎲 Solitaire Dice",
    description: `${WELCOMES[source](money(player.pot))} Bet with \`/dice bet\`: the bet leaves your pot, and three dice roll.\n\n${RULES}`,
    fields: [field("Pot", money(player.pot)), ...lastGame],
  });
}

export function runningGameView(player: Playing): Reply {
  return gameMessage(player, {
    title: "🎲 Your game is still on",
    description: RULES,
    fields: [field("Pot", money(player.pot)), ...rollsField("Last rolls", player.game.rolls)],
  });
}

export function rollView(player: Player, roll: Roll): Reply {
  const { mark, headline, colour } = LINE_LOOKS[lineOf(roll.dice)];
  const notes = [
    wasCapped(roll) && `A pot stops at ${money(MAX_POT)}, so this win was paid up to that cap.`,
    !player.game && "**Game over:** your pot is empty. `/dice start` gives you a new one.",
    roll.lucky && `Lucky phrase: ${quoted(roll.lucky)}`,
  ];
  return gameMessage(player, {
    title: `${mark} ${headline}`,
    description: notes.filter(Boolean).join("\n") || undefined,
    color: colour,
    fields: [
      field("Dice", diceText(roll.dice)),
      field("Net", signedMoney(roll.net)),
      field("Pot", money(player.pot)),
      field("Total", String(totalOf(roll.dice))),
      field("Bet", money(roll.bet)),
      field("Roll", String(roll.number)),
      ...rollsField("Earlier rolls", latestGame(player).rolls.slice(0, -1)),
    ],
  });
}

export function endedGameView(player: Player): Reply {
  const game = player.lastGame as EndedGame;
  return gameMessage(player, {
    title: "🏁 Game over",
    description: `${endingText(game)} Your pot is saved for next time.`,
    color: COLOURS.even,
    fields: [field("Pot", money(player.pot)), ...rollsField("Last rolls", game.rolls)],
  });
}

/** Adds whose game it is and its proof. This is the one place that shows a game's own secret. */
function gameMessage(player: Player, embed: APIEmbed & { fields: APIEmbedField[] }): Reply {
  const { secret } = latestGame(player);
  const proof = [wideField("Seal", sealOf(secret)), ...(player.game ? [] : [wideField("Secret", secret)])];
  const purpose = player.game
    ? "The seal shows that this game's rolls were fixed before you bet."
    : "The secret matches the seal, and lets anyone check every roll.";
  return {
    embed: {
      color: COLOURS.neutral,
      ...embed,
      author: { name: `${oneLine(player.name)}'s game` },
      fields: [...embed.fields, ...proof],
      footer: { text: purpose },
    },
  };
}

function latestGame({ game, lastGame }: Player): SavedGame {
  return game ?? (lastGame as SavedGame);
}

function endingText({ ending, rolls }: EndedGame): string {
  return `${ENDED[ending]} after ${plural(rolls.at(-1)?.number ?? 0, "roll")}.`;
}

function lastGameText(game: EndedGame): string {
  return `${endingText(game)} Its secret was ${game.secret}`;
}

function rollsField(name: string, rolls: Roll[]): APIEmbedField[] {
  const lines = rolls
    .slice(-SHOWN_ROLLS)
    .reverse()
    .map(({ number, dice, net }) => {
      return `${LINE_LOOKS[lineOf(dice)].mark} #${count(number)} · ${diceText(dice)} · ${signedMoney(net)}`;
    });
  return lines.length > 0 ? [wideField(name, lines.join("\n"))] : [];
}
