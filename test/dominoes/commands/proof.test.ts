import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { sealedOrder } from "../../../src/features/dominoes/rules/match/deal.ts";
import { followsFromSecret } from "../../../src/features/dominoes/rules/match/proof.ts";
import { dominoOf } from "../../../src/features/dominoes/rules/match/tile.ts";
import { ComputerPlayer } from "../../../src/features/dominoes/tables/computer-player.ts";
import { sealOf } from "../../../src/platform/basics/secret.ts";
import { LazyThread } from "../../../src/platform/runtime/thread.ts";
import { scratchSqlite, startWorldOn } from "../../support/databases.ts";
import { ALL_RULES, randomMatch, rulesOf, tiles } from "../../support/matches.ts";
import { expectRefusal, fields, labels, textOf } from "../../support/messages.ts";
import { moderator, one, three, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { slowTest } from "../../support/slow.ts";
import { leaveMatch, movesOf, publicTables, seatedAt, tableAndHand, tableKeys } from "../../support/tables.ts";

const SECRET = "0123456789abcdef".repeat(4);
const SEAL = "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e";
const steps = [...randomMatch(rulesOf("draw"), 1)];
const won = steps.at(-1).after;

const listed = (text) => text.match(/\d - \d/g).map((tile) => tile.replaceAll(" ", ""));
const names = (held) => listed(held.map(dominoOf).join());
const storedMatch = async (world) =>
  JSON.parse((await world.db.sql("SELECT value FROM keyv WHERE key LIKE 'table:%'"))[0].value).value.table.match.start;

function expectHidden(world, secret, more = "") {
  const seen = JSON.stringify([world.calls, world.discord.messages.all()]) + world.bot.output + more;
  expect(seen).toContain(sealOf(secret));
  expect(seen).not.toContain(secret);
  expect(seen).not.toContain(Buffer.from(secret, "hex").toString("base64url"));
}

async function showing(match, people = [one, two]) {
  const world = await startWorldOn(scratchSqlite, ...seatedAt(match, people));
  return { world, ...(await tableAndHand(world, one, "domino-table show")) };
}

test("the worked example's hands begin as they should", () => {
  expect(sealedOrder(SECRET, 1).slice(0, 7)).toEqual(tiles("0-0 3-4 1-6 2-3 4-6 1-5 1-3"));
  expect(sealedOrder(SECRET, 2).slice(0, 7)).toEqual(tiles("3-6 0-2 1-2 3-3 2-5 2-6 1-1"));
});

test("every deal and draw of every game follows from the secret", () => {
  for (const [seed, rules] of ALL_RULES.entries()) {
    const afters = [...randomMatch(rules, seed)].map(({ after }) => after);
    expect(afters.filter((match) => !followsFromSecret(match))).toEqual([]);
  }
});

test("a changed secret, hand or boneyard fails the check", () => {
  const { before: match } = steps[0];
  const changes = [{ secret: SECRET }, { hands: match.hands.toReversed() }, { boneyard: match.boneyard.toReversed() }];
  expect(changes.map((change) => followsFromSecret({ ...match, ...change }))).toEqual([false, false, false]);
});

test("the computer's thread is told nothing that depends on the secret or on hidden tiles", async () => {
  const ask = vi.spyOn(LazyThread.prototype, "ask").mockResolvedValue(undefined);
  const { before: match } = steps.find(({ before }) => before.mustLead === null && before.layout === null);
  const other = { ...match, secret: SECRET, dealt: won.dealt, boneyard: match.boneyard.toReversed() };
  for (const each of [match, other])
    await new ComputerPlayer().choose({ match: { start: each, moves: [] }, level: "hard" });
  const [first, second] = ask.mock.calls;
  ask.mockRestore();
  expect(first[0].view.tiles).toHaveLength(7);
  expect(second).toEqual(first);
});

slowTest(
  "a match shows its seal, and no message, log or backup has its secret, even once it is abandoned",
  async () => {
    const world = await startWorldOn(scratchSqlite);
    const { table, hand } = await tableAndHand(world, one, "domino-table open", { computers: 1 });
    const { secret } = await storedMatch(world);
    expect(textOf(table)).toContain(sealOf(secret));
    expectRefusal(await world.say(one, "domino-table verify", { secret: sealOf(secret) }), /seal, not its secret/);
    await world.settle();
    await world.db.refuseWrites("table:%");
    expectRefusal(await world.press(one, hand, movesOf(hand)[0].label), /nothing changed/);
    await world.db.allowWrites();
    await world.press(one, hand, movesOf(hand)[0].label);
    expect(await world.run(["backup", "all.jsonl"]).exited).toBe(0);
    await leaveMatch(world, one);
    await until(() => textOf(world.discord.messages.get(table.id)).includes("closed"));
    expectHidden(world, secret, readFileSync(join(world.folder, "all.jsonl"), "utf8"));
  },
);

async function close(world, table) {
  const answer = await world.press(moderator, table, "Close table");
  if (labels(answer).includes("Confirm")) await world.press(moderator, answer, "Confirm");
  await until(async () => !(await tableKeys(world)).some((key) => key.startsWith("table:")));
}

test("a match that is closed before it is won shows no secret", async () => {
  const { world, table } = await showing(steps.at(-1).before);
  await close(world, table);
  await until(() => textOf(world.discord.messages.get(table.id)).includes("closed"));
  expectHidden(world, won.secret);
});

test("a won match shows its secret, which anyone can verify, and keeps it and Verify when the table closes", async () => {
  const { world, table } = await showing(won);
  expect(textOf(table)).toContain(sealOf(fields(table).Secret));
  const pressed = structuredClone(table);
  const verdict = await world.press(three, pressed, "Verify");
  expect([verdict.onlyFor, verdict.embeds[0].title]).toEqual([
    three.id,
    `✅ The stored deal of hand ${won.hand} follows from the secret`,
  ]);
  expect(listed(Object.entries(fields(verdict)).find(([name]) => name.includes("Player 2"))[1])).toEqual(
    names(won.dealt.hands[1]),
  );
  await close(world, table);
  await until(() => !labels(world.discord.messages.get(table.id)).includes("Rematch"));
  const kept = world.discord.messages.get(table.id);
  expect(fields(kept).Secret).toBe(won.secret);
  expect(fields(await world.press(three, kept, "Verify")).Seal).toBe(sealOf(won.secret));
});

test("Verify finds a stored deal that was tampered with", async () => {
  const [first, second] = won.dealt.hands;
  const { world, table } = await showing({ ...won, dealt: { ...won.dealt, hands: [second, first] } });
  expect(textOf(await world.press(one, table, "Verify"))).toContain("does not follow");
});

test("a rematch has a new secret, which the earlier match's Verify does not give away", async () => {
  const { world, table } = await showing(won, [one, "computer"]);
  await world.press(one, table, "Rematch");
  await world.settle();
  expect(publicTables(world).filter((shown) => fields(shown).Turn)).toHaveLength(1);
  const { secret } = await storedMatch(world);
  const verdict = await world.press(one, world.discord.messages.get(table.id), "Verify");
  expect(textOf(verdict)).toContain("no longer stored");
  expect(fields(verdict).Seal).toBe(sealOf(won.secret));
  expect(listed(fields(verdict).Boneyard)).toEqual(names(won.dealt.boneyard));
  expectHidden(world, secret);
});

test("a match from format 1 has no seal, and shows no secret when it is won", async () => {
  const { table } = await showing({ ...won, isSealed: false });
  expect(fields(table).Winner).toBeDefined();
  expect(textOf(table) + labels(table)).not.toMatch(/Seal|Secret|Verify/);

  const db = await scratchSqlite();
  copyFileSync("test/fixtures/format-1-table.sqlite", db.address.path);
  await db.sql(
    `UPDATE keyv SET value = json_set(value, '$.value.table.touchedAt', ${Date.now()}) WHERE key LIKE 'table:%'`,
  );
  const inPlay = await tableAndHand(await startWorldOn(() => db), one, "domino-table show");
  expect(fields(inPlay.table).Turn).toBeDefined();
  expect(textOf(inPlay.table)).not.toContain("Seal");
});

test("the lines in docs/fairness.md check a deal without Pips, and /domino-table verify agrees", async () => {
  const page = readFileSync("docs/fairness.md", "utf8");
  const [, script, printed] = /## Domino deals.*?```js\n(.*?)```.*?```text\n(.*?)```/s.exec(page);
  const run = (input) => execFileSync(process.execPath, ["-"], { input, encoding: "utf8" });
  expect(run(script)).toBe(printed);

  const world = await startWorldOn(scratchSqlite);
  const cases = [
    [{}, "[1, 2, 7]"],
    [{ hand: 2, game: "fives", seats: 3 }, "[2, 3, 5]"],
    [{ hand: 3, partners: true }, "[3, 4, 7]"],
  ];
  for (const [options, values] of cases) {
    const secret = `Secret: \`${SECRET.toUpperCase()}\``;
    const { Seal, ...dealt } = fields(await world.say(one, "domino-table verify", { secret, ...options }));
    const shown = Object.entries(dealt).map(([name, held]) => `${name}: ${listed(held).join(" ")}\n`);
    expect(Seal).toBe(SEAL);
    expect(`${Seal}\n${shown.join("")}`).toBe(run(script.replace("[1, 2, 7]", values)).replace("Boneyard:\n", ""));
  }
  expectRefusal(await world.say(one, "domino-table verify", { secret: "abc" }), /64 characters/);
  expectRefusal(
    await world.say(one, "domino-table verify", { secret: SECRET, seats: 3, partners: true }),
    /four seats/,
  );
});
