import { expect, test } from "vitest";
import { speaking, speakingInPublic } from "../../../src/platform/languages/index.ts";
import { scratchSqlite, worldOn } from "../../support/databases.ts";
import { altOf, fields, labels, textOf } from "../../support/messages.ts";
import { manager, one, playing, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { movesOf, pingFor, tableAndHand, unhurried } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

const [es, pt, fr] = ["es-419", "pt-BR", "fr"].map(speaking);
const [ana, bruno] = [
  { ...one, locale: "es-419" },
  { ...two, locale: "pt-BR" },
];

test.each([
  ["auto", "es-ES", "$12.500"],
  ["auto", "es-419", "$12,500"],
  ["auto", "unknown", "$12,500"],
  ["es", "es-ES", "$12.500"],
  ["es", "pt-BR", "$12,500"],
  ["pt", "en-GB", "$12.500"],
  ["fr", undefined, "12\u202f500\u00a0$"],
])("with language %s, a public message for %s writes %s", (setting, locale, money) => {
  expect(speakingInPublic(setting, locale).money(12_500)).toBe(money);
});

test("public replies follow the asker until the server sets a language, and private ones always do", async () => {
  const world = await startWorld([one, playing(50)]);
  expect(fields(await world.say(ana, "dice start"))).toHaveProperty(es("field.pot"));
  await world.say(manager, "pots settings", { language: "fr" });

  const publicly = [
    [ana, "dice start", {}, "field.pot"],
    [ana, "dice bet", { amount: "1" }, "field.pot"],
    [ana, "dice stats", {}, "field.pot"],
    [ana, "dice top", {}, "top.title"],
    [ana, "domino-table top", {}, "ladder.title"],
    [ana, "domino-table stats", {}, "career.title"],
    [ana, "domino-table verify", { secret: "a".repeat(64) }, "deal.compare"],
  ];
  for (const [who, path, values, key] of publicly)
    expect(textOf(await world.say(who, path, values))).toContain(fr(key));
  expect(textOf(await world.say(ana, "domino-table show"))).toContain(es("refusal.table.no-table"));
  expect(textOf(await world.say(bruno, "help"))).toContain(pt("help.intro"));
});

test("a table keeps to its opener's language across a restart, and each hand to its holder's", async () => {
  const world = await startWorld();
  const lobby = await world.say(ana, "domino-table open", { opponent: bruno });
  expect(labels(await pingFor(world, bruno))).toContain(es("button.decline"));
  await world.restart();
  const joined = world.click(bruno, lobby, es("button.join"));
  const hands = new Map([[bruno, await until(() => joined.shown[1])]]);
  const { table, hand } = await tableAndHand(world, ana, "domino-table show");
  hands.set(ana, hand);
  expect(labels(table)).toContain(es("button.my-hand"));

  await world.say(manager, "pots settings", { language: "fr" });
  const before = new Map([...hands].map(([who, held]) => [who, altOf(held)]));
  const [mover, own] = [...hands].find(([, held]) => movesOf(held).length > 0);
  await world.press(mover, own, movesOf(own)[0].label, unhurried(world));
  const latest = ({ id }) => world.discord.messages.all().find((message) => message.id === id);
  const hasMoved = (say, who) => {
    const now = latest(hands.get(who));
    return (
      altOf(now) !== before.get(who) &&
      say("hand.tiles") in fields(now) &&
      altOf(now).includes(say("layout.hand", { hand: 1 }))
    );
  };
  await until(() => fr("table.turn") in fields(latest(table)));
  await until(() => hasMoved(es, ana));
  await until(() => hasMoved(pt, bruno));
});

test("a season's end is announced in the language of whoever set it", async () => {
  const world = await worldOn(scratchSqlite, [one, playing(50)]);
  await world.start();
  const setter = { ...manager, locale: "fr" };
  await world.press(
    setter,
    await world.say(setter, "pots settings", { season: "weekly" }),
    fr("button.confirm-reset", { pots: 1 }),
  );
  await world.say(ana, "dice start");
  await world.say(ana, "dice bet", { amount: "1" });
  await world.travel(11 * 86_400_000);
  await until(() => world.bot.output.includes("A season has ended"));
  expect(textOf(world.discord.messages.all().at(-1))).toContain(fr("season.over", { season: 2 }));
});
