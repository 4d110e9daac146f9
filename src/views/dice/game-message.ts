import type { APIEmbed, APIEmbedField } from "discord.js";
import { totalOf } from "../../core/dice/die.ts";
import { sealOf } from "../../core/dice/fairness.ts";
import type { Roll } from "../../core/dice/game.ts";
import { rollsPlayed, wasCapped } from "../../core/dice/game.ts";
import type { GameNews, PotSource } from "../../core/dice/news.ts";
import { LINES, lineOf } from "../../core/dice/payout.ts";
import type { EndedGame, Player, Playing, SavedGame } from "../../core/dice/player.ts";
import { isPlaying } from "../../core/dice/player.ts";
import type { Say } from "../../languages/language.ts";
import type { PlainKey } from "../../languages/messages.ts";
import { potField, proofFields } from "../fields.ts";
import type { Reply } from "../reply.ts";
import { COLOURS, row, wideField } from "../reply.ts";
import { lines, moment, oneLine, quoted } from "../text.ts";
import { playRows, startButton, verifyButton } from "./game-buttons.ts";
import { diceText, facesText, LINE_LOOKS, resultText, ruleText } from "./lines.ts";

/** For whom a game's message is, and what it is written with. */
export interface GameReader {
  say: Say;
  ownerId: string;
  faces: readonly string[];
}

type Frame = GameReader & Pick<GameNews, "settings" | "nextPotAt">;

export function gameView(reader: GameReader, news: GameNews): Reply {
  const frame = { ...reader, settings: news.settings, nextPotAt: news.nextPotAt };
  switch (news.kind) {
    case "started":
      return newGameView(frame, news.player, news.pot);
    case "running":
      return runningGameView(frame, news.player);
    case "rolled":
      return rollView(frame, news.player, news.roll);
    case "quit":
      return endedGameView(frame, news.player);
    case "stale":
      return staleView(frame, news.player);
  }
}

function newGameView(frame: Frame, player: Playing, source: PotSource): Reply {
  const [{ say, ownerId }, { lastGame, pot }] = [frame, player];
  const welcome = source === "saved" ? "" : `${say(`game.pot.${source}`, { pot: say.money(pot) })} `;
  const reply = gameMessage(frame, player, {
    title: `🎲 ${say("game.title")}`,
    description: `${welcome}${say("game.how")}\n\n${rulesText(say)}`,
    fields: [potField(say, pot), ...lastGameField(say, lastGame)],
  });
  if (lastGame?.rolls.length) reply.rows?.push(row(verifyButton(say("button.verify-last"), ownerId, lastGame)));
  return reply;
}

function runningGameView(frame: Frame, player: Playing): Reply {
  const [{ say }, { game, lastGame, pot }] = [frame, player];
  if (game.rolls.length === 0) return newGameView(frame, player, "saved");
  return gameMessage(frame, player, {
    title: `🎲 ${say("game.running")}`,
    description: rulesText(say),
    fields: [
      potField(say, pot),
      ...rollsField(say, "field.last-rolls", game.rolls.slice(-5)),
      // Its own message never showed this secret, and the first tap has replaced the one that did.
      ...lastGameField(say, lastGame?.ending === "moderator" ? lastGame : undefined),
    ],
  });
}

function rollView(frame: Frame, player: Player, roll: Roll): Reply {
  const { say, faces } = frame;
  const line = lineOf(roll.dice);
  const { mark, colour } = LINE_LOOKS[line];
  const before = latestGame(player).rolls.at(-2);
  return gameMessage(frame, player, {
    title: `${mark} ${say(`roll.${line}`)}`,
    description: lines(
      facesText(roll.dice, faces),
      say("roll.dice", {
        dice: diceText(say, roll.dice),
        total: String(totalOf(roll.dice)),
        roll: String(roll.number),
      }),
      say("roll.stake", { net: say.signedMoney(roll.net), bet: say.money(roll.bet) }),
      wasCapped(roll) && say("roll.capped"),
      !player.game && `${say("roll.game-over")} ${nextPotText(frame, player)}`,
      roll.lucky && say("roll.lucky", { phrase: quoted(say, roll.lucky) }),
      before && say("roll.before", { dice: diceText(say, before.dice), net: say.signedMoney(before.net) }),
    ),
    color: colour,
    isRoll: true,
    fields: [potField(say, player.pot)],
  });
}

function endedGameView(frame: Frame, player: Player): Reply {
  const [{ say }, game] = [frame, player.lastGame as EndedGame];
  return gameMessage(frame, player, {
    title: `🏁 ${say("game.over")}`,
    description: `${endingText(say, game)} ${nextPotText(frame, player)}`,
    color: COLOURS.even,
    fields: [potField(say, player.pot), ...rollsField(say, "field.last-rolls", game.rolls.slice(-5))],
  });
}

/** The game as it is now, for a button that was out of date. */
function staleView(frame: Frame, player: Player | undefined): Reply {
  const reply = presentView(frame, player);
  // In the footer, where a phone shows it beside the button that was pressed.
  const text = lines(frame.say("game.stale"), reply.embed.footer?.text);
  return { ...reply, embed: { ...reply.embed, footer: { text } } };
}

function presentView(frame: Frame, player: Player | undefined): Reply {
  if (isPlaying(player)) {
    const last = player.game.rolls.at(-1);
    return last ? rollView(frame, player, last) : newGameView(frame, player, "saved");
  }
  const { ending, rolls = [] } = player?.lastGame ?? {};
  if (player?.pot === 0 && ending === "bust") return rollView(frame, player, rolls.at(-1) as Roll);
  if (player && ending && ending !== "moderator") return endedGameView(frame, player);
  // The secret of a game that a moderator ended waits for the next start.
  const { say, ownerId } = frame;
  return {
    embed: {
      title: `🏁 ${say("game.none")}`,
      description: ending && say("game.none.moderator"),
      color: COLOURS.even,
      fields: player ? [potField(say, player.pot)] : [],
    },
    rows: [row(startButton(say, ownerId))],
  };
}

/** Adds whose game it is, its proof and its buttons. A running game's secret never gets past here. */
function gameMessage(
  { say, ownerId, settings }: Frame,
  player: Player,
  { isRoll, ...embed }: APIEmbed & { fields: APIEmbedField[]; isRoll?: boolean },
): Reply {
  const game = latestGame(player);
  const seal = sealOf(game.secret);
  const framed = (proof: APIEmbedField[], text: string): APIEmbed => ({
    color: COLOURS.neutral,
    ...embed,
    author: { name: say("game.owner", { name: oneLine(player.name) }) },
    fields: [...embed.fields, ...proof],
    footer: { text },
  });
  if (!isPlaying(player)) {
    return {
      embed: framed(proofFields(say, game.secret), say("game.secret-purpose")),
      rows: [row(startButton(say, ownerId), verifyButton(say("button.verify"), ownerId, game))],
    };
  }
  return {
    // Buttons replace the first message, so the seal stays in view under a roll, in small print.
    embed: isRoll
      ? framed([], say("roll.seal", { seal }))
      : framed([wideField(say("field.seal"), seal)], say("game.seal-purpose")),
    rows: playRows(say, ownerId, player, settings.maxBet, seal),
  };
}

function latestGame({ game, lastGame }: Player): SavedGame {
  return game ?? (lastGame as SavedGame);
}

function rulesText(say: Say): string {
  return lines(...LINES.map((line) => ruleText(say, line)));
}

function endingText(say: Say, { ending, rolls }: EndedGame): string {
  return say(`game.ended.${ending}`, { rolls: rollsPlayed(rolls) });
}

function lastGameField(say: Say, game: EndedGame | undefined): APIEmbedField[] {
  return game ? [wideField(say("field.last-game"), `${endingText(say, game)} ${say("game.secret-was", game)}`)] : [];
}

function nextPotText({ say, settings, nextPotAt: until }: Frame, player: Player): string {
  if (player.pot > 0) return say("game.next.saved");
  return until
    ? say("game.next.wait", { when: moment(say, until) })
    : say("game.next.refill", { pot: say.money(settings.startingPot) });
}

function rollsField(say: Say, name: PlainKey, rolls: Roll[]): APIEmbedField[] {
  const newestFirst = rolls.toReversed().map((roll) => resultText(say, roll, `#${say.count(roll.number)} · `));
  return rolls.length > 0 ? [wideField(say(name), newestFirst.join("\n"))] : [];
}
