import { setTimeout as sleep } from "node:timers/promises";
import type { Exchange } from "../demo/stand-in/exchange.ts";
import type { Member, Message } from "../demo/stand-in/model.ts";
import { COLOURS } from "../src/platform/views/reply.ts";
import { nthPlayer } from "./population.ts";
import type { Subject } from "./subject.ts";

export const PLAYERS = 64;

export interface Round {
  perSecond: number;
  latencies: number[];
  rss: number;
}

export interface Load {
  seconds?: number;
  bets?: number;
  players?: number;
  who?: (seat: number) => Member;
}

/** Each player bets again as soon as the last bet is answered. Anything but a played bet fails the benchmark. */
export async function bet(
  subject: Subject,
  { seconds = 3600, bets = 1e9, players = PLAYERS, who = nthPlayer }: Load,
): Promise<Round> {
  const latencies: number[] = [];
  const began = performance.now();
  const play = async (_: unknown, seat: number): Promise<void> => {
    while (latencies.length < bets && performance.now() - began < seconds * 1000) {
      const exchange = subject.discord.command(who(seat), "dice bet", { amount: "1" });
      const answer = await exchange.answered;
      if (!answer || answer.onlyFor)
        throw new Error(`A bet was not played: ${answer?.embeds[0]?.description ?? "no answer"}`);
      latencies.push(performance.now() - exchange.sentAt);
    }
  };
  await Promise.all(Array.from({ length: players }, play));
  const perSecond = (latencies.length * 1000) / (performance.now() - began);
  return { perSecond, latencies, rss: (await subject.memory()).rss };
}

/** The last of an exchange's first few messages. Missing Discord's 3 seconds, or a refusal, fails the benchmark. */
export async function shownBy(exchange: Exchange, messages = 1): Promise<Message> {
  exchange.isPinned = true;
  const first = await exchange.answered;
  if (!first) throw new Error("A command was not acknowledged in time");
  if (first.onlyFor && first.embeds[0]?.color === COLOURS.loss)
    throw new Error(`Refused: ${first.embeds[0].description}`);
  while (exchange.shown.length < messages) {
    if (performance.now() - exchange.sentAt > 60_000) throw new Error("A follow-up never came");
    await sleep(1);
  }
  exchange.isPinned = false;
  return exchange.shown[messages - 1] as Message;
}

/** Does each chore again and again until `work` is done, and counts how often. */
export async function whileRunning<Result>(
  chores: (() => Promise<unknown>)[],
  work: Promise<Result>,
): Promise<{ result: Result; runs: number[] }> {
  let isDone = false;
  const repeating = chores.map(async (chore) => {
    let runs = 0;
    for (; !isDone; runs++) await chore();
    return runs;
  });
  const finishing = work.finally(() => {
    isDone = true;
  });
  const [result, runs] = await Promise.all([finishing, Promise.all(repeating)]);
  return { result, runs };
}

const ROUNDS = 7;
const ROUND_SECONDS = 3;

/** A warm-up, then rounds that take turns, so that a noisy moment falls on every subject alike. Gives their medians. */
export async function alternate(entrants: [Subject, Load?][]): Promise<Round[]> {
  const rounds: Round[][] = entrants.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [at, [subject, load]] of entrants.entries()) {
      const result = await bet(subject, { ...load, seconds: ROUND_SECONDS });
      if (round > 0) rounds[at]?.push(result);
    }
  }
  return rounds.map((own) => ({
    perSecond: median(own.map(({ perSecond }) => perSecond)),
    latencies: own.flatMap(({ latencies }) => latencies),
    rss: median(own.map(({ rss }) => rss)),
  }));
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor((values.length - 1) * share)] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}
