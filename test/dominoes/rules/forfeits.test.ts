import assert from "node:assert/strict";
import { describe, expect, test } from "vitest";
import { positionOf } from "../../../src/features/dominoes/rules/match/log.ts";
import { legalMoves } from "../../../src/features/dominoes/rules/match/seat-view.ts";
import { careerAfter, ladderOf, NEW_CAREER } from "../../../src/features/dominoes/rules/ratings/career.ts";
import { hasWon, placings } from "../../../src/features/dominoes/rules/ratings/placing.ts";
import { ratingOf } from "../../../src/features/dominoes/rules/ratings/skill.ts";
import { act } from "../../../src/features/dominoes/rules/table/act.ts";
import { consequencesOf } from "../../../src/features/dominoes/rules/table/consequences.ts";
import { absentSides } from "../../../src/features/dominoes/rules/table/forfeits.ts";
import { TIMES } from "../../../src/features/dominoes/rules/table/pace.ts";
import { openTable } from "../../../src/features/dominoes/rules/table/seating.ts";
import { awaitedAt } from "../../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../../src/features/dominoes/rules/table/table-view.ts";
import { hasClock, isComputersTurn } from "../../../src/features/dominoes/rules/table/turns.ts";
import { seeded } from "../../../src/platform/basics/random.ts";
import { position, rulesOf, tiles } from "../../support/matches.ts";
import { seatedAt } from "../../support/tables.ts";

const PEOPLE = [..."ABCD"].map((id) => ({ id, name: id }));
const [A, B] = PEOPLE;
const MODERATOR = { id: "M", name: "M" };
const moment = (now = 0, seed = 1) => ({ now, random: seeded(seed) });
const lobby = (rules, seed, computers = 0) => openTable(A, { rules, computers, level: "easy" }, moment(0, seed));

function dealt(rules, seed, computers = 0) {
  return PEOPLE.slice(1, rules.seats - computers).reduce(
    (table, by) => act(table, { kind: "join", by }, moment(0, seed)).table,
    lobby(rules, seed, computers),
  );
}

/** "moves" and "misses" are for whoever has the turn. */
function take(table, playerAction, by) {
  const [move] = legalMoves(positionOf(table.match));
  const action = {
    moves: { kind: "move", by, move: { ...move, turnCount: table.turnCount } },
    misses: { kind: "computer-move", move },
    looks: { kind: "look", by },
    leaves: { kind: "leave", by },
    claims: { kind: "claim", by },
    closes: { kind: "close", by, rematches: 0, asModerator: true },
    "stays-away": { kind: "miss-last-call" },
    expires: { kind: "tick", uptime: { since: 0, breaks: [] } },
  }[playerAction];
  return act(table, action, moment(table.touchedAt + (playerAction === "expires" ? 2 * TIMES.live.untouchedMs : 1)));
}

/** The rules of forfeits, said again without the core's help. It is told only the scores and who reached the target. */
class Model {
  time = 0;
  outcome = null;

  constructor({ seats, partners }) {
    this.sides = partners ? [0, 1] : [...Array(seats).keys()];
    this.people = PEOPLE.slice(0, seats).map((_, seat) => ({
      side: seat % this.sides.length,
      missedAt: [],
      leftAt: Infinity,
      hasMoved: false,
      isAwake: true,
    }));
  }

  /** The turns missed before coming back are excused, but one more is then enough. */
  wentAt = ({ missedAt, leftAt, excused = 0 }) => (missedAt.length >= 2 && missedAt[excused]) || leftAt;
  sideWentAt = (side) => Math.min(...this.people.filter((one) => one.side === side).map(this.wentAt));
  staying = () => this.sides.filter((side) => this.sideWentAt(side) === Infinity);
  mayClaim = (seat) => String(this.staying()) === String(this.people[seat].side);

  follow(playerAction, seat, { scores, winner }) {
    const person = this.people[seat];
    const isLeaving = playerAction === "leaves" || (playerAction === "closes" && person);
    this.time += 1;
    if (["moves", "looks", "claims"].includes(playerAction)) {
      if (person.missedAt.length >= 2) person.excused ??= person.missedAt.length;
      Object.assign(person, { isAwake: true, wasSeen: true });
    }
    if (playerAction === "moves") Object.assign(person, { missedAt: [], hasMoved: true, excused: undefined });
    if (playerAction === "misses" && person.leftAt === Infinity)
      Object.assign(person, { isAwake: false }).missedAt.push(this.time);
    if (isLeaving) person.leftAt = this.time;

    const gone = this.people.filter((one) => this.wentAt(one) < Infinity);
    const ends =
      winner !== null ||
      ["closes", "expires"].includes(playerAction) ||
      (isLeaving && this.staying().length <= 1) ||
      (playerAction === "claims" && this.mayClaim(seat));
    if (gone.some(({ hasMoved }) => !hasMoved)) this.outcome = { ending: "called-off", ranks: null };
    else if (ends && winner === null && gone.length === 0) this.outcome = { ending: "abandoned", ranks: null };
    else if (ends) {
      const isAbove = (one, other) =>
        [one, other].every((side) => this.staying().includes(side))
          ? scores[one] > scores[other]
          : this.sideWentAt(one) > this.sideWentAt(other);
      const ranks = this.sides.map((side) => this.sides.filter((other) => isAbove(other, side)).length);
      const winners = this.people.filter(({ side }) => ranks[side] === 0);
      const isUnearned =
        ["closes", "expires"].includes(playerAction) &&
        this.people.every(({ leftAt }) => leftAt === Infinity) &&
        !this.sides.some((side) =>
          ["isAwake", "wasSeen"].every((sign) => winners.some((one) => one.side === side && one[sign])),
        );
      this.outcome = isUnearned
        ? { ending: "abandoned", ranks: null }
        : { ending: ranks[winner] === 0 ? "played" : "forfeit", ranks };
    }
  }
}

const times = (count, playerAction) => Array(count).fill(playerAction);

test.each([rulesOf("draw"), rulesOf("fives", 3), rulesOf("block", 4), rulesOf("dominican", 4, true)])(
  "at $seats seats (partners: $partners), any leaving, idling, returning, claiming, closing or expiry gets its true result",
  (game) => {
    const rules = { ...game, target: 25 };
    const endings = new Set();
    for (let seed = 0; seed < 400; seed++) {
      const random = seeded(seed);
      const deeds = [
        ...times(5 + random(40), "moves"),
        ...times(random(25), "misses"),
        ...times(3, "looks"),
        ...times(2, "claims"),
        ...["leaves", "leaves", "closes", "expires"].filter(() => random(2)),
      ];
      const model = new Model(rules);
      const story = [`seed ${seed}`];
      let table = dealt(rules, seed);
      while (!model.outcome) {
        const { turn } = positionOf(table.match);
        const seated = [...model.people.keys()].filter((seat) => model.people[seat].leftAt === Infinity);
        // Most matches get under way, or nearly all would be called off.
        let playerAction = seed % 4 > 0 && model.time < 2 * rules.seats ? "moves" : deeds[random(deeds.length)];
        if (playerAction === "moves" && !seated.includes(turn)) playerAction = "misses";
        let seat = ["moves", "misses"].includes(playerAction) ? turn : seated[random(seated.length)];
        if (playerAction === "closes" && random(2)) seat = null;
        const by = PEOPLE[seat] ?? MODERATOR;
        story.push(`${by.id} ${playerAction}`);

        const acted = take(table, playerAction, by);
        table = acted.table;
        model.follow(playerAction, seat, positionOf(table.match));
        const isClaimable = (at) => !model.outcome && model.mayClaim(at);
        assert.deepEqual(
          [
            table.result,
            acted.events.includes("ended"),
            model.people.map((_, at) => viewOfTable(table, PEOPLE[at].id).mayClaim),
          ],
          [model.outcome, model.outcome !== null, model.people.map((_, at) => isClaimable(at))],
          story.join(", "),
        );
        assert.equal(viewOfTable(table).proof !== undefined, Boolean(model.outcome?.ranks), story.join(", "));
      }

      const { ending, ranks } = model.outcome;
      endings.add(ending);
      const counted = (ended) => placings(ended).map((one) => [one.person.id, one.rank, hasWon(one)]);
      const expected = ranks ? model.people.map(({ side }, at) => [PEOPLE[at].id, ranks[side], ranks[side] === 0]) : [];
      assert.deepEqual(counted(table), expected, story.join(", "));

      // Getting up afterwards changes nothing.
      for (const { id } of table.seats.filter(({ hasLeft }) => !hasLeft && !table.isClosed)) {
        const acted = take(table, "leaves", { id, name: id });
        table = acted.table;
        assert.deepEqual([counted(table), acted.events.includes("ended")], [expected, false], story.join(", "));
      }
    }
    expect([...endings].sort()).toEqual(["abandoned", "called-off", "forfeit", "played"]);
  },
);

/** The turns alternate from A, who has tiles to spare, and B reaches the target with their fourth move. */
function afterSteps(steps, table = {}, scores = [0, 99]) {
  const more = { scores, mustLead: tiles("0-1")[0] };
  const start = position(rulesOf("block"), ["0-1 2-3 4-5 2-6 6-6", "1-2 3-4 5-6 2-4"], "", more);
  const seats = [A, B].map((who) => ({ ...who, missedTurns: 0 }));
  return steps.split(", ").reduce(
    (table, step) => {
      const [id, playerAction] = step.split(" ");
      if (["moves", "misses"].includes(playerAction)) expect(PEOPLE[positionOf(table.match).turn].id, step).toBe(id);
      return take(table, playerAction, { id, name: id }).table;
    },
    seatedAt(start, [A, B], { seats, ...table })[0][1].table,
  );
}

const winnersAt = (table) => placings(table).flatMap((one) => (hasWon(one) ? [one.person.id] : []));
const BOTH_MOVED = "A moves, B moves";
const B_AWAY = `${BOTH_MOVED}, A moves, B misses, A moves, B misses`;

test.each([
  ["B leaves", `${BOTH_MOVED}, B leaves`, "forfeit", "A"],
  ["B leaves, and then A does", `${BOTH_MOVED}, B leaves, A leaves`, "forfeit", "A"],
  ["B is away and A leaves", `${B_AWAY}, A leaves`, "forfeit", "A"],
  ["B is away and A closes the table", `${B_AWAY}, A closes`, "forfeit", "A"],
  ["B is away and A claims", `${B_AWAY}, A claims`, "forfeit", "A"],
  ["B is away, looks, and A leaves", `${B_AWAY}, B looks, A leaves`, "forfeit", "B"],
  ["B is away, looks, and A's claim fails", `${B_AWAY}, B looks, A claims, A moves, B moves`, "played", "B"],
  [
    "both fall silent and the table expires",
    `${BOTH_MOVED}, A misses, B misses, A misses, it expires`,
    "abandoned",
    "",
  ],
  ["B is away and the table expires", `${B_AWAY}, it expires`, "forfeit", "A"],
  ["B is away and the computer wins in that seat", `${B_AWAY}, A moves, B misses`, "forfeit", "A"],
  ["B is away, comes back and wins", `${B_AWAY}, A moves, B moves`, "played", "B"],
  ["B has missed one turn and A leaves", `${BOTH_MOVED}, A moves, B misses, A leaves`, "forfeit", "B"],
  ["B never moves, and both leave", "A moves, B misses, A moves, B misses, A leaves, B leaves", "called-off", ""],
  ["A opens a lobby and walks off", "A misses, B moves, A misses", "called-off", ""],
  ["B joins and leaves", "B leaves", "called-off", ""],
  ["nobody has gone and the table expires", `${BOTH_MOVED}, it expires`, "abandoned", ""],
  ["nobody has gone and a moderator closes it", `${BOTH_MOVED}, M closes`, "abandoned", ""],
])("when %s", (_, steps, ending, winner) => {
  const table = afterSteps(steps);
  expect([table.result.ending, winnersAt(table).join()]).toEqual([ending, winner]);
  expect(placings(table)).toHaveLength(winner ? 2 : 0);
});

test("coming back works once: after another miss and another look, the rival may claim", () => {
  const table = afterSteps(
    `${BOTH_MOVED}, A misses, B moves, A misses, A looks, B misses, A misses, A looks, B claims`,
    {},
    [0, 0],
  );
  expect(winnersAt(table)).toEqual(["B"]);
});

describe("at a tournament's table", () => {
  const tournamentMatch = { tournamentId: "t", name: "Cup", round: 1, table: 1, isCalled: true };
  const atCup = (steps) => afterSteps(steps, { tournamentMatch }, [0, 0]);
  const NEITHER_CAME = "A misses, B misses, A misses";

  test.each([NEITHER_CAME, "A leaves", "A moves, A leaves"])(
    "a side that was never seen gets a last call: %s",
    (steps) => {
      const called = atCup(steps);
      expect([called.result, awaitedAt(called).map(({ id }) => id), isComputersTurn(called)]).toEqual([
        null,
        ["B"],
        false,
      ]);
      const [came, stayedAway] = [atCup(`${steps}, B looks`), atCup(`${steps}, B stays-away`)];
      expect([came.result.ranks, stayedAway.result.ranks, absentSides(stayedAway)]).toEqual([[1, 0], null, [0, 1]]);
    },
  );

  test("leaving before a move, with the rival unseen, is told as it will turn out", () => {
    const outcome = consequencesOf(atCup("A looks"), atCup("A looks, A leaves"), "A");
    expect(outcome).toMatchObject({ losers: [], isWithdrawn: true, needsLastCall: true });
  });

  test("a no-show cannot come back during their rival's last call", () => {
    expect(absentSides(atCup(`${NEITHER_CAME}, A looks, B looks`))).toEqual([0]);
  });

  test("a side that has opened its hand wins a no-show's forfeit at once", () => {
    expect(atCup(`B looks, ${NEITHER_CAME}`).result.ranks).toEqual([1, 0]);
  });

  test("the last side's clock runs, and two sides that fall silent both lose, and stay in", () => {
    const steps = `${BOTH_MOVED}, A misses, B misses, A misses`;
    const table = atCup(`${steps}, B misses`);
    expect([hasClock(atCup(steps)), table.result.ranks, absentSides(table)]).toEqual([true, null, []]);
  });
});

test("a look gives someone away their turns back", () => {
  const steps = [`${B_AWAY}, A moves`, `${B_AWAY}, B looks, A moves`];
  expect(steps.map((each) => isComputersTurn(afterSteps(each)))).toEqual([true, false]);
});

test("with a computer at the table, nobody forfeits and nothing is called off", () => {
  const { table } = take(dealt(rulesOf("draw", 3), 1, 1), "leaves", B);
  expect([table.result, viewOfTable(table, A.id).mayClaim]).toEqual([null, false]);
});

test("a newcomer who wins 3 of 3 is listed after someone who won 20 of 30", () => {
  const listed = (id, wins) => {
    const career = wins.reduce((own, isWin) => {
      const entrants = [own, NEW_CAREER].map((career, side) => ({
        person: PEOPLE[side],
        side,
        rank: Number(isWin === (side === 1)),
        hasForfeited: false,
        career,
      }));
      return careerAfter(entrants[0], entrants, "easy");
    }, NEW_CAREER);
    return { id, rating: ratingOf(career.skill), ...career.rated };
  };
  const [newcomer, regular] = [listed("new", times(3, true)), listed("old", times(10, [true, true, false]).flat())];
  expect(newcomer.rating).toBeGreaterThan(regular.rating);
  expect(ladderOf([newcomer, regular]).map(({ id }) => id)).toEqual(["old", "new"]);
});

describe("closing a table that someone has joined meanwhile", () => {
  const close = (table, more) => act(table, { kind: "close", by: A, rematches: 0, ...more }, moment());
  const refusal = expect.objectContaining({ problem: { kind: "table", why: "joined-meanwhile" } });

  test("is refused to its opener, who could close it while alone", () => {
    const alone = lobby(rulesOf("draw", 3), 1);
    const joined = act(alone, { kind: "join", by: B }, moment()).table;
    expect(close(alone, { asModerator: false })).toMatchObject({ events: [], table: { isClosed: true } });
    expect(() => close(joined, { asModerator: false })).toThrow(refusal);
  });

  test("is refused to a moderator who was not asked about a match", () => {
    const asked = { by: MODERATOR, asModerator: true, expected: null };
    expect(close(lobby(rulesOf("draw"), 1), asked)).toMatchObject({ events: [], table: { isClosed: true } });
    expect(() => close(dealt(rulesOf("draw"), 1), asked)).toThrow(
      expect.objectContaining({ problem: { kind: "table", why: "changed-meanwhile" } }),
    );
  });
});
