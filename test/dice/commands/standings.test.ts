import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { onBothDatabases, startWorldOn } from "../../support/databases.ts";
import { buttons, expectRefusal, fields, rollOf, textOf } from "../../support/messages.ts";
import { member, one, playing, resting, SEAL, SECRET, two } from "../../support/players.ts";
import { unhurried } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

const places = (message) =>
  [...message.embeds[0].description.matchAll(/\*\*#(\d+)\*\*/g)].map(([, place]) => Number(place));

onBothDatabases("the leaderboard", (scratch) => {
  test("/dice top has pages, ties, refills and the caller's own place, for this server only", async () => {
    const pots = [0, 1, 900, 900, ...Array.from({ length: 11 }, (_, at) => 100 + at)];
    const world = await startWorldOn(
      scratch,
      ...pots.map((pot, at) => [member(at), { ...resting(pot, `Player ${at}`), refills: at }]),
      [member(1, { guildId: "2000000000000000011" }), resting(5000)],
    );
    const first = await world.say(one, "dice top");
    expect(places(first)).toEqual([1, 1, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(textOf(first)).toContain(`<@${two.id}> (Player 2)\n$900 · 2 refills · tied`);
    expect(fields(first)["Your place"]).toContain("**#14** of 14, with $1");

    const theirs = await world.press(two, first, "Next");
    expect([theirs.onlyFor, fields(theirs)["Your place"]]).toEqual([two.id, expect.stringContaining("tied for #1")]);
    const second = await world.press(one, first, "Next");
    expect([second.id, places(second), buttons(second)[1].disabled]).toEqual([first.id, [11, 12, 13, 14], true]);
  });
});

test("/dice stats shows a record against the odds", async () => {
  const world = await startWorld([one, playing(100)]);
  for (const amount of ["10", "20", "5"]) await world.say(one, "dice bet", { amount });
  const stats = await world.say(two, "dice stats", { player: one });
  expect(fields(stats)).toMatchObject({ Pot: "$115", Bets: "3" });
  for (const words of [
    "Best pot: **$115**",
    "Biggest win: **$20**",
    "Streak: **2 wins**",
    "double 2/1.3",
    "4 and 4 and 2 · +$5 on $5",
  ]) {
    expect(textOf(stats)).toContain(words);
  }
  expectRefusal(await world.say(two, "dice stats"), /no record/);
});

test("/dice rules gives the exact odds, in private", async () => {
  const rules = await (await startWorld()).say(one, "dice rules");
  expect(rules.onlyFor).toBe(one.id);
  expect(textOf(rules)).toMatch(
    /Starting pot: \*\*\$50.*102\.78%.*6 in 216 \(2\.78%\).*90 in 216.*24 in 216.*96 in 216/s,
  );
});

test("/dice verify works out the seal and a roll, however the secret was pasted", async () => {
  const world = await startWorld();
  const verify = (values) => world.say(one, "dice verify", { secret: SECRET, ...values });
  expect(fields(await verify({}))).toMatchObject({ Seal: SEAL, Dice: "6 and 1 and 3" });
  const pasted = `Secret: \`${SECRET.toUpperCase().replace("A", " A")}\``;
  expect(fields(await verify({ secret: pasted, roll: 2, lucky: "trèfle" }))).toMatchObject({
    Seal: SEAL,
    Dice: "6 and 2 and 3",
  });
  expectRefusal(await verify({ secret: SECRET.slice(1) }), /64 characters.*has 63/);
});

test("/dice verify knows the caller's own seal, and says so in private", async () => {
  const world = await startWorld([one, playing(50)]);
  const verify = () => world.say(one, "dice verify", { secret: SEAL });
  expectRefusal(await verify(), /your game's seal/);
  await world.say(one, "dice quit");
  expectRefusal(await verify(), /your last game's seal/);
});

test("/dice verify reads a phrase as Pips showed it, and one that really has quotes", async () => {
  const world = await startWorld([one, playing(50)]);
  const verify = (who, roll, lucky) => world.say(who, "dice verify", { secret: SECRET, roll, lucky });
  const dice = [];
  for (const lucky of ["a_b*", "“clover”"])
    dice.push(rollOf(await world.say(one, "dice bet", { amount: "1", lucky })).dice);
  await world.say(one, "dice quit");
  for (const lucky of ["“a_b*”", "“a\\_b\\*”"]) expect(fields(await verify(one, 1, lucky)).Dice).toBe(dice[0]);
  for (const lucky of ["“clover”", "““clover””"]) expect(fields(await verify(one, 2, lucky)).Dice).toBe(dice[1]);
  expect(textOf(await verify(two, 1, "“clover”"))).toMatch(/quotes.*gives \*\*1 and 5 and 2/);
  expect(textOf(await verify(two, 1, "“clov…”"))).toContain("Give the whole phrase");
});

test("/dice verify gives each roll its stored phrase, and otherwise says that a phrase changes the dice", async () => {
  const world = await startWorld([one, playing(50)]);
  const verify = (who, values) => world.say(who, "dice verify", { secret: SECRET, ...values });
  const bet = async (lucky) => rollOf(await world.say(one, "dice bet", { amount: "1", ...(lucky && { lucky }) })).dice;
  const played = [await bet(), await bet("trèfle"), await bet(), await bet("clover")];
  await world.say(one, "dice quit");
  for (const values of [{}, { lucky: "clover" }]) {
    const { Dice, "Next rolls": next } = fields(await verify(one, values));
    expect([Dice, ...next.match(/\d and \d and \d/g).slice(0, 3)]).toEqual(played);
    expect(next).toMatch(/trèfle.*clover.*last roll was 4/s);
  }
  const footer = async (who, values) => (await verify(who, values)).embeds[0].footer.text;
  expect(await footer(one, { lucky: "clovr" })).toContain("did not use that phrase");
  expect(await footer(two, {})).toMatch(/phrase changes the dice.*sum of its stakes/);
});

test("/dice verify does not vouch for the phrase of a roll that is no longer kept", async () => {
  const player = playing(50);
  player.game.rolls = [{ number: 30, bet: 1, dice: [6, 6, 6], net: 2, lucky: "clover" }];
  const world = await startWorld([one, player]);
  await world.say(one, "dice quit");
  const early = await world.say(one, "dice verify", { secret: SECRET });
  expect([fields(early).Dice, early.embeds[0].footer.text]).toEqual([
    "1 and 5 and 2",
    expect.stringContaining("phrase changes the dice"),
  ]);
});

test("Verify says how many stored rolls match, and catches one that does not", async () => {
  const forged = playing(100);
  forged.game.rolls = [{ number: 1, bet: 1, dice: [6, 6, 6], net: 2, lucky: "" }];
  const world = await startWorld([one, playing(100)], [two, forged]);
  const finish = async (who) => {
    await world.say(who, "dice bet", { amount: "1", lucky: "clover" });
    await world.say(who, "dice bet", { amount: "1", lucky: "trèfle" });
    return world.say(who, "dice quit");
  };
  const honest = await finish(one);
  expect(textOf(await world.press(two, honest, "Verify"))).toMatch(
    /2 of 2 stored rolls match.*1 and 5 and 2 · lucky “clover”/s,
  );
  expect(textOf(await world.press(two, await finish(two), "Verify", unhurried(world)))).toMatch(
    /2 of 3 stored rolls.*the secret gives 6 and 1 and 3/s,
  );

  await world.say(one, "dice start");
  await finish(one);
  expect(fields(await world.press(one, honest, "Verify"))).toEqual({ Seal: SEAL, Secret: SECRET });
});

test("the lines in docs/fairness.md check a roll without Pips", () => {
  const [, script, printed] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(readFileSync("docs/fairness.md", "utf8"));
  const output = execFileSync(process.execPath, ["--input-type=commonjs"], { input: script, encoding: "utf8" });
  expect(output).toBe(`${SEAL}\n6 and 2 and 3\n`);
  expect(printed).toBe(output);
});
