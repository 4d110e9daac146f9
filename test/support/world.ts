import { join } from "node:path";
import { InteractionResponseType } from "discord.js";
import { expect, onTestFinished } from "vitest";
import { StandIn } from "../../demo/stand-in/stand-in.ts";
import { FEATURES, FORMATS } from "../../src/app/features.ts";
import { readDatabase } from "../../src/app/settings.ts";
import { playerRecords } from "../../src/features/dice/records/players.ts";
import { DOUBLE_TAP_MS } from "../../src/platform/discord/interactions/taps.ts";
import { dueRowOf, dueTimesOf } from "../../src/platform/store/due.ts";
import { openDatabase } from "../../src/platform/store/open.ts";
import { checkFits } from "../../src/platform/store/store.ts";
import { startBotHere } from "./bot.ts";
import { hostClock } from "./clock.ts";
import { buttons, labels } from "./messages.ts";
import { departures } from "./openapi.ts";
import { member, UNNAMED } from "./players.ts";
import { pips, scratchFolder, until } from "./process.ts";

/**
 * A stand-in, a scratch folder and a bot between them. The bot runs in this process, with no rate limits, unless
 * `isReal` asks for the built one in a process of its own.
 */
export async function createWorld(settings = {}, { isReal = false, features = FEATURES } = {}) {
  const discord = await StandIn.start();
  if (!isReal) discord.rest.limiter.judge = () => ({ headers: {} });
  const folder = scratchFolder();
  const file = join(folder, "data", "pips.sqlite");
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...settings };
  const address = () => readDatabase({ DATABASE_URL: env.DATABASE_URL ?? `sqlite://${file}` });
  const calls = [];
  const invalid = [];
  const pressedAt = new Map();
  discord.rest.on("call", (call) => calls.push(call));
  discord.rest.on("refused", (_, error) => [50035, 50006].includes(error.code) && invalid.push(error.message));
  onTestFinished(async () => {
    await discord.stop();
    expect(discord.rest.limiter.exceeded).not.toContain("global");
    // Shards that start together race to upload the dice faces, and the loser takes the winner's.
    expect([...invalid.filter((why) => !why.endsWith("name is taken")), ...calls.flatMap(departures)]).toEqual([]);
  });

  async function answer(exchange) {
    const message = await exchange.answered;
    if (!message) throw new Error(`No answer in 3 seconds. The bot said:\n${world.bot?.output}`);
    return message;
  }

  const world = {
    discord,
    folder,
    file,
    calls,
    bot: undefined,
    run: (args = [], more = {}, wrapper = []) => pips(args, { cwd: folder, env: { ...env, ...more }, wrapper }),
    async start(more = {}, wrapper = []) {
      if (!isReal) {
        world.bot = await startBotHere(discord, address(), features, env.CONTACT);
        return world.bot;
      }
      // After a journey, the host's clock is as far on as Discord's.
      const clock = discord.clockAheadMs > 60_000 ? hostClock(discord.clockAheadMs).env : {};
      const bot = world.run([], { ...clock, ...more }, wrapper);
      await until(() => bot.output.includes("Pips is ready") || bot.child.exitCode !== null);
      expect(bot.output).toContain("Pips is ready");
      world.bot = bot;
      return bot;
    },
    async restart(signal = "SIGTERM") {
      await world.bot.stop(signal);
      return world.start();
    },
    /** Waits until every answer has been sent and all that is due has been done. */
    settle: () => world.bot.settle(),

    /** Moves Discord's clock on in one step. A real process learns of that from a passer-by's command. */
    async travel(ms) {
      if (!isReal) await world.settle();
      discord.clockAheadMs += ms;
      if (isReal) await world.say(member(99, { channelId: "300000000000000099" }), "dice rules");
      else await world.settle();
    },

    /** Lets time go by, and runs each job at its own moment. */
    async pass(ms) {
      await world.settle();
      for (const end = discord.now() + ms; discord.now() < end; )
        await world.travel(Math.ceil(Math.max(1, Math.min(world.bot.context.jobs.nextAt + 1, end) - discord.now())));
    },

    /** Stores `[member or slot, record]` pairs before the bot starts. To store damage, give a bare `{ key }` for the slot. */
    async seed(...records) {
      const changes = records.flatMap(([owner, value]) => {
        const slot = owner.key ? owner : playerRecords.at(owner.guildId, owner.id);
        if (slot.schema) checkFits(slot, value);
        // Or their first command would be followed by a rename, which races what the test does next.
        const isUnnamed = owner.name && value.name === UNNAMED;
        const due = dueRowOf(slot.key, dueTimesOf(slot, value));
        return [
          { key: slot.key, value: isUnnamed ? { ...value, name: owner.name } : value },
          ...(due.value ? [due] : []),
        ];
      });
      const { database } = await openDatabase(FORMATS, address());
      await database.keyv.setMany(changes);
      await database.close();
    },
    say: (who, path, values) => answer(discord.command(who, path, values)),
    click(who, message, label, at) {
      const found = buttons(message).find((part) => part.label === label || label.test?.(part.label));
      if (!found) throw new Error(`No ${label} among ${labels(message)}`);
      // A person's presses are not double taps, unless the test dates them.
      if (at === undefined)
        discord.clockAheadMs += Math.max(0, (pressedAt.get(who.id) ?? 0) + DOUBLE_TAP_MS - discord.now());
      pressedAt.set(who.id, at ?? discord.now());
      return discord.click(who, message, found.custom_id, undefined, pressedAt.get(who.id));
    },
    /** Runs `/pots reset-all` and confirms it. Gives the public announcement. */
    async resetAll(who, values) {
      const confirm = world.click(who, await world.say(who, "pots reset-all", values), /^Confirm/);
      await until(() => confirm.shown.length === 2);
      return confirm.shown[1];
    },
    /** Runs a bare `/pots undo` that comes to a whole season, and confirms it. */
    async undoSeason(who) {
      const confirm = world.click(who, await world.say(who, "pots undo"), "Confirm");
      return until(() => confirm.shown[1]);
    },
    async forget(who) {
      return world.press(who, await world.say(who, "dice forget"), "Confirm");
    },
    /** The press is acknowledged, and nothing comes of it. */
    async expectIgnored(who, message, label, at) {
      const tap = world.click(who, message, label, at);
      expect([await until(() => tap.callback), tap.shown], label).toEqual([
        InteractionResponseType.DeferredMessageUpdate,
        [],
      ]);
    },

    /** `at` is the time in the press's id, on the stand-in's clock. */
    press: (who, message, label, at) => answer(world.click(who, message, label, at)),
    /** Presses a button, and submits the form that it opens with these texts. Gives the answer to that. */
    async fill(who, message, label, values) {
      const press = world.click(who, message, label);
      const instead = await press.answered;
      if (!press.form) throw new Error(`${label} opened no form. It gave: ${JSON.stringify(instead?.embeds)}`);
      return answer(discord.submit(who, press.form, values));
    },
  };
  return world;
}

/** A world whose bot is running, with these records stored. */
export async function startWorld(...records) {
  const world = await createWorld();
  if (records.length > 0) await world.seed(...records);
  await world.start();
  return world;
}

/** The same with the built bot, in a process of its own. */
export async function startRealWorld(...records) {
  const world = await createRealWorld();
  if (records.length > 0) await world.seed(...records);
  await world.start();
  return world;
}

export const createRealWorld = (settings) => createWorld(settings, { isReal: true });

/** The bot ends by itself, non-zero, with these words and no stack trace. */
export async function expectStop(run, words) {
  expect(await run.exited).toBe(1);
  expect(run.output).toMatch(words);
  expect(run.output).not.toMatch(/\n\s+at |"stack"/);
}
