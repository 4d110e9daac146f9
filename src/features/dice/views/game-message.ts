import type { APIEmbedField } from "discord.js";
import { sealOf } from "../../../platform/basics/secret.ts";
import type { Say } from "../../../platform/languages/language.ts";
import type { Button, Embed, Reply, Row } from "../../../platform/views/reply.ts";
import { COLOURS, refusalView, row, wideField } from "../../../platform/views/reply.ts";
import { countdown, isolated, lines, nameOf, oneLine, quoted, shortened } from "../../../platform/views/text.ts";
import type { Badge } from "../../servers/index.ts";
import { newBadgesLine } from "../../servers/index.ts";
import { totalOf } from "../rules/die.ts";
import type { Roll } from "../rules/game.ts";
import { rollsPlayed, wasCapped } from "../rules/game.ts";
import type { GameNews, PotSource } from "../rules/news.ts";
import { LINES, lineOf } from "../rules/payout.ts";
import type { EndedGame, Player, Playing, SavedGame } from "../rules/player.ts";
import { cutShortBy, isPlaying } from "../rules/player.ts";
import { potField } from "./fields.ts";
import { playRows, startButton, verifyButton } from "./game-buttons.ts";
import { diceText, facesText, fitting, LINE_LOOKS, resultText, ruleText } from "./lines.ts";

/** The player whose game a message shows, with the language and the dice emojis to write it in. */
export interface GameReader {
  say: Say;
  ownerId: string;
  faces: readonly string[];
}

interface Frame extends GameReader {
  news: GameNews;
}

/** A roll's message has 12 lines on a phone. This many are left after its owner, title, dice, pot and any secret. */
const ROLL_TEXT_LINES = { playing: 7, bust: 4 };
const NAME_LETTERS = 26;
const PHRASE_LETTERS = 24;

export function gameView(reader: GameReader, news: GameNews): Reply {
  const frame = { ...reader, news };
  switch (news.kind) {
    case "started":
      return newGameView(frame, news.player, news.pot, news.checkable);
    case "running":
      return news.player.game.rolls.length > 0
        ? runningGameView(frame, news.player, news.checkable)
        : newGameView(frame, news.player, "saved", news.checkable);
    case "rolled":
      return rollView(frame, news.player, news.roll, news.badges);
    case "quit":
      return quitView(frame, news.player, news.checkable);
    case "stale":
      return staleView(reader.say, news.player);
  }
}

function newGameView(frame: Frame, player: Playing, source: PotSource, checkable: SavedGame | undefined): Reply {
  const [{ say }, { lastGame, pot }] = [frame, player];
  // A phone has room for the rules or the last game, and whoever has a last game has seen the rules.
  return openGame(frame, player, checkable, {
    title: `🎲 ${say("game.title")}`,
    description: lines(
      source === "saved" ? say("game.how") : say(`game.pot.${source}`, { pot: say.money(pot) }),
      ...(lastGame ? [] : LINES.map((line) => ruleText(say, line))),
      rollsLeftText(frame),
    ),
    fields: [potField(say, pot), ...lastGameField(say, lastGame)],
    footer: lastGame ? undefined : { text: say("game.seal-purpose") },
  });
}

function runningGameView(frame: Frame, player: Playing, checkable: SavedGame | undefined): Reply {
  const [{ say }, { game, lastGame, pot }] = [frame, player];
  // A game that was cut short never showed its secret, and the first bet replaced the next message that did. Show it
  // again.
  const unshown = cutShortBy(lastGame) ? lastGame : undefined;
  return openGame(frame, player, checkable, {
    title: `🎲 ${say("game.running")}`,
    description: rollsLeftText(frame),
    fields: [potField(say, pot), ...lastRollsField(say, game), ...lastGameField(say, unshown)],
  });
}

function rollView(frame: Frame, player: Player, roll: Roll, badges?: Badge[]): Reply {
  const { say, faces } = frame;
  const game = player.game ?? (player.lastGame as EndedGame);
  const [line, before] = [lineOf(roll.dice), game.rolls.at(-2)];
  const { mark, colour } = LINE_LOOKS[line];
  const earned = newBadgesLine(say, badges);
  const text = fitting(player.game ? ROLL_TEXT_LINES.playing : ROLL_TEXT_LINES.bust, [
    say("roll.dice", { dice: diceText(say, roll.dice), total: String(totalOf(roll.dice)), roll: String(roll.number) }),
    say("roll.stake", { net: say.signedMoney(roll.net), bet: say.money(roll.bet) }),
    isPlaying(player) && earned,
    wasCapped(roll) && say("roll.capped"),
    !player.game && nextPotText(frame),
    rollsLeftText(frame),
    roll.lucky && say("roll.lucky", { phrase: quoted(say, shortened(roll.lucky, PHRASE_LETTERS)) }),
    // Repeat the previous roll, in case its own reply never reached the player.
    before && say("roll.before", { dice: diceText(say, before.dice), net: say.signedMoney(before.net) }),
  ]);
  const embed = {
    title: `${mark} ${say(player.game ? `roll.${line}` : "roll.bust")}`,
    // A bust has no line to spare, and a badge must not push out when the next pot comes.
    description: lines(facesText(roll.dice, faces), text, !isPlaying(player) && earned),
    color: colour,
    fields: [potField(say, player.pot)],
  };
  if (!isPlaying(player)) return endedGame(frame, player, embed);
  return { embed: { ...embed, author: ownerOf(say, player) }, rows: betRows(frame, player, sealOf(game.secret)) };
}

function quitView(frame: Frame, player: Player, checkable: SavedGame | undefined): Reply {
  const [{ say }, game] = [frame, player.lastGame as EndedGame];
  const reply = endedGame(frame, player, {
    title: `🏁 ${say("game.over")}`,
    description: lines(endingText(say, game), say("game.next.saved")),
    color: COLOURS.even,
    fields: [potField(say, player.pot), ...lastRollsField(say, game)],
    footer: { text: say("game.secret-purpose") },
  });
  if (game.rolls.length > 0 || !checkable) return reply;
  // This game has nothing to check, so Verify is for the last one that has.
  return { ...reply, rows: [row(startButton(say, frame.ownerId), verifyLastButton(frame, checkable))] };
}

/** The reply to an out-of-date button. The message that holds the button is not changed. */
function staleView(say: Say, player: Player | undefined): Reply {
  if (isPlaying(player)) return refusalView(say("game.stale"), startButton(say).setLabel(say("button.show-game")));
  return refusalView(say(`game.stale.${cutShortBy(player?.lastGame) ?? "ended"}`), startButton(say));
}

type Body = Embed & { fields: APIEmbedField[] };

/** Adds whose game it is, its seal and its buttons. */
function openGame(frame: Frame, player: Playing, checkable: SavedGame | undefined, embed: Body): Reply {
  const [{ say }, seal] = [frame, sealOf(player.game.secret)];
  const fields = [...embed.fields, wideField(say("field.seal"), seal)];
  return {
    embed: { ...embed, color: COLOURS.neutral, author: ownerOf(say, player), fields },
    rows: [...betRows(frame, player, seal), ...(checkable ? [row(verifyLastButton(frame, checkable))] : [])],
  };
}

/** Adds whose game it was, its secret and its buttons. */
function endedGame({ say, ownerId }: Frame, player: Player, embed: Body): Reply {
  const game = player.lastGame as EndedGame;
  const fields = [...embed.fields, wideField(say("field.secret"), game.secret)];
  return {
    embed: { ...embed, author: ownerOf(say, player), fields },
    rows: [row(startButton(say, ownerId), verifyButton(say("button.verify"), ownerId, game))],
  };
}

function betRows({ say, ownerId, news }: Frame, player: Playing, seal: string): Row[] {
  const hasRolls = news.rolls?.left !== 0;
  return playRows(say, ownerId, player, { maxBet: news.settings.maxBet, seal, hasRolls });
}

function verifyLastButton({ say, ownerId, news }: Frame, game: SavedGame): Button {
  // The message may describe a later game, which had no rolls and has another secret.
  const isDescribed = news.kind === "quit" || news.player?.lastGame?.secret === game.secret;
  return verifyButton(say(isDescribed ? "button.verify-last" : "button.verify-earlier"), ownerId, game);
}

function ownerOf(say: Say, player: Player): Embed["author"] {
  return { name: say("game.owner", { name: isolated(shortened(oneLine(nameOf(player)), NAME_LETTERS)) }) };
}

function endingText(say: Say, { ending, rolls }: EndedGame): string {
  return say(`game.ended.${ending}`, { rolls: rollsPlayed(rolls) });
}

function lastGameField(say: Say, game: EndedGame | undefined): APIEmbedField[] {
  return game ? [wideField(say("field.last-game"), `${endingText(say, game)} ${say("game.secret-was", game)}`)] : [];
}

function lastRollsField(say: Say, { rolls }: SavedGame): APIEmbedField[] {
  const newestFirst = rolls.slice(-3).toReversed();
  const listed = newestFirst.map((roll) =>
    resultText(say, roll, `${say("numbered", { number: say.count(roll.number) })} · `),
  );
  return rolls.length > 0 ? [wideField(say("field.last-rolls"), lines(...listed))] : [];
}

function nextPotText({ say, news }: Frame): string {
  return news.nextPotAt
    ? say("game.next.wait", { when: countdown(news.nextPotAt) })
    : say("game.next.refill", { pot: say.money(news.settings.startingPot) });
}

function rollsLeftText({ say, news: { rolls } }: Frame): string | undefined {
  return rolls && say("game.rolls-left", { left: rolls.left, when: countdown(rolls.until) });
}
