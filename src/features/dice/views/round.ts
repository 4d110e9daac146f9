import { createHash } from "node:crypto";
import { type APIEmbed, ButtonStyle } from "discord.js";
import type { Person } from "../../../platform/basics/person.ts";
import { sealOf } from "../../../platform/basics/secret.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { confirmView } from "../../../platform/views/confirm.ts";
import { button, COLOURS, FIELD_LIMIT, type Reply, row, wideField } from "../../../platform/views/reply.ts";
import { countdown, lines, personOrFormer } from "../../../platform/views/text.ts";
import { sealedDice } from "../rules/fairness.ts";
import { lineOf } from "../rules/payout.ts";
import { bestRolls, isOpen, luckyOf, type Round, type Stake, type StakeTerms, stakeOf } from "../rules/round.ts";
import { newBadgesLines } from "./badges.ts";
import { proofFields } from "./fields.ts";
import { diceText, LINE_LOOKS } from "./lines.ts";

/** With more players than this, their lines are in small print, so that they fit a phone. */
const MOST_IN_LARGE_PRINT = 5;

export function roundView(say: Say, id: string, round: Round, people: Person[], now: number): Reply {
  const { ending, stakes, secret, rollsAt } = round;
  const title = `🎲 ${say("round.title")}`;
  if (ending === "rolled") return resultView(say, round, people);
  if (ending) return { embed: { title, description: say(`round.${ending}`), color: COLOURS.even } };

  const bet = stakes[0]?.bet ?? 0;
  const join = button(say("button.join-round", { bet: say.money(bet) }), ["round-join", id, bet], ButtonStyle.Success);
  return {
    embed: {
      title,
      description: lines(
        isOpen(round, now) ? say("round.rolls", { when: countdown(rollsAt) }) : say("round.rolling"),
        ...inPrint(stakes.map((one) => `${playerOf(say, one, people)} · ${say.money(one.bet)}`)),
      ),
      color: COLOURS.neutral,
      fields: [wideField(say("field.seal"), sealOf(secret))],
    },
    // The buttons are never disabled: after a restart, a press may be the only way to update this message with the
    // round's end.
    rows: [row(join, button(say("button.leave"), ["round-leave", id]))],
  };
}

function resultView(say: Say, round: Round, people: Person[]): Reply {
  const { stakes, secret } = round;
  const played = stakes.filter(({ result }) => result);
  const best = played.length > 1 ? bestRolls(round) : [];
  const texts = inPrint(stakes.map((one) => resultLine(say, one, people, best.includes(one))));
  const parts = lines(...texts).length > FIELD_LIMIT ? [texts.slice(0, 5), texts.slice(5)] : [texts];
  const tags = stakes.map(({ id }) => tagOf(id)).join(".");
  const heading = say(best.length > 0 ? "round.results.best" : "round.results");
  return {
    embed: {
      title: `🎲 ${say("round.title")}`,
      description: lines(...newBadgesLines(say, stakes, (one) => playerOf(say, one, people))) || undefined,
      color: COLOURS.triple,
      // A phone shows the foot of a message, so the dice come last.
      fields: [...proofFields(say, secret), ...parts.map((part) => wideField(heading, lines(...part)))],
    },
    rows: [
      row(
        button(say("button.again-round"), ["round-again", stakes[0]?.bet ?? 0, tags], ButtonStyle.Primary),
        button(say("button.verify"), ["round-verify", secret, played.length, luckyOf(played)]),
      ),
    ],
  };
}

function resultLine(say: Say, stake: Stake, people: Person[], isBest: boolean): string {
  const { result, hindrance = "pot" } = stake;
  const [player, bet] = [playerOf(say, stake, people), say.money(stake.bet)];
  if (!result) return say(`round.not-played.${hindrance}`, { player, bet });
  const mark = isBest ? "🏆" : LINE_LOOKS[lineOf(result.dice)].mark;
  const figures = {
    player,
    dice: diceText(say, result.dice),
    net: say.signedMoney(result.net),
    bet,
    pot: say.money(result.pot),
  };
  return `${mark} ${say("round.result", figures)}`;
}

/** Stands for a player in Again's id, which has no room for ten whole ids. Two players may share a name. */
function tagOf(userId: string): string {
  return createHash("sha256").update(userId).digest("base64url").slice(0, 6);
}

/**
 * Reads someone's stake back from `resultLine`, in any language. The message is all that is left of a rolled round,
 * and a button's id has no room for ten players' stakes. `tags` says whose each line is.
 */
export function stakeShown(embed: APIEmbed | undefined, tags: string | undefined, userId: string): string | undefined {
  const owners = tags?.split(".");
  const texts = embed?.fields?.flatMap(({ value }) => value.split("\n")) ?? [];
  // The players' lines come last. A result posted by an earlier release has mentions, and no tags.
  const line = owners
    ? texts.slice(-owners.length)[owners.indexOf(tagOf(userId))]
    : texts.find((text) => text.includes(`<@${userId}>`));
  // The stake is the only number after the name's colon or the bold win or loss, and before any arrow.
  const words = line
    ?.split(/:|\*\*/)
    .at(-1)
    ?.split("→")[0];
  return words?.replace(/\D/g, "") || undefined;
}

function inPrint(texts: string[]): string[] {
  return texts.length > MOST_IN_LARGE_PRINT ? texts.map((text) => `-# ${text}`) : texts;
}

function playerOf(say: Say, { id }: Stake, people: Person[]): string {
  return personOrFormer(say, people.find((one) => one.id === id) ?? { id, name: "" });
}

/** Nothing edits this note later, so it says only what will still be true after a Leave, a new stake or the roll. */
export function stakedView(say: Say, round: Round, userId: string): Reply {
  const bet = say.money(stakeOf(round, userId)?.bet ?? 0);
  return {
    embed: { description: say("round.staked", { bet }), color: COLOURS.even },
    isPrivate: true,
  };
}

export function stakeQuestion(say: Say, id: string, terms: StakeTerms): Reply {
  const [bet, pot] = [say.money(terms.bet), say.money(terms.pot)];
  return confirmView(say, {
    title: say("round.question", { bet }),
    text: lines(
      terms.isRefill && say("round.question.refill", { pot }),
      say(terms.bet === terms.pot ? "round.question.all" : "round.question.part", { bet }),
    ),
    action: "round-stake",
    id,
  });
}

/** The dice that a round's secret gives, worked out afresh. */
export function roundProofView(say: Say, secret: string, rolls: number, lucky: string): Reply {
  const listed = Array.from(
    { length: rolls },
    (_, at) => `${say("numbered", { number: String(at + 1) })} · ${diceText(say, sealedDice(secret, at + 1, lucky))}`,
  );
  return {
    embed: {
      title: `🔎 ${say("round.verify.title")}`,
      description: lines(say("round.verify", { lucky }), ...inPrint(listed)),
      color: COLOURS.neutral,
      fields: [wideField(say("field.seal"), sealOf(secret))],
    },
    isPrivate: true,
  };
}
