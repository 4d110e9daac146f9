import { PermissionFlagsBits } from "discord.js";
import { expect, test } from "vitest";
import { exportView } from "../../../src/features/dice/views/pots/export.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { onPostgres, scratchPostgres, startWorldOn } from "../../support/databases.ts";
import { expectRefusal, textOf } from "../../support/messages.ts";
import { four, moderator, one, playing, resting, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { startWorld } from "../../support/world.ts";

const HEADINGS = "\ufeffplace,name,id,pot,bets,refills\r\n";
const rowOf = (name, place = 1) => ({ place, name, id: "7", pot: 5, bets: 0, refills: 0 });
const exported = (rows, attachment_size_limit = 1e6, locale = "en-US", players = rows.length) =>
  exportView(english, { number: 3, isOver: true, players, rows }, { locale, attachment_size_limit });

test("/pots export gives a moderator the standings as a private CSV file", async () => {
  const world = await startWorld(
    [one, playing(1000)],
    [two, { ...resting(990, 'Zoë, "Z"'), refills: 2 }],
    [three, resting(5, "=1+1")],
    [four, resting(0)],
  );
  await world.say(one, "dice bet", { amount: "10" });
  const reply = await world.say(moderator, "pots export");
  expect([reply.onlyFor, reply.attachments[0].filename]).toEqual([moderator.id, "standings-season-1-so-far.csv"]);
  expect(textOf(reply)).toContain("all 3 players");
  expect(reply.attachments[0].data.toString()).toBe(
    `${HEADINGS}1,Player 1,<@${one.id}>,990,1,0\r\n1,"Zoë, ""Z""",<@${two.id}>,990,0,2\r\n3,'=1+1,<@${three.id}>,5,0,0\r\n`,
  );
  expectRefusal(await world.say(one, "pots export"), /moderator/i);

  world.discord.botPermissionsIn = () => PermissionFlagsBits.EmbedLinks;
  expectRefusal(await world.say(moderator, "pots export"), /Attach Files/);
});

onPostgres("the slow export test", () => {
  test("a slow export is deferred in private", async () => {
    const world = await startWorldOn(scratchPostgres, [one, resting(5)]);
    // This puts the server's record in the cache, so that only the scan waits for the lock.
    await world.say(moderator, "dice rules");
    await world.db.sql("BEGIN; LOCK keyv");
    const exchange = world.discord.command(moderator, "pots export");
    const placeholder = await until(() => world.discord.messages.all().find(({ loading }) => loading));
    expect(placeholder.onlyFor).toBe(moderator.id);
    await world.db.sql("COMMIT");
    const file = (await until(() => exchange.shown[0])).attachments[0];
    expect(file.data.toString()).toContain(one.id);
  });
});

test.each([
  ["-1", "'-1"],
  [" @a", "'@a"],
  ["\t+1", "'+1"],
  ["a\n=1", "a =1"],
  ["a;=1;b", "a;'=1;b"],
])("the name %j is no formula in an export", async (name, cell) => {
  const { files } = await exported([rowOf(name)]);
  expect(files[0].data.toString()).toBe(`${HEADINGS}1,${cell},<@7>,5,0,0\r\n`);
});

test.each(["de", "fr", "es-ES", "pt-BR"])("in %s, which has a decimal comma, semicolons separate", async (locale) => {
  const { files } = await exported([rowOf("a;b"), rowOf("a,=1")], 1000, locale);
  expect(files[0].data.toString()).toBe(`${HEADINGS.replaceAll(",", ";")}1;"a;b";<@7>;5;0;0\r\n1;a,'=1;<@7>;5;0;0\r\n`);
});

test("a past season's export is named for it, and says how many places are not kept", async () => {
  const { embed, files } = await exported(Array(100).fill(rowOf("a")), 1e6, "en-US", 120);
  expect([files[0].name, embed.description]).toEqual([
    "standings-season-3.csv",
    expect.stringContaining("top 100 of 120"),
  ]);
});

test("past the upload limit an export keeps whole rows from the top, and says so", async () => {
  const rows = Array.from({ length: 2500 }, (_, at) => rowOf("🎲", at + 1));
  const { data } = (await exported(rows, 2 ** 20)).files[0];
  expect((await exported(rows, data.length)).embed.description).toContain("all 2,500");
  const cut = await exported(rows, data.length - 1);
  expect(cut.embed.description).toContain("top 2,499 of 2,500");
  expect(cut.files[0].data.toString()).toBe(data.toString().replace("2500,🎲,<@7>,5,0,0\r\n", ""));
});
