import { expect, test } from "vitest";
import { scratchSqlite } from "../../support/databases.ts";
import { textOf } from "../../support/messages.ts";
import { one, two } from "../../support/players.ts";
import { openServices, put } from "../../support/services.ts";
import { slowTest } from "../../support/slow.ts";
import { ladder, seatedAt } from "../../support/tables.ts";
import { createRealWorld, createWorld } from "../../support/world.ts";

const withTile40 = () => seatedAt(ladder({ boneyard: [40] }), [one, two])[0];
const MISFIT = /does not fit its schema \(table\.match\.start\.boneyard\.0/;

test("in a test, a record that does not fit its schema is not written", async () => {
  const { store } = await openServices(await scratchSqlite());
  await expect(put(store, withTile40())).rejects.toThrow(MISFIT);
  expect(await store.read(withTile40()[0])).toBeUndefined();
});

test("nor seeded", async () => {
  await expect((await createWorld()).seed(withTile40())).rejects.toThrow(MISFIT);
});

slowTest("nor written by the real process", async () => {
  const world = await createRealWorld();
  const spoil = `import { playerRecords } from "${new URL("../../../dist/src/features/dice/records/players.js", import.meta.url)}";
    const { at } = playerRecords;
    playerRecords.at = (...ids) => ({ ...at(...ids), schema: playerRecords.schema.refine(() => false) });`;
  await world.start({ NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(spoil)}` });
  expect(textOf(await world.say(one, "dice start"))).toContain("bug");
  await world.bot.stop();
  expect(world.bot.output).toContain("does not fit its schema");
  // Any other test fails on those words.
  world.bot.output = "";
});
