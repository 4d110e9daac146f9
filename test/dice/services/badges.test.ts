import { expect, test, vi } from "vitest";
import { sealedDice } from "../../../src/features/dice/rules/fairness.ts";
import { gameView } from "../../../src/features/dice/views/game-message.ts";
import { newSeasonView } from "../../../src/features/dice/views/pots/seasons.ts";
import { roundView } from "../../../src/features/dice/views/round.ts";
import { badgeRecords } from "../../../src/features/servers/badges.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { BatchWriter } from "../../../src/platform/store/writer.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { GUILD, manager, member, one, three, two } from "../../support/players.ts";
import { VENUE } from "../../support/rounds.ts";
import { actOf, openServices } from "../../support/services.ts";
import { findUndo } from "../../support/undo.ts";

vi.mock("../../../src/features/dice/rules/fairness.ts", async (original) => ({
  ...(await original()),
  sealedDice: vi.fn(),
}));

const [TRIPLE, PAIR, LOSS] = [
  [4, 4, 4],
  [2, 2, 5],
  [1, 2, 3],
];

async function casino() {
  const services = await openServices(await scratchSqlite());
  const { dice, rounds, seasons, store, clock } = services;
  return {
    ...services,
    held: (who) => store.read(badgeRecords.at(GUILD, who.id)),
    endSeason: async () => seasons.end(actOf(manager), await seasons.terms(GUILD)),
    async bet(who, faces, amount = "1") {
      sealedDice.mockReturnValue(faces);
      await dice.start(actOf(who));
      const news = await dice.bet(actOf(who), { amount });
      return gameView({ say: english, ownerId: who.id, faces: [] }, news).embed.description;
    },
    async round(players, faces, meanwhile = () => {}) {
      sealedDice.mockReturnValue(faces);
      const stakes = [];
      for (const who of players) stakes.push(await rounds.stake(actOf(who), VENUE, { amount: "5" }));
      const [staked] = stakes;
      await meanwhile();
      clock.time += 30_000;
      await rounds.roll(staked.ref);
      const stored = await rounds.read(staked.ref);
      return roundView(english, "a", stored.round, await rounds.peopleIn(stored), clock.now()).embed.description;
    },
  };
}

test("a bet tells of each badge once, and Hot Hand takes five wins in a row", async () => {
  const { bet } = await casino();
  const told = [];
  for (const faces of [PAIR, LOSS, PAIR, TRIPLE, TRIPLE, PAIR, PAIR, PAIR])
    told.push((await bet(one, faces)).match(/First Roll|🎰 Triple(?=\*\*)|Hot Hand/g)?.join() ?? "");
  expect(told).toEqual(["First Roll", "", "", "🎰 Triple", "", "", "Hot Hand", ""]);
});

test("badges add no write to a bet", async () => {
  const { dice, bet } = await casino();
  await dice.start(actOf(one));
  const write = vi.spyOn(BatchWriter.prototype, "write");
  await bet(one, TRIPLE);
  await bet(one, TRIPLE);
  const kinds = write.mock.calls.map(([entries]) => entries.map(({ key }) => key.split(":")[0]));
  write.mockRestore();
  expect(kinds).toEqual([["player", "badges"], ["player"]]);
});

test("a round's roll earns badges, and Good Company takes three stakes that are played", async () => {
  const { round, pots, held } = await casino();
  const first = await round([one, two, three], TRIPLE, () => pots.change(actOf(manager), three, { dollars: 1 }));
  expect(first).toMatch(/^New badges for .* and .*First Roll.*Triple\*\*$/);
  expect(await held(three)).toBeUndefined();
  await pots.change(actOf(manager), three, { dollars: 50 });
  expect(await round([one, two, three], LOSS)).toMatch(/^New badge for .*Good Company.*\n.*First Roll.*Good Company/);
  expect(await round([one, two, three], LOSS)).toBeUndefined();
});

test("a first medal is announced with its badge, and only forgetting takes badges back", async () => {
  const services = await casino();
  const { bet, endSeason, seasons, pots, privacy, held } = services;
  await bet(one, TRIPLE);
  expect(newSeasonView(english, await endSeason()).embed.description).toMatch(/New badge for .*Podium/);
  await seasons.undoEnd(actOf(manager), await findUndo(services.moderation, actOf(manager)));
  await pots.change(actOf(manager), one);
  await pots.undo(actOf(manager), await findUndo(services.moderation, actOf(manager)));
  expect(await seasons.medalsOf(GUILD, one.id)).toEqual([0, 0, 0]);
  expect(await held(one)).toEqual(["first-roll", "triple", "podium"]);

  await bet(one, PAIR);
  expect(newSeasonView(english, await endSeason()).embed.description).not.toContain("Podium");
  await privacy.forget(GUILD, one.id, actOf(one).deadline);
  expect(await held(one)).toBeUndefined();
});

test("a great tie for a medal names ten, and counts the rest", async () => {
  const { bet, endSeason, held } = await casino();
  for (let number = 0; number < 12; number++) await bet(member(number), PAIR);
  expect(newSeasonView(english, await endSeason()).embed.description).toMatch(/2 others: .*Podium/);
  expect(await held(member(11))).toContain("podium");
});

test("a first bet that loses the pot tells of its badge and of the next pot", async () => {
  const { bet } = await casino();
  expect(await bet(one, LOSS, "all")).toMatch(/\$50.*\n.*\$50.*\nNew badge: .*First Roll/s);
});
