import { statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deleteOldUpgradeBackups } from "../../../src/platform/backup/before-upgrade.ts";
import { DAY_MS } from "../../../src/platform/basics/time.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { CHANNEL, GUILD, manager, moderator, one } from "../../support/players.ts";
import { scratchFolder } from "../../support/process.ts";
import { actOf, openServices } from "../../support/services.ts";

const YEAR = 365 * DAY_MS;

async function weekly(more = {}) {
  const services = await openServices(await scratchSqlite());
  const schedule = { wanted: { season: "weekly", ...more }, channel: { channelId: CHANNEL, permissions: "0" } };
  await services.seasons.end(actOf(manager), await services.seasons.terms(GUILD, schedule.wanted), schedule);
  return services;
}

test("a deadline, a day, rolls and a refill that a wrong clock left a year ahead all heal", async () => {
  const { seasons, dice, pots, clock } = await weekly({ rollsADay: 1, refill: "daily" });
  clock.time += YEAR;
  await pots.changeSettings(actOf(manager), { timeZone: "Europe/London" });
  await dice.start(actOf(one));
  await dice.bet(actOf(one), { amount: "1" });
  await pots.change(actOf(moderator), one, { dollars: 0 });
  clock.time -= YEAR;

  expect((await seasons.current(GUILD)).server.endsAt).toBe(Date.UTC(2027, 0, 11));
  expect(await dice.start(actOf(one))).toMatchObject({
    pot: "refill",
    rolls: { left: 1, until: Date.UTC(2027, 0, 7) },
  });
  expect((await dice.bet(actOf(one), { amount: "1" })).rolls.left).toBe(0);
});

test("the host's word alone ends no season", async () => {
  const { seasons, clock } = await weekly();
  Object.assign(clock, { time: clock.time + YEAR, isKnown: false });
  expect((await seasons.current(GUILD)).server.endsAt).toBe(Date.UTC(2027, 0, 11));
});

test("an upgrade's backup that is dated a year ahead counts its days from now", async () => {
  const [folder, now] = [scratchFolder(), Date.now()];
  const file = join(folder, "before-format-2-0123456789ab.jsonl");
  writeFileSync(file, "");
  utimesSync(file, new Date(now + YEAR), new Date(now + YEAR));
  expect(await deleteOldUpgradeBackups(folder, now)).toEqual([]);
  expect(Math.round(statSync(file).mtimeMs)).toBe(now);
});
