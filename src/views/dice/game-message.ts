import type { APIEmbed, APIEmbedField } from "discord.js";
import { diceText, totalOf } from "../../core/dice/die.ts";
import { sealOf } from "../../core/dice/fairness.ts";
import { type Roll, rollsPlayed, wasCapped } from "../../core/dice/game.ts";
import { LINES, lineOf } from "../../core/dice/payout.ts";
import {
  type EndedGame,
  type Ending,
  isPlaying,
  type Player,
  type Playing,
  refillWait,
  type SavedGame,
} from "../../core/dice/player.ts";
import { count, MAX_POT, money, signedMoney } from "../../core/pots/money.ts";
import type { ServerSettings } from "../../core/pots/server.ts";
import { english } from "../../languages/language.ts";
import { COLOURS, field, type Reply, row, wideField } from "../reply.ts";
import { lines, moment, oneLine, plural, quoted } from "../text.ts";
import { playRows, startButton, verifyButton } from "./game-buttons.ts";
import { facesText, LINE_LOOKS, resultText, ruleText } from "./lines.ts";

/** What a game's message depends on, beside the player. */
export interface GameContext {
  ownerId: string;
  settings: ServerSettings;
  faces: readonly string[];
  now: number;
}

export type PotSource = "first" | "refill" | "saved";

export const SECRET_PURPOSE = "The secret matches the seal, and lets anyone check every roll.";

const WELCOMES: Record<PotSource, (pot: string) => string> = {
  first: (pot) => `Welcome! Here is ${pot} of play money. `,
  refill: (pot) => `Your pot was empty, so here is a new ${pot}. `,
  saved: () => "",
};

const ENDED: Record<Ending, string> = { quit: "You quit", bust: "Your pot ran out", moderator: "A moderator ended it" };
const RULES = LINES.map(ruleText).join("\n");

export function newGameView(player: Playing, source: PotSource, context: GameContext): Reply {
  const { lastGame, pot } = player;
  const reply = gameMessage(player, context, {
    title: "🎲 Solitaire Dice",
    description: `${WELCOMES[source](money(pot))}Tap a bet, or type \`/dice bet\`. It leaves your pot, and three dice roll.\n\n${RULES}`,
    fields: [field("Pot", money(pot)), ...lastGameField(lastGame)],
  });
  if (lastGame?.rolls.length) reply.rows?.push(row(verifyButton(context.ownerId, lastGame, "Verify last game")));
  return reply;
}

export function runningGameView(player: Playing, context: GameContext): Reply {
  if (player.game.rolls.length === 0) return newGameView(player, "saved", context);
  return gameMessage(player, context, {
    title: "🎲 Your game is still on",
    description: RULES,
    fields: [
      field("Pot", money(player.pot)),
      ...rollsField("Last rolls", player.game.rolls.slice(-5)),
      // Its own message never showed this secret, and the first tap has replaced the one that did.
      ...lastGameField(player.lastGame?.ending === "moderator" ? player.lastGame : null),
    ],
  });
}

export function rollView(player: Player, roll: Roll, context: GameContext): Reply {
  const { mark, headline, colour } = LINE_LOOKS[lineOf(roll.dice)];
  return gameMessage(player, context, {
    title: `${mark} ${headline}`,
    description: lines(
      facesText(roll.dice, context.faces),
      wasCapped(roll) && `A pot stops at ${money(MAX_POT)}, so this win was paid up to that cap.`,
      !player.game && `**Game over.** ${nextPotText(player, context)}`,
      roll.lucky && `Lucky phrase: ${quoted(english, roll.lucky)}`,
    ),
    color: colour,
    isRoll: true,
    // A phone stacks these, so what matters most comes last, near the buttons, with the mark again.
    fields: [
      field("Roll", String(roll.number)),
      field("Dice", diceText(roll.dice)),
      field("Total", String(totalOf(roll.dice))),
      field("Bet", money(roll.bet)),
      field("Net", `${signedMoney(roll.net)} ${mark}`),
      field("Pot", money(player.pot)),
      ...rollsField("Earlier rolls", latestGame(player).rolls.slice(-4, -1)),
    ],
  });
}

export function endedGameView(player: Player, context: GameContext): Reply {
  const game = player.lastGame as EndedGame;
  return gameMessage(player, context, {
    title: "🏁 Game over",
    description: `${endingText(game)} ${nextPotText(player, context)}`,
    color: COLOURS.even,
    fields: [field("Pot", money(player.pot)), ...rollsField("Last rolls", game.rolls.slice(-5))],
  });
}

/** The game as it is now, for a button that was out of date. */
export function staleView(player: Player | undefined, context: GameContext): Reply {
  const reply = presentView(player, context);
  // In the footer, where a phone shows it beside the button that was pressed.
  const text = lines(
    "That button was out of date, so it played nothing. This is your game now.",
    reply.embed.footer?.text,
  );
  return { ...reply, embed: { ...reply.embed, footer: { text } } };
}

function presentView(player: Player | undefined, context: GameContext): Reply {
  if (isPlaying(player)) {
    const last = player.game.rolls.at(-1);
    return last ? rollView(player, last, context) : newGameView(player, "saved", context);
  }
  const { ending, rolls = [] } = player?.lastGame ?? {};
  if (player?.pot === 0 && ending === "bust") return rollView(player, rolls.at(-1) as Roll, context);
  if (player && ending && ending !== "moderator") return endedGameView(player, context);
  // The secret of a game that a moderator ended waits for the next start.
  return {
    embed: {
      title: "🏁 No game is running",
      description: ending && "A moderator changed your pot, which ended the game. Start another to see its secret.",
      color: COLOURS.even,
      fields: player ? [field("Pot", money(player.pot))] : [],
    },
    rows: [row(startButton(english, context.ownerId))],
  };
}

/** Adds whose game it is, its proof and its buttons. A running game's secret never gets past here. */
function gameMessage(
  player: Player,
  { ownerId, settings }: GameContext,
  { isRoll, ...embed }: APIEmbed & { fields: APIEmbedField[]; isRoll?: boolean },
): Reply {
  const game = latestGame(player);
  const seal = sealOf(game.secret);
  const framed = (proof: APIEmbedField[], text: string): APIEmbed => ({
    color: COLOURS.neutral,
    ...embed,
    author: { name: `${oneLine(player.name)}'s game` },
    fields: [...embed.fields, ...proof],
    footer: { text },
  });
  if (!isPlaying(player)) {
    return {
      embed: framed([wideField("Seal", seal), wideField("Secret", game.secret)], SECRET_PURPOSE),
      rows: [row(startButton(english, ownerId), verifyButton(ownerId, game))],
    };
  }
  return {
    // Buttons replace the first message, so the seal stays in view under a roll, in small print.
    embed: isRoll
      ? framed([], `Seal ${seal}`)
      : framed([wideField("Seal", seal)], "The seal shows that this game's rolls were fixed before you bet."),
    rows: playRows(ownerId, player, settings.maxBet, seal),
  };
}

function latestGame({ game, lastGame }: Player): SavedGame {
  return game ?? (lastGame as SavedGame);
}

function endingText({ ending, rolls }: EndedGame): string {
  return `${ENDED[ending]} after ${plural(rollsPlayed(rolls), "roll")}.`;
}

function lastGameField(game: EndedGame | null): APIEmbedField[] {
  return game ? [wideField("Last game", `${endingText(game)} Its secret was ${game.secret}`)] : [];
}

function nextPotText(player: Player, { settings, now }: GameContext): string {
  if (player.pot > 0) return "Your pot is saved for next time.";
  const until = refillWait(player, settings, now);
  return until
    ? `Your next pot comes ${moment(english, until)}.`
    : `Press **Start** for a new ${money(settings.startingPot)}.`;
}

function rollsField(name: string, rolls: Roll[]): APIEmbedField[] {
  const newestFirst = rolls.toReversed().map((roll) => resultText(roll, `#${count(roll.number)} · `));
  return rolls.length > 0 ? [wideField(name, newestFirst.join("\n"))] : [];
}
