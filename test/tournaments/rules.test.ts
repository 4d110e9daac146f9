import { describe, expect, test } from "vitest";
import { positionOf } from "../../src/features/dominoes/rules/match/log.ts";
import { legalMoves } from "../../src/features/dominoes/rules/match/seat-view.ts";
import { placings } from "../../src/features/dominoes/rules/ratings/placing.ts";
import { act } from "../../src/features/dominoes/rules/table/act.ts";
import { mover } from "../../src/features/dominoes/rules/table/table.ts";
import { accept, decline, signUp, withdraw, withoutPerson } from "../../src/features/tournaments/rules/entries.ts";
import { matchesOf, matchOf, withOutcome } from "../../src/features/tournaments/rules/matches.ts";
import { award, start, stop, tick, withRoundBegun } from "../../src/features/tournaments/rules/rounds.ts";
import { championsOf, standingsOf } from "../../src/features/tournaments/rules/standings.ts";
import { orderFor, tableFor, withResultOf } from "../../src/features/tournaments/rules/tables.ts";
import { newTournament } from "../../src/features/tournaments/rules/tournament.ts";
import { seeded } from "../../src/platform/basics/random.ts";
import { DAY_MS, MINUTE_MS } from "../../src/platform/basics/time.ts";
import { position, rulesOf } from "../support/matches.ts";
import { outcome } from "../support/problems.ts";

const SINGLES = { ...rulesOf("block"), target: 75 };
const PAIRS = { ...rulesOf("block", 4, true), target: 75 };
const HALF_TARGET = 38;
const FIRST = { round: 1, table: 1 };

const person = (number) => ({ id: `p${number}`, name: `Player ${number}` });
const numbers = (length) => Array.from({ length }, (_, at) => at);
const why = (action) => outcome(action).why;
const groupsOf = ({ entrants }) => entrants.map(({ people }) => people.map(({ id }) => id).join("+"));
const played = (...scores) => ({ winner: Number(scores[1] > scores[0]), how: "played", scores });

function signedUp(count, setup = {}) {
  const empty = newTournament(
    person(999),
    { name: "Club night", rules: SINGLES, minutes: 30, roundCount: null, ...setup },
    0,
  );
  return numbers(count).reduce((tournament, number) => signUp(tournament, person(number)), empty);
}
const NEVER_DOWN = { since: 0, breaks: [] };
const begun = (count, setup) => withRoundBegun(start(signedUp(count, setup), seeded(1)), [], 0);
const withRoundPlayed = (before, now = 0) =>
  matchesOf(before).reduce((tournament, at) => withOutcome(tournament, at, played(80, 70), now), before);

/** The wins and the lead of each side of the first table. */
function firstTable(tournament) {
  return tournament.rounds[0].pairings[0].entrants.map((at) => {
    const { wins, lead } = standingsOf(tournament).find(({ entrant }) => entrant === at);
    return [wins, lead];
  });
}

describe("any tournament", () => {
  /** Every way to pair a field without a repeat. */
  function* pairingsOf([first, ...rest]) {
    if (!first) return yield [];
    for (const other of rest.filter((one) => !first.met.includes(one)))
      for (const more of pairingsOf(rest.filter((one) => one !== other))) yield [[first, other], ...more];
  }
  const canPair = (field, bye) => !pairingsOf(field.filter((one) => one !== bye)).next().done;
  const gapsOf = (pairs) => pairs.map(([one, other]) => Math.abs(one.wins - other.wins)).sort((a, b) => b - a);
  const meritsOf = ({ isOut, wins, lead, met }) => [
    isOut ? 0 : 1,
    wins,
    lead,
    met.reduce((total, one) => total + one.wins, 0) / (met.length || 1),
  ];
  const isAbove = (one, other) =>
    meritsOf(one)
      .map((merit, at) => merit - meritsOf(other)[at])
      .find(Boolean) > 0;

  function checkRound(field, bye, pairs, { isWhole, isSwiss }) {
    expect([...pairs.flat(), ...(bye ? [bye] : [])].map(({ at }) => at).sort()).toEqual(
      field.map(({ at }) => at).sort(),
    );
    if (pairs.some(([one, other]) => one.met.includes(other))) {
      expect(isWhole, "a repeat with nobody withdrawn").toBe(false);
      expect((bye ? field : [undefined]).filter((one) => canPair(field, one))).toEqual([]);
      return;
    }
    if (isWhole) expect(bye?.hadBye).toBeFalsy();
    if (field.length > 11 || !isSwiss) return;
    expect(field.filter((one) => bye && !one.hadBye && isAbove(bye, one) && canPair(field, one))).toEqual([]);
    const gaps = gapsOf(pairs);
    const isNearer = (others) => others.every((gap, at) => gap <= gaps[at]) && others.some((gap, at) => gap < gaps[at]);
    expect([...pairingsOf(field.filter((one) => one !== bye))].map(gapsOf).find(isNearer)).toBeUndefined();
  }

  /** Plays one at random beside a score sheet kept by the rules. */
  function checkTournament(count, roundCount, seed, hasWithdrawals) {
    const random = seeded(seed);
    let tournament = start(signedUp(count, { roundCount }), random);
    const sheet = numbers(count).map((at) => ({ at, wins: 0, lead: 0, met: [] }));
    const field = () => sheet.filter(({ isOut }) => !isOut);
    while (!tournament.ending) {
      const round = tournament.rounds.at(-1);
      const [bye, pairs] = [sheet[round.bye], round.pairings.map(({ entrants }) => entrants.map((at) => sheet[at]))];
      checkRound(field(), bye, pairs, {
        isWhole: field().length === count,
        isSwiss: 2 * tournament.roundCount <= count,
      });
      if (bye) Object.assign(bye, { hadBye: true, wins: bye.wins + 1, lead: bye.lead + HALF_TARGET });
      for (const at of matchesOf(tournament)) {
        const [sides, side, kind] = [pairs[at.table - 1], random(2), random(8)];
        const how = ["forfeit", "forfeit", "awarded"][kind] ?? "played";
        const [own, theirs] = [how === "played" ? 80 : 20 * random(4), 20 * random(4)];
        const scores = side === 0 ? [own, theirs] : [theirs, own];
        tournament = withOutcome(tournament, at, { winner: kind === 0 ? null : side, how, scores }, 0);
        const margin = how === "played" || (kind > 0 && own - theirs > HALF_TARGET) ? own - theirs : HALF_TARGET;
        for (const one of sides) {
          const hasWon = kind > 0 && one === sides[side];
          one.wins += Number(hasWon);
          one.lead += hasWon ? margin : -margin;
          one.met.push(sides.find((other) => other !== one));
        }
      }
      const mayWithdraw = hasWithdrawals && tournament.rounds.length < tournament.roundCount;
      for (const one of field().filter(() => mayWithdraw && random(12) === 0)) {
        tournament = withdraw(tournament, tournament.entrants[one.at].people[0].id);
        one.isOut = true;
      }
      tournament = tick(tournament, MINUTE_MS, NEVER_DOWN);
    }

    const standings = standingsOf(tournament);
    expect(
      standings
        .map((one) => [one.entrant, one.place, Number(!one.isWithdrawn), one.wins, one.lead, one.opponentsMeanWins])
        .sort((a, b) => a[0] - b[0]),
    ).toEqual(sheet.map((one) => [one.at, 1 + sheet.filter((other) => isAbove(other, one)).length, ...meritsOf(one)]));
    const places = standings.map(({ place }) => place);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    if (field().length >= 2) expect(tournament.rounds).toHaveLength(tournament.roundCount);
  }

  test("of 3 to 64 has standings that follow from its results", () => {
    for (let count = 3; count <= 64; count++) checkTournament(count, count % 2 ? null : 9, count, true);
  });

  test.each([
    ["with no repeat", false],
    ["with a repeat only where withdrawals force one", true],
  ])("of 3 to 12 plays every round that it announces, %s", (_, hasWithdrawals) => {
    for (let count = 3; count <= 12; count++)
      for (let rounds = 1; rounds < count; rounds++)
        for (const seed of numbers(8))
          checkTournament(count, rounds, 1000 * count + 10 * rounds + seed, hasWithdrawals);
  });
});

describe("titles and withdrawals", () => {
  const idAt = ({ entrants }, at) => entrants[at].people[0].id;
  const firstSide = (tournament, side = 0) => idAt(tournament, tournament.rounds[0].pairings[0].entrants[side]);
  const next = (tournament) => tick(tournament, MINUTE_MS, NEVER_DOWN);
  const rowOf = (tournament, id) => standingsOf(tournament).find(({ people }) => people[0].id === id);

  test("a bye or a walkover earns no title, and a forfeit after a move does", () => {
    const titled = (more) =>
      championsOf(
        next(
          withOutcome(begun(3, { roundCount: 1 }), FIRST, { winner: 0, how: "forfeit", scores: [0, 0], ...more }, 0),
        ),
      );
    expect([titled({ isWalkover: true }), titled({})]).toEqual([[], [firstSide(begun(3))]]);
  });

  test("a leader who is removed is listed last, takes no title and cannot come back", () => {
    const before = withOutcome(withRoundPlayed(begun(4)), FIRST, played(80, 0), 0);
    const id = firstSide(before);
    const removed = withdraw(before, id, person(999));
    expect([rowOf(before, id).place, rowOf(removed, id).place]).toEqual([1, 4]);
    expect(championsOf(stop(removed))).toEqual([idAt(before, before.rounds[0].pairings[1].entrants[0])]);
    expect(why(() => signUp(removed, { id }))).toBe("removed");
  });

  test("withdrawing after one's last match of the last round changes nothing", () => {
    const before = withOutcome(begun(4, { roundCount: 1 }), FIRST, played(80, 0), 0);
    expect(why(() => withdraw(before, firstSide(before)))).toBe("all-played");
  });

  test("someone who withdrew comes back from the next round, and the round missed is a loss by half the target", () => {
    const id = firstSide(begun(6));
    const missed = withRoundPlayed(next(withdraw(withRoundPlayed(begun(6)), id, { id })));
    const back = next(signUp(missed, { id }));
    expect(rowOf(back, id)).toMatchObject({ wins: 1, lead: 10 - HALF_TARGET });
    expect(matchOf(back, id).round).toBe(3);
    expect(why(() => signUp(next(missed), { id }))).toBe("too-late");
  });

  test("a result moves the title, and reversing it brings the real margin back", () => {
    const over = next(withOutcome(withRoundPlayed(begun(4, { roundCount: 1 })), FIRST, played(80, 60), 0));
    const moved = award(over, { ...FIRST, side: 1 }, [0, 0], 0);
    const reversed = award(moved, { ...FIRST, side: 0 }, [0, 0], 0);
    expect([over, moved, reversed].map(championsOf)).toEqual([0, 1, 0].map((side) => [firstSide(over, side)]));
    expect(rowOf(reversed, firstSide(over)).lead).toBe(20);
  });

  test("forgetting takes out whoever removed a player, gave a result or stopped it", () => {
    const by = person(500);
    const given = award(withRoundPlayed(begun(4)), { ...FIRST, side: 1 }, [0, 0], 0, { by });
    const stopped = stop(withdraw(given, "p0", by), by);
    expect(JSON.stringify(stopped).match(/p500/g)).toHaveLength(3);
    expect(JSON.stringify(withoutPerson(stopped, by.id))).not.toMatch(/p500|Player 500/);
  });
});

describe("signing up", () => {
  const [ana, bo, cy] = numbers(3).map(person);
  const asked = () => signUp(signedUp(0, { rules: PAIRS }), ana, bo);

  test("is refused twice over, when full and after the start, and it takes three to start", () => {
    expect(why(() => signUp(signedUp(1), ana))).toBe("signed-up");
    expect(why(() => signUp(signedUp(64), person(64)))).toBe("full");
    expect(why(() => signUp(signedUp(128, { rules: PAIRS }), person(128)))).toBe("full");
    expect(why(() => signUp(begun(3), person(3)))).toBe("started");
    expect(why(() => begun(2))).toBe("too-few");
    expect(why(() => begun(5, { rules: PAIRS }))).toBe("too-few-pairs");
  });

  test("a partner is one once they accept, and is then taken", () => {
    const paired = accept(asked(), ana.id, bo);
    expect([groupsOf(asked()), groupsOf(paired)]).toEqual([["p0"], ["p0+p1"]]);
    expect(why(() => signUp(paired, cy, bo))).toBe("partner-taken");
    expect(why(() => accept(accept(signUp(asked(), cy, bo), ana.id, bo), cy.id, bo))).toBe("signed-up");
    expect(groupsOf(withdraw(paired, ana.id))).toEqual(["p1"]);
  });

  test("only someone who is asked can accept, and only in an event for pairs", () => {
    expect(why(() => accept(asked(), ana.id, cy))).toBe("not-asked");
    expect(why(() => accept(decline(asked(), ana.id, bo.id), ana.id, bo))).toBe("not-asked");
    expect(why(() => signUp(asked(), cy, cy))).toBe("not-a-partner");
    expect(why(() => signUp(signedUp(0), ana, bo))).toBe("not-for-pairs");
  });

  test("the lot pairs those who are alone, and leaves over the last to sign up", () => {
    const before = accept(signUp(signedUp(7, { rules: PAIRS }), ana, bo), ana.id, bo);
    const draws = numbers(20).map((seed) => start(before, seeded(seed)));
    for (const drawn of draws) {
      expect(drawn.leftOver).toEqual(person(6));
      expect(groupsOf(drawn)).toContain("p0+p1");
      expect(groupsOf(drawn).join("+").split("+").sort()).toEqual(["p0", "p1", "p2", "p3", "p4", "p5"]);
    }
    expect(draws.flatMap(groupsOf)).toEqual(expect.arrayContaining(["p2+p3", "p2+p4", "p2+p5"]));
  });

  test.each([
    [3, null, 2],
    [4, null, 3],
    [8, null, 3],
    [9, null, 4],
    [33, null, 6],
    [64, null, 6],
    [5, 9, 4],
    [16, 2, 2],
  ])("%i entrants who ask for %s rounds play %i", (count, roundCount, rounds) =>
    expect(begun(count, { roundCount }).roundCount).toBe(rounds),
  );
});

describe("margins", () => {
  test("a bye is a win by half the target, rounded up, and takes no result", () => {
    const tournament = begun(3);
    const [top] = standingsOf(tournament);
    expect(top).toMatchObject({ entrant: tournament.rounds[0].bye, wins: 1, lead: 38 });
    expect(why(() => matchOf(tournament, top.people[0].id))).toBe("had-bye");
  });

  test.each([
    [[0, 60], 38],
    [[30, 0], 38],
    [[60, 10], 50],
  ])("a forfeit or a result at %j is by %i", (scores, margin) => {
    const expected = [
      [1, margin],
      [0, -margin],
    ];
    expect(firstTable(withOutcome(begun(4), FIRST, { winner: 0, how: "forfeit", scores }, 0))).toEqual(expected);
    expect(firstTable(award(begun(4), { ...FIRST, side: 0 }, scores, 0))).toEqual(expected);
  });

  test("a corrected result changes the standings, and not the pairings since", () => {
    const before = tick(withRoundPlayed(begun(4)), MINUTE_MS, NEVER_DOWN);
    const after = award(before, { ...FIRST, side: 1 }, [0, 0], MINUTE_MS);
    expect([firstTable(before), firstTable(after)]).toEqual([
      [
        [1, 10],
        [0, -10],
      ],
      [
        [0, -38],
        [1, 38],
      ],
    ]);
    expect(after.rounds[1]).toEqual(before.rounds[1]);
    expect(why(() => award(after, { ...FIRST, side: 1 }, [0, 0], MINUTE_MS))).toBe("already-won");
  });
});

describe("time and stopping", () => {
  test("stopping keeps the complete rounds, or calls it off if there are none", () => {
    const calledOff = stop(withOutcome(begun(5), FIRST, played(80, 0), 0));
    expect([calledOff.ending, championsOf(calledOff)]).toEqual(["called-off", []]);
    const complete = withRoundPlayed(begun(5));
    const stopped = stop(withOutcome(tick(complete, MINUTE_MS, NEVER_DOWN), { round: 2, table: 1 }, played(0, 80), 0));
    expect([stopped.ending, standingsOf(stopped)]).toEqual(["stopped", standingsOf(complete)]);
    // The bye leads, and is no win of one's own.
    expect(championsOf(stopped)).toEqual([]);
    expect(why(() => stop(stopped))).toBe("over");
  });

  test("a card that is not started in 14 days is called off", () => {
    expect([-1, 0].map((ms) => tick(signedUp(4), 14 * DAY_MS + ms, NEVER_DOWN).ending)).toEqual([null, "called-off"]);
  });

  test("the next round comes a minute after the last result", () => {
    expect([64_999, 65_000].map((now) => tick(withRoundPlayed(begun(4), 5000), now, NEVER_DOWN).rounds.length)).toEqual(
      [1, 2],
    );
  });

  test("a round's minutes do not run while a table is held up, and 14 days of that stop it", () => {
    const held = tick(begun(4), 10 * MINUTE_MS, NEVER_DOWN, ["SendMessages"]);
    const resumed = tick(tick(held, DAY_MS, NEVER_DOWN, []), 2 * DAY_MS, NEVER_DOWN);
    expect(resumed.rounds[0]).toMatchObject({ heldUp: undefined, endsAt: 2 * DAY_MS + 20 * MINUTE_MS });
    const later = (ms) => tick(held, 14 * DAY_MS + 10 * MINUTE_MS + ms, NEVER_DOWN, []);
    expect([later(-1).ending, later(-1).rounds[0].isTimeUp, later(0).ending]).toEqual([null, undefined, "called-off"]);
  });

  test("a round's minutes do not run while Pips is down", () => {
    const isUp = (tournament, now, uptime) => tick(tournament, now, uptime).rounds[0].isTimeUp === true;
    expect([-1, 0].map((ms) => isUp(begun(4), 30 * MINUTE_MS + ms, NEVER_DOWN))).toEqual([false, true]);
    const uptime = { since: DAY_MS, breaks: [{ from: 10 * MINUTE_MS, until: DAY_MS }] };
    const back = tick(tick(begun(4), 10 * MINUTE_MS, NEVER_DOWN), DAY_MS, uptime);
    expect([-1, 0].map((ms) => isUp(back, DAY_MS + 20 * MINUTE_MS + ms, uptime))).toEqual([false, true]);
  });
});

describe("at a tournament's table", () => {
  const moment = { now: 0, random: seeded(1) };
  const acted = (before, ...actions) => actions.reduce((table, action) => act(table, action, moment).table, before);
  const seated = (tournament) => acted(tableFor("night", tournament, FIRST, moment), { kind: "called" });
  const nextMove = ({ match }) => legalMoves(positionOf(match))[0];
  const moved = (table) =>
    acted(table, { kind: "move", by: mover(table), move: { ...nextMove(table), turnCount: table.turnCount } });
  const missed = (table) => acted(table, { kind: "computer-move", move: nextMove(table) });
  const dealt = (hands, scores) => ({
    ...seated(begun(4)),
    match: { start: position(SINGLES, hands, "", { scores }), moves: [] },
  });
  const longHand = () => dealt(["0-1 2-3 4-5 6-6 0-0", "1-2 3-4 5-6 1-1 2-2"], [40, 0]);
  const counted = (table) => firstTable(withResultOf(begun(4), table, 0));
  const TIME_UP = { kind: "time-up" };

  test("once the minutes are up the higher score wins, whoever takes the last hand", () => {
    const unseen = dealt(["1-2", "6-6"], [0, 20]);
    const table = acted(unseen, { kind: "look", by: unseen.seats[1] });
    expect(moved(table).result).toBeNull();
    expect(counted(moved(acted(table, TIME_UP)))).toEqual([
      [0, -8],
      [1, 8],
    ]);
  });

  test("level scores play another hand, and no more than it takes", () => {
    let table = moved(acted(dealt(["1-2", "6-6"], [0, 12]), TIME_UP));
    expect([table.result, positionOf(table.match).hand]).toEqual([null, 2]);
    while (!table.result) table = moved(table);
    expect([table.result.ending, positionOf(table.match).hand]).toEqual(["played", 2]);
  });

  test("a forfeit needs no claim once the minutes are up, and is rated", () => {
    const away = missed(moved(missed(moved(moved(longHand())))));
    expect(away.result).toBeNull();
    const table = acted(away, TIME_UP);
    expect(counted(table)).toEqual([
      [0, -38],
      [1, 38],
    ]);
    expect(placings(table)).toHaveLength(2);
  });

  test("a no-show forfeits at once, unrated, and is withdrawn", () => {
    const table = missed(moved(missed(longHand())));
    const tournament = withResultOf(begun(4), table, 0);
    expect([counted(table), placings(table)]).toEqual([
      [
        [0, -38],
        [1, 38],
      ],
      [],
    ]);
    expect(tournament.entrants.filter(({ isWithdrawn }) => isWithdrawn).map(({ people }) => people[0].id)).toEqual([
      table.seats[0].id,
    ]);
  });

  test("if both sides have gone, both lose, unrated", () => {
    const table = missed(missed(missed(missed(moved(moved(longHand()))))));
    expect([counted(table), placings(table)]).toEqual([
      [
        [0, -38],
        [0, -38],
      ],
      [],
    ]);
  });

  test("a side whose rival withdrew before the seating wins only if it comes, and that earns no title", () => {
    const [gone, rival] = seated(begun(4)).seats;
    const before = withdraw(begun(4), gone.id);
    const table = seated(before);
    expect([table.result, orderFor(before, FIRST, table)]).toEqual([null, undefined]);
    const [came, never] = [{ kind: "look", by: rival }, { kind: "miss-last-call" }].map((action) =>
      withResultOf(before, acted(table, action), 0),
    );
    expect(came.rounds[0].pairings[0].outcome).toMatchObject({ winner: 1, isWalkover: true });
    expect(never.rounds[0].pairings[0].outcome.winner).toBeNull();
    expect([came, never].map(({ entrants }) => entrants.filter(({ isWithdrawn }) => isWithdrawn).length)).toEqual([
      1, 2,
    ]);
  });

  test("only the member who was removed leaves the table, which is told who did it", () => {
    const tournament = begun(6, { rules: PAIRS });
    const [table, by] = [seated(tournament), person(999)];
    const { id } = table.seats[2];
    expect(orderFor(withdraw(tournament, id, by), FIRST, table)).toEqual({ kind: "withdraw", userIds: [id], by });
    expect(orderFor(stop(tournament, by), FIRST, table)).toEqual({ kind: "award", side: null, by });
  });

  test("partners sit opposite", () => {
    const tournament = begun(6, { rules: PAIRS });
    const [a, b, c, d] = seated(tournament).seats.map(({ id }) => id);
    expect([`${a}+${c}`, `${b}+${d}`]).toEqual(
      tournament.rounds[0].pairings[0].entrants.map((at) => groupsOf(tournament)[at]),
    );
  });

  test("not even a moderator can close it", () => {
    const close = { kind: "close", by: person(999), rematches: 0, asModerator: true };
    expect(why(() => acted(seated(begun(4)), close))).toBe("tournament-table");
  });
});
