import { expect, test } from "vitest";
import { upgradeTournaments } from "../../../src/app/migrations/format-4-tournaments.ts";
import { tournamentRecords } from "../../../src/features/tournaments/records.ts";
import { withOutcome } from "../../../src/features/tournaments/rules/matches.ts";
import { award, tick } from "../../../src/features/tournaments/rules/rounds.ts";
import { championsOf, standingsOf } from "../../../src/features/tournaments/rules/standings.ts";
import { recordsOf } from "../../support/frozen.ts";
import { GUILD, member } from "../../support/players.ts";

const [ENDED, RUNNING] = ["2f0c42944358", "4808fddf7432"].map((id) => `tournament:${GUILD}:${id}`);
const MATCH = `match:${GUILD}:2f0c42944358r1t01-0`;

/** The frozen backup's records, after `change` and then the upgrade. */
async function upgraded(change = () => {}) {
  const { all, records } = recordsOf("format-3.jsonl");
  change(all);
  await upgradeTournaments(records);
  return { all, read: (key) => tournamentRecords.schema.parse(all.get(key)) };
}

test("an ended tournament keeps its places and titles, even those of a bye and of someone withdrawn", async () => {
  const { read } = await upgraded((all) => Object.assign(all.get(ENDED).tournament.entrants[0], { isWithdrawn: true }));
  const { tournament, card } = read(ENDED);
  expect(standingsOf(tournament).map(({ people, place }) => [people[0].name, place])).toEqual([
    ["Player 21", 1],
    ["Player 22", 1],
    ["Player 23", 3],
  ]);
  expect([championsOf(tournament), card.announced]).toEqual([
    [member(21).id, member(22).id],
    [0, 2],
  ]);
});

test("a running one keeps its card, and plays its remaining round", async () => {
  const { tournament, card } = (await upgraded()).read(RUNNING);
  const played = withOutcome(tournament, { round: 1, table: 1 }, { winner: 0, how: "played", scores: [20, 0] }, 0);
  expect([card.round, tick(played, tournament.seenAt, { since: 0, breaks: [] }).rounds.length]).toEqual([1, 2]);
});

test("one that was called off goes once it is at rest, and a damaged one is left", async () => {
  const { all } = await upgraded((before) => {
    for (const key of [ENDED, RUNNING]) before.get(key).tournament.ending = "called-off";
    before.get(RUNNING).revision++;
    before.set(`tournament:${GUILD}:bad`, { tournament: 1 });
  });
  expect([all.has(ENDED), all.has(RUNNING), all.get(`tournament:${GUILD}:bad`)]).toEqual([
    false,
    true,
    { tournament: 1 },
  ]);
  expect(all.get(`club:${GUILD}`).tournaments.map(({ name }) => name)).toEqual(["Winter cup"]);
});

test("a kept match tells a walkover, and the result that was overruled", async () => {
  const outcomeIn = (all) => all.get(ENDED).tournament.rounds[0].pairings[0].outcome;
  const forfeit = await upgraded((all) => Object.assign(outcomeIn(all), { how: "forfeit" }));
  expect(outcomeIn(forfeit.all).isWalkover).toBe(true);
  const { read } = await upgraded((all) => {
    outcomeIn(all).scores = [18, 21];
    all.get(MATCH).table.result = { ending: "played", ranks: [1, 0] };
  });
  const reversed = award(read(ENDED).tournament, { round: 1, table: 1, side: 1 }, [0, 0], 0);
  expect(standingsOf(reversed).find(({ entrant }) => entrant === 1).lead).toBe(3);
});
