import { expect, onTestFinished, test, vi } from "vitest";
import { tournamentRecords } from "../../src/features/tournaments/records.ts";
import { signUp } from "../../src/features/tournaments/rules/entries.ts";
import { wholeSchedule } from "../../src/features/tournaments/rules/league.ts";
import { matchesOf, withOutcome } from "../../src/features/tournaments/rules/matches.ts";
import { start, tick } from "../../src/features/tournaments/rules/rounds.ts";
import { newTournament } from "../../src/features/tournaments/rules/tournament.ts";
import { seeded } from "../../src/platform/basics/random.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/platform/basics/time.ts";
import { Store } from "../../src/platform/store/store.ts";
import { Club, TARGET } from "../support/leagues.ts";
import { rulesOf } from "../support/matches.ts";
import { expectRefusal, textOf } from "../support/messages.ts";
import { GUILD } from "../support/players.ts";
import { seeds, slowTest } from "../support/slow.ts";
import { readsDuring } from "../support/tables.ts";
import { startWorld } from "../support/world.ts";

// So that a seed gives the draw too.
const chance = vi.hoisted(() => ({ random: () => 0 }));
vi.mock("node:crypto", async (real) => ({ ...(await real()), randomInt: (below) => chance.random(below) }));

const HALF = TARGET / 2;
const FULL_SIZE_MS = 10 * MINUTE_MS;
const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const idOf = ([who]) => who.id;
const idsOf = (sides) => sides.flat().map(({ id }) => id);
const total = (values) => values.reduce((so, value) => so + value, 0);

/** What a club's secretary would write down. It learns from Pips only who meets whom. */
class Scorebook {
  results = new Map();
  /** Byes and missed rounds. */
  extras = [];
  withdrawn = new Set();

  #keyOf = ({ round, table }) => `${round}:${table}`;
  has = (match) => this.results.has(this.#keyOf(match));
  isIn = (side) => !this.withdrawn.has(idOf(side));

  /** With no winner, both lose. */
  write(match, winner, margin = HALF) {
    const lines = match.sides.map((side, at) => ({
      id: idOf(side),
      rival: idOf(match.sides[1 - at]),
      wins: Number(at === winner),
      lead: at === winner ? margin : -margin,
    }));
    this.results.set(this.#keyOf(match), lines);
  }

  writeForfeits(matches) {
    for (const match of matches)
      if (!this.has(match) && !match.sides.every(this.isIn)) this.write(match, match.sides.findIndex(this.isIn));
  }

  standings(sides) {
    const lines = [...this.results.values(), this.extras].flat();
    const linesOf = (id) => lines.filter((line) => line.id === id);
    const sumOf = (id, what) => total(linesOf(id).map((line) => line[what]));
    const rows = sides.map(idOf).map((id) => {
      const rivals = linesOf(id).flatMap(({ rival }) => rival ?? []);
      const mean = total(rivals.map((rival) => sumOf(rival, "wins"))) / Math.max(1, rivals.length);
      return { id, merits: [Number(!this.withdrawn.has(id)), sumOf(id, "wins"), sumOf(id, "lead"), mean] };
    });
    const isAhead = (one, other) => one.merits.map((merit, at) => merit - other.merits[at]).find(Boolean) > 0;
    const placeOf = (row) => 1 + rows.filter((other) => isAhead(other, row)).length;
    return Object.fromEntries(
      rows.map((row) => [row.id, { place: placeOf(row), wins: row.merits[1], lead: row.merits[2] }]),
    );
  }
}

/** The ways in which a match at a real table gets its result. In each, `winner` wins by `high` to `low`. */
const REPORTED = {
  async confirmed(club, { winner, loser, high, low, round }) {
    const asked = await club.report(winner, high, low, round);
    expect(asked.pings).toEqual(idsOf([loser]));
    await club.confirm(asked, loser.at(-1));
  },
  async "both report"(club, { winner, loser, high, low, round }) {
    await club.score(loser, low, high, round);
    await club.score(winner, high, low, round);
  },
  async "disputed, and reported again"(club, { winner, loser, high, low, round }) {
    await club.world.press(winner[0], await club.report(loser, high, low, round), "Dispute");
    await club.confirm(await club.report(winner, high, low, round), loser[0]);
  },
  async "disputed, and settled"(club, { winner, loser, high, low, round }) {
    await club.world.press(winner[0], await club.report(loser, 9999, 0, round), "Dispute");
    await club.give(winner, { round, score: `${low} to ${high}` });
  },
  given: (club, { winner, high, low, round }) => club.give(winner, { round, score: `${high}-${low}` }),
};

/** A club, its scorebook, and the chance that decides what its members do. */
class Simulation {
  book = new Scorebook();
  #turns = 0;

  static async started(seed, entrants, values) {
    chance.random = seeded(seed);
    const world = await startWorld();
    const club = await Club.started(world, entrants, values);
    return Object.assign(new Simulation(), { world, club, random: seeded(seed + 1000) });
  }

  pick = (items) => items[this.random(items.length)];
  undecided = async () => (await this.club.matches()).filter((match) => !this.book.has(match));

  /** Takes the ways in turn, so that a small tournament meets them all. Few scores are used, so that places are tied. */
  async decide(match, more = {}) {
    const ways = [...Object.values({ ...more, ...REPORTED }), "by decision"];
    const [way, side, low] = [ways[this.#turns++ % ways.length], this.random(2), this.pick([0, 187])];
    const [winner, loser, high] = [match.sides[side], match.sides[1 - side], low + this.pick([1, 13, 160])];
    if (way === "by decision") await this.club.give(winner, { round: match.round });
    else await way(this.club, { winner, loser, high, low, round: match.round });
    this.book.write(match, side, way === "by decision" ? HALF : high - low);
  }

  async withdraw(side) {
    await this.club.withdraw(side);
    this.book.withdrawn.add(idOf(side));
    this.book.writeForfeits(await this.club.matches());
  }

  async check(when) {
    await this.world.settle();
    expect(await this.club.standings(), when).toEqual(this.book.standings(await this.club.sides()));
  }

  /** Turns every page, so that each is held to Discord's limits. */
  async readThrough(first) {
    const canTurn = ({ components }) =>
      components.some((row) => row.components.some(({ label, disabled }) => label === "Next" && !disabled));
    let pages = 1;
    for (let page = first; canTurn(page); pages++) page = await this.world.press(this.club.organiser, page, "Next");
    return pages;
  }

  async checkEnd() {
    const { club, book, world } = this;
    await this.check("at the end");
    expect([(await club.read()).ending, club.saying(/The title goes to/).length, club.asking()]).toEqual([
      "finished",
      1,
      [],
    ]);
    const sides = await club.sides();
    const standings = book.standings(sides);
    for (const side of sides)
      for (const { id } of side)
        expect(await club.context.tournaments.titlesOf(GUILD, id)).toBe(Number(standings[idOf(side)].place === 1));
    expect(await this.readThrough(await club.run(club.organiser, "standings"))).toBe(Math.ceil(sides.length / 10));
    expect(world.bot.output).not.toMatch(/"level":[456]0/);
  }
}

async function simulateLeague(seed, entrants, withdrawalRounds) {
  const roundCount = 2 * (entrants - 1 + (entrants % 2));
  const simulation = await Simulation.started(seed, entrants, { days: 7, partners: true, rounds: roundCount });
  const { world, club, book, random, pick } = simulation;
  const startedAt = world.discord.now();
  const unanswered = (_, { winner, high, low, round }) => club.report(winner, high, low, round);
  const sides = await club.sides();
  await simulation.readThrough(await world.press(club.organiser, club.cards()[0], "Schedule"));

  async function playOnline(match) {
    const opener = random(2);
    for (const who of [...match.sides[opener], ...match.sides[1 - opener]]) await club.pressPlay(who, match.round);
    const byId = await club.play((await club.openTables())[0]);
    const [first, second] = match.sides.map((side) => byId[idOf(side)]);
    book.write(match, Number(second > first), Math.abs(first - second));
  }

  for (const round of numbers(1, roundCount)) {
    await world.pass(startedAt + (round - 1) * 7 * DAY_MS + HOUR_MS - world.discord.now());
    book.writeForfeits(await club.matches());
    await simulation.check(`as round ${round} opens`);
    const fresh = (await simulation.undecided()).filter((match) => match.round === round);
    expect(club.cards().map(textOf)).toEqual([expect.stringContaining(`Round ${round} of ${roundCount}`)]);
    expect(club.cards()[0].pings.toSorted()).toEqual(idsOf(fresh.flatMap((match) => match.sides)).sort());
    await simulation.readThrough(club.cards()[0]);

    if (withdrawalRounds.includes(round)) await simulation.withdraw(pick(sides.filter(book.isIn)));
    // The last round is left for the league's end to decide.
    if (round === roundCount) break;
    for (const match of await simulation.undecided()) {
      if (match.round === round && match.table === 1 && round % 4 === 1) await playOnline(match);
      else if (random(match.round === round ? 8 : 2) > 0) await simulation.decide(match, { unanswered });
    }
  }

  // One side tries on two days. In the next match one tries twice on one day, which is no claim.
  const [claimed, ...others] = (await simulation.undecided()).reverse();
  await club.pressPlay(claimed.sides[1][0], claimed.round);
  await world.pass(DAY_MS);
  await club.pressPlay(claimed.sides[1][1], claimed.round);
  await world.pass(HOUR_MS);
  for (const { sides, round } of others.slice(0, 1)) for (const who of sides[0]) await club.pressPlay(who, round);
  await world.pass(startedAt + (roundCount + 1) * 7 * DAY_MS - HOUR_MS - world.discord.now());
  await simulation.check("an hour before the end");
  await world.pass(2 * HOUR_MS);
  book.write(claimed, 1);
  for (const match of others) book.write(match, null);
  expect(book.results.size).toBe(entrants * (entrants - 1));
  await simulation.checkEnd();
}

/** `late` is how many come during each of the first two rounds. */
async function simulateNight(seed, entrants, late, partners) {
  const simulation = await Simulation.started(seed, entrants, { "in-person": true, partners, rounds: 6 });
  const { world, club, book, random, pick } = simulation;
  const met = new Set();
  let [present, comeBack] = [await club.sides(), undefined];

  for (const round of numbers(1, 6)) {
    const matches = await simulation.undecided();
    const seated = matches.flatMap((match) => match.sides).map(idOf);
    const resting = present.filter((side) => book.isIn(side) && !seated.includes(idOf(side)));
    expect(matches.map((match) => match.round)).toEqual(Array(present.filter(book.isIn).length >> 1).fill(round));
    expect([new Set(seated).size, resting.length]).toEqual([seated.length, present.filter(book.isIn).length % 2]);
    for (const side of resting) book.extras.push({ id: idOf(side), wins: 1, lead: HALF });
    const calls = club.saying(new RegExp(`Round ${round}: find your table`));
    expect(calls.flatMap(({ pings }) => pings).sort()).toEqual(idsOf(matches.flatMap(({ sides }) => sides)).sort());
    await simulation.check(`as round ${round} is seated`);
    await simulation.readThrough(club.cards()[0]);
    for (const { sides } of matches) met.add(sides.map(idOf).sort().join());
    const { sides, table } = pick(matches);
    expect(textOf(await world.press(sides[1].at(-1), club.cards()[0], "My table"))).toContain(`at table ${table}\n`);

    const missed = (side, rounds) => book.extras.push({ id: idOf(side), wins: 0, lead: -rounds * HALF });
    for (const _ of numbers(1, late[round - 1] ?? 0)) {
      const { side } = await club.enter();
      present = [...present, side];
      missed(side, round);
    }
    if (round === 3) expectRefusal((await club.enter()).answer, /has started/);
    if (round === 2 || round === 4) {
      const side = pick(pick(matches).sides);
      await simulation.withdraw(side);
      comeBack ??= side;
    }
    if (round === 3) {
      await club.run(comeBack[0], "join");
      book.withdrawn.delete(idOf(comeBack));
      missed(comeBack, 1);
    }
    if (round === 5) await world.pass(2 * HOUR_MS);
    const [wrong, ...others] = await simulation.undecided();
    await simulation.decide(wrong);
    // The organiser finds that a score was written down wrongly.
    const side = random(2);
    await club.give(wrong.sides[side], { round, score: "9999 – 9990" });
    book.write(wrong, side, 9);
    for (const match of others) await simulation.decide(match);
    await world.pass(MINUTE_MS + 1000);
  }
  expect([present.length, met.size]).toEqual([entrants + total(late), book.results.size]);
  expect(await club.tables()).toEqual([]);
  await simulation.checkEnd();
}

test("a league of 5 pairs over two cycles ends as the scorebook says", () => simulateLeague(1, 5, [6]));
test("a night in person of 13 ends as the scorebook says", () => simulateNight(1, 10, [2, 1], false));

slowTest(
  "a league of 20 pairs over two cycles ends as the scorebook says",
  () => simulateLeague(2, 20, [3, 17, 30]),
  FULL_SIZE_MS,
);
slowTest(
  "a night in person of 64 pairs ends as the scorebook says",
  () => simulateNight(2, 59, [2, 3], true),
  FULL_SIZE_MS,
);

const person = (number) => ({ id: `p${number}`, name: `Player ${number}` });
const meetingsIn = (rounds) => rounds.flat().map(({ entrants }) => entrants.toSorted().join());

function begun(entrants, setup, random) {
  const empty = newTournament(person(0), { name: "Club", rules: rulesOf("block"), minutes: 30, ...setup }, 0);
  const full = numbers(1, entrants).reduce((so, number) => signUp(so, person(number)), empty);
  return start(full, random, 0);
}

test.each(numbers(3, 20))("in a league of %i, everyone meets everyone once a cycle", (entrants) => {
  const length = entrants - 1 + (entrants % 2);
  const everyMeeting = numbers(0, entrants - 1).flatMap((one) =>
    numbers(one + 1, entrants - 1).map((other) => [one, other].sort().join()),
  );
  for (const roundCount of [null, 1, length, length + 1, 63]) {
    const rounds = wholeSchedule(begun(entrants, { days: 7, roundCount }, seeded(entrants)));
    expect(rounds).toHaveLength(roundCount > length ? 2 * length : length);
    for (let from = 0; from < rounds.length; from += length)
      expect(meetingsIn(rounds.slice(from, from + length)).sort()).toEqual(everyMeeting.sort());
    for (const pairings of rounds)
      expect(new Set(pairings.flatMap((one) => one.entrants)).size).toBe(entrants - (entrants % 2));
  }
});

/** Plays a night at which up to three come late in each round that takes them, and gives how many did. */
function nightWithLatecomers(entrants, roundCount, random) {
  let tournament = begun(entrants, { isInPerson: true, roundCount }, random);
  const late = [];
  for (let round = 1; !tournament.ending; round++) {
    if (2 * round < roundCount) {
      late.push(random(4) >> random(3));
      for (const at of numbers(1, late.at(-1))) tournament = signUp(tournament, person(100 * round + at));
    }
    const now = round * 2 * MINUTE_MS;
    for (const at of matchesOf(tournament)) {
      const winner = random(2);
      const scores = [0, 1].map((side) => (side === winner ? 100 : random(100)));
      tournament = withOutcome(tournament, at, { winner, how: "reported", scores }, now);
    }
    tournament = tick(tournament, now + MINUTE_MS, { since: 0, breaks: [] });
  }
  return { tournament, late };
}

test("coming late never makes two sides meet twice", () => {
  const repeats = [];
  for (const entrants of numbers(4, seeds(10, 16)))
    for (const roundCount of numbers(3, entrants - 1))
      for (const seed of numbers(1, seeds(20, 40))) {
        const { tournament, late } = nightWithLatecomers(entrants, roundCount, seeded(seed));
        expect([tournament.rounds.length, tournament.entrants.length]).toEqual([roundCount, entrants + total(late)]);
        const meetings = meetingsIn(tournament.rounds.map(({ pairings }) => pairings));
        if (new Set(meetings).size < meetings.length)
          repeats.push(`${entrants} entrants, ${roundCount} rounds, late ${late}, seed ${seed}`);
      }
  expect(repeats).toEqual([]);
});

test("a latecomer's bye does not take an all-play-all off its schedule, into a repeat", () => {
  const { tournament, late } = nightWithLatecomers(10, 9, seeded(2646));
  const meetings = meetingsIn(tournament.rounds.map(({ pairings }) => pairings));
  expect([late, new Set(meetings).size]).toEqual([[0, 0, 0, 1], meetings.length]);
});

test("with 2,000 leagues between rounds, Pips reads none of them at a start or while it is idle", async () => {
  const world = await startWorld();
  const { ref: _, ...fortnightly } = await (await Club.started(world, 4, { days: 14 })).stored();
  const weekly = await Club.started(world, 4, { days: 7 }, { channelId: "300000000000000002" });
  await world.bot.stop();
  const inServer = (number) => [tournamentRecords.at(String(BigInt(GUILD) + BigInt(number)), "league"), fortnightly];
  await world.seed(...numbers(1, 2000).map(inServer));

  const spies = ["read", "scan"].map((method) => vi.spyOn(Store.prototype, method));
  onTestFinished(() => vi.restoreAllMocks());
  await world.start();
  await world.settle();
  const atStart = spies.flatMap((spy) => spy.mock.calls.map(([{ key }]) => key));
  vi.restoreAllMocks();
  const ofLeagues = (keys) => [...new Set(keys)].filter((key) => key.startsWith("tournament:"));
  expect([atStart.length > 0, ofLeagues(atStart)]).toEqual([true, []]);
  expect(await readsDuring(world, 5 * DAY_MS)).toEqual([]);
  expect(ofLeagues(await readsDuring(world, 3 * DAY_MS))).toEqual([tournamentRecords.at(GUILD, weekly.id).key]);
});
