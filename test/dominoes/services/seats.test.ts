import { expect, onTestFinished, test } from "vitest";
import { Deadline } from "../../../src/platform/store/deadline.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { playOut, rulesOf } from "../../support/matches.ts";
import { CHANNEL, four, GUILD, one, three, two } from "../../support/players.ts";
import { actOf, openServices, put, settled } from "../../support/services.ts";
import { ladder, matchPoint, seatedAt } from "../../support/tables.ts";

const won = () => playOut(matchPoint(), "1-2");

async function openWith(...records) {
  const db = await scratchSqlite();
  const services = await openServices(db);
  onTestFinished(() => services.tables.stop());
  await put(services.store, ...records);
  return { ...services, db };
}

test("a refusal at another table costs nobody their seat at a finished one", async () => {
  const { db, tables } = await openWith(...seatedAt(won(), [one, two]));
  const setup = { rules: rulesOf("block"), computers: 0, level: "easy" };
  const open = (who) => tables.open(actOf(who), { channelId: CHANNEL, permissions: "0" }, setup);
  const { tableId } = (await open(three)).ref;
  const press = (who, kind) => settled(tables.do(actOf(who), tableId, { kind }));
  expect(await press(one, "fill")).toMatchObject({ why: "not-opener" });
  await press(four, "join");
  expect(await press(one, "join")).toMatchObject({ why: "full" });
  await db.refuseWrites("seat:%");
  await expect(open(one)).rejects.toThrow("A write failed");
  await db.allowWrites();
  expect((await tables.do(actOf(one), "t1", { kind: "rematch" })).table.rematches).toBe(1);
});

test("forgetting clears both tables after a move between them was cut short", async () => {
  // An earlier release could write the new table and the pointer to it, and then fail to delete the old table.
  const [leftBehind] = seatedAt(won(), [one, "computer"]);
  const { db, privacy, tables } = await openWith(leftBehind, ...seatedAt(ladder(), [one, "computer"], {}, "t2"));
  await privacy.forget(GUILD, one.id, new Deadline());
  for (const tableId of ["t1", "t2"])
    expect((await tables.storage.read({ guildId: GUILD, tableId })).table.isClosed).toBe(true);
  expect(JSON.stringify(await db.sql("SELECT * FROM keyv"))).not.toMatch(new RegExp(`${one.id}|${one.name}`));
});
