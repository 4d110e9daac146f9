// The rules of a roll, worked out apart from the bot's code.
import { createHmac } from "node:crypto";
import { BOT_PERMISSIONS } from "../../demo/stand-in/model.ts";
import { CHANNEL } from "./players.ts";

export const VENUE = { channelId: CHANNEL, permissions: String(BOT_PERMISSIONS), isThread: false };

export function diceByRule(secret, number, lucky) {
  const x = Number(BigInt(`0x${createHmac("sha256", secret).update(`${number}:${lucky}`).digest("hex")}`) % 216n);
  return [Math.floor(x / 36) + 1, (Math.floor(x / 6) % 6) + 1, (x % 6) + 1];
}

export function netByRule([a, b, c], bet) {
  if (a === b && b === c) return 2 * bet;
  if (a === b || b === c || a === c) return bet;
  return a + b + c > 12 ? 0 : -bet;
}

/** The dice and net of each stake that is played, in the order of joining. */
export function roundByRule(secret, bets) {
  const lucky = bets.reduce((sum, bet) => sum + bet, 0);
  return bets.map((bet, at) => {
    const dice = diceByRule(secret, at + 1, lucky);
    return { dice, net: netByRule(dice, bet) };
  });
}
