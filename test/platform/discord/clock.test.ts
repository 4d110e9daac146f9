import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { snowflake } from "../../../demo/stand-in/model.ts";
import { serverRecords } from "../../../src/features/servers/records.ts";
import { NEW_SERVER } from "../../../src/features/servers/rules/server.ts";
import { DAY_MS } from "../../../src/platform/basics/time.ts";
import { DiscordClock } from "../../../src/platform/discord/api/discord-clock.ts";
import { hostClock } from "../../support/clock.ts";
import { realWorldOn, scratchSqlite } from "../../support/databases.ts";
import { textOf } from "../../support/messages.ts";
import { GUILD, one, playing, three, two } from "../../support/players.ts";
import { slowTest } from "../../support/slow.ts";
import { ladder, seatedAt, tableShowing } from "../../support/tables.ts";

const [TRUE, YEAR] = [Date.UTC(2027, 0, 6), 365 * DAY_MS];

describe("Discord's clock", () => {
  beforeEach(() => vi.useFakeTimers({ toFake: ["Date", "setTimeout", "performance"] }));
  afterEach(() => vi.useRealTimers());
  function clockAfter({ host, date, id, ms = 0 }) {
    vi.setSystemTime(host);
    const clock = new DiscordClock();
    if (date) clock.noteDate(new Date(date).toUTCString());
    if (id) clock.ageOf(snowflake(id));
    vi.advanceTimersByTime(ms);
    return clock;
  }

  test.each([
    ["a Date that the host agrees with", { host: TRUE + 9000, date: TRUE }, TRUE],
    ["a Date that is far from the host", { host: TRUE + YEAR, date: TRUE, ms: DAY_MS }, undefined],
    ["an id, over a wrong host", { host: TRUE + YEAR, date: TRUE, id: TRUE }, TRUE],
    ["an id, over a wrong Date", { host: TRUE, date: TRUE + YEAR, id: TRUE }, TRUE],
    ["an id, over both", { host: TRUE + YEAR, date: TRUE + YEAR, id: TRUE }, TRUE],
    ["neither, however long", { host: TRUE, ms: DAY_MS }, undefined],
  ])("given %s", (_, given, time) => {
    const clock = clockAfter(given);
    expect(clock.isKnown ? clock.now() : undefined).toBe(time);
  });

  test.each(["id", "date"])("once known by %s, a leap of the host and the Dates together does not move it", (by) => {
    const clock = clockAfter({ host: TRUE, [by]: TRUE });
    vi.setSystemTime(TRUE + YEAR);
    clock.noteDate(new Date().toUTCString());
    expect(clock.now()).toBe(TRUE);
  });
});

slowTest(
  "a host that is a year ahead ends no season, costs no roll, closes no table and deletes no backup",
  async () => {
    const endsAt = Date.now() + 5 * DAY_MS;
    const server = { ...NEW_SERVER, settings: { ...NEW_SERVER.settings, season: "weekly" }, endsAt };
    const records = [[serverRecords.at(GUILD), server], [one, playing(100)], ...seatedAt(ladder(), [two, three])];
    const world = await realWorldOn(scratchSqlite, ...records);
    const folder = join(world.folder, "backups");
    const backup = join(folder, "before-format-2-0123456789ab.jsonl");
    mkdirSync(folder);
    writeFileSync(backup, "");
    const bot = await world.start({ ...hostClock(YEAR).env, BACKUP_DIR: folder });
    expect(bot.output).toContain("time is not known yet");

    const roll = textOf(await world.say(one, "dice bet", { amount: "1" }));
    expect(1000 * /19 rolls left.*<t:(\d+)/.exec(roll)[1]).toBeLessThanOrEqual(Date.now() + DAY_MS);
    await tableShowing(world, ({ Turn }) => Turn);
    await bot.stop();
    const [{ value }] = await world.db.sql("SELECT value FROM keyv WHERE key LIKE 'server:%'");
    expect([JSON.parse(value).value.endsAt, existsSync(backup)]).toEqual([endsAt, true]);
  },
);
