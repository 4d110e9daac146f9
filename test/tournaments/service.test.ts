import { createReadStream, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { createServices, FORMATS } from "../../src/app/features.ts";
import { positionOf } from "../../src/features/dominoes/rules/match/log.ts";
import { legalMoves } from "../../src/features/dominoes/rules/match/seat-view.ts";
import { awaitedAt, isInPlay, mover } from "../../src/features/dominoes/rules/table/table.ts";
import { badgeRecords } from "../../src/features/servers/badges.ts";
import { tournamentRecords } from "../../src/features/tournaments/records.ts";
import { stop } from "../../src/features/tournaments/rules/rounds.ts";
import { standingsOf } from "../../src/features/tournaments/rules/standings.ts";
import { TournamentRunner } from "../../src/features/tournaments/runner.ts";
import { statusLine } from "../../src/features/tournaments/views/standings.ts";
import { backUp } from "../../src/platform/backup/backup.ts";
import { restore } from "../../src/platform/backup/restore.ts";
import { seeded } from "../../src/platform/basics/random.ts";
import { Refusal } from "../../src/platform/basics/refusal.ts";
import { DAY_MS, MINUTE_MS } from "../../src/platform/basics/time.ts";
import { withBreak } from "../../src/platform/basics/uptime.ts";
import { speakingInPublic } from "../../src/platform/languages/index.ts";
import { Deadline } from "../../src/platform/store/deadline.ts";
import { Store } from "../../src/platform/store/store.ts";
import { onBothDatabases, scratchSqlite } from "../support/databases.ts";
import { rulesOf } from "../support/matches.ts";
import { CHANNEL, GUILD, member } from "../support/players.ts";
import { scratchFolder } from "../support/process.ts";
import { actOf, openServices, settled } from "../support/services.ts";
import { seeds } from "../support/slow.ts";

// So that a seed gives the lots and the deals too.
const chance = vi.hoisted(() => ({ random: undefined }));
vi.mock("node:crypto", async (real) => ({ ...(await real()), randomInt: (below) => chance.random(below) }));

const SINGLES = { ...rulesOf("block"), target: 10 };
const PAIRS = { ...rulesOf("block", 4, true), target: 10 };
const venue = (channelId = CHANNEL) => ({ channelId, permissions: "0" });
const setupOf = (rules = SINGLES) => ({ name: "Club night", rules, minutes: 5, roundCount: null });

class Mishap extends Error {}

/** One tournament, and a Pips to run it that can be killed. */
class Night {
  messages = {
    placeFor: async () => venue(),
    call: async () => true,
    lacks: () => ["SendMessages"],
    show: async ({ ref, revision, tournament: { ending, final } }) =>
      this.tournaments.storage.saveCard(ref, { revision, announced: ending ? (final?.champions ?? []) : undefined }),
  };

  constructor({ database, clock }, { guildId = GUILD, seed = 1 } = {}) {
    Object.assign(this, { database, clock, guildId });
    chance.random = seeded(seed);
    this.uptime = { since: 0, breaks: [] };
    this.restart();
  }

  /** New services, with nothing in memory, after Pips has been down since `downAt`. */
  restart(downAt = this.clock.now()) {
    const since = this.clock.now();
    this.uptime = { since, breaks: withBreak(this.uptime.breaks, { from: downAt, until: since }) };
    const store = new Store(this.database);
    const update = store.update.bind(store);
    this.updatesLeft = Number.POSITIVE_INFINITY;
    // The last update lands, and nobody hears that it did.
    store.update = async (...values) => {
      if (this.updatesLeft <= 0) throw new Mishap();
      const isLast = --this.updatesLeft === 0;
      const result = await update(...values);
      if (isLast) throw new Mishap();
      return result;
    };
    Object.assign(this, createServices(store, this.clock));
    this.runner = new TournamentRunner(this.tournaments.storage, this.tables, this.messages, this.clock);
  }

  as = (who = member(99)) => actOf({ ...who, guildId: this.guildId });
  read = async () => (await this.tournaments.get(this.guildId, this.id)).tournament;
  step = () => this.runner.step({ guildId: this.guildId, tournamentId: this.id }, this.uptime);
  award = (who, round) => this.tournaments.award(this.as(), this.id, { winnerId: who.id, round });
  forget = (who) => this.privacy.forget(this.guildId, who.id, new Deadline());

  async start(count, rules) {
    this.people = Array.from({ length: count }, (_, at) => member(at + 1));
    this.id = (await this.tournaments.create(this.as(), venue(), setupOf(rules))).ref.tournamentId;
    for (const who of this.people) await this.tournaments.signUp(this.as(who), this.id);
    await this.tournaments.start(this.as(), this.id);
    return this;
  }

  /** Takes the steps that are due. Gives null if the tournament is at rest. */
  async settle() {
    for (let steps = 0; steps < 50; steps++) {
      const wanted = await this.step();
      const record = await this.tournaments.storage.read({ guildId: this.guildId, tournamentId: this.id });
      const dueAt = record ? tournamentRecords.dueAt(record).step : null;
      const next = dueAt === null ? null : (wanted ?? dueAt);
      if (next === null || next > this.clock.now()) return next;
    }
    throw new Error("The runner never waits");
  }

  async allTables() {
    const found = [];
    for await (const { ref, table } of this.tables.storage.inServer(this.guildId)) found.push({ ref, table });
    return found.sort((one, other) => one.ref.tableId.localeCompare(other.ref.tableId));
  }

  inPlay = async () => (await this.allTables()).filter(({ table }) => isInPlay(table));

  async play({ ref }, moves = Number.POSITIVE_INFINITY) {
    for (let made = 0; made < moves; made++) {
      const { table } = await this.tables.storage.read(ref);
      if (!isInPlay(table)) return;
      if (!mover(table)) return this.tables.do(this.as(awaitedAt(table)[0]), ref.tableId, { kind: "look" });
      const move = { ...legalMoves(positionOf(table.match))[0], turnCount: table.turnCount };
      await this.tables.do(this.as(mover(table)), ref.tableId, { kind: "move", move });
    }
  }

  async playToEnd() {
    for (let rounds = 0; rounds < 10; rounds++) {
      if ((await this.settle()) === null) return this.read();
      await Promise.all((await this.inPlay()).map((one) => this.play(one)));
      this.clock.time += MINUTE_MS;
    }
    throw new Error("The tournament has stalled");
  }
}

async function seatedNight(db, count = 4) {
  const night = await new Night(await openServices(db)).start(count);
  await night.settle();
  return night;
}

/** Runs a night on which everything goes wrong, and gives how its matches ended. */
async function checkNight(services, seed) {
  const random = seeded(seed);
  const pick = (items) => items[random(items.length)];
  const night = new Night(services, { guildId: String(1000 + seed), seed });
  await (seed % 3 === 0 ? night.start(6 + random(5), PAIRS) : night.start(4 + random(4)));
  const [seen, called, forgotten, awards, named] = [new Map(), new Set(), new Set(), new Set(), new Set()];
  let [isCalm, rounds] = [false, []];

  // One that is called off is deleted once it is at rest.
  let lastShown = null;
  const { read } = night;
  night.read = () => read().catch((error) => (lastShown?.ending === "called-off" ? lastShown : Promise.reject(error)));
  for (const name of ["placeFor", "call", "show"]) {
    const work = night.messages[name];
    night.messages[name] = async (stored, at) => {
      if (!isCalm && random(6) === 0) throw new Mishap();
      if (!isCalm && name === "show" && random(4) === 0) return;
      if (name === "show") lastShown = stored.tournament;
      if (name === "call") called.add(stored.ref.tableId);
      return work(stored, at);
    };
  }

  async function award(who, round) {
    named.add(who.id);
    awards.add((await night.award(who, round)).at);
  }
  const twice = (work) => [work(), work()];
  const leave = ({ ref, table }) => night.tables.do(night.as(pick(table.seats)), ref.tableId, { kind: "leave" });
  const tableMishaps = [
    (one) => twice(() => night.play(one, 6)),
    (one) => twice(() => night.play(one, 6)),
    (_, all) => all.map((one) => night.play(one)),
    (_, all) => all.map((one) => night.play(one, 4)),
    (one) => [leave(one), award(pick(one.table.seats))],
    (one) => [night.play(one), award(pick(one.table.seats))],
  ];
  const rareMishaps = [
    (who) => twice(() => night.tournaments.withdraw(night.as(who), night.id, who.id)),
    (who) => twice(() => award(who, 1)),
    (who) => {
      forgotten.add(who.id);
      return [night.forget(who)];
    },
    () => twice(() => night.tournaments.start(night.as(), night.id)),
    () => (random(3) === 0 ? twice(() => night.tournaments.stop(night.as(), night.id)) : []),
  ];

  async function check() {
    const tournament = await night.read();
    // What was drawn stays drawn, and a round follows only a complete one.
    const drawn = tournament.rounds.map(({ pairings, bye }) => [bye, pairings.map(({ entrants }) => entrants)]);
    expect(drawn.slice(0, rounds.length)).toEqual(rounds);
    rounds = drawn;
    expect(tournament.rounds.slice(0, -1).flatMap(({ pairings }) => pairings.filter((one) => !one.outcome))).toEqual(
      [],
    );
    const pairingOf = ({ round, table }) => tournament.rounds[round - 1].pairings[table - 1];

    // Of two results that race for one match, either may come last.
    for (const at of awards) {
      const { entrants, outcome } = pairingOf(at);
      expect(tournament.entrants[entrants[outcome.winner]].people.some(({ id }) => named.has(id) || !id)).toBe(true);
    }
    named.clear();
    awards.clear();
    for (const { ref, table } of await night.allTables()) {
      const earlier = seen.get(ref.tableId) ?? table;
      expect(table.match.start.secret, "a match is dealt once").toBe(earlier.match.start.secret);
      seen.set(ref.tableId, table);
      if (table.tournamentMatch.isCalled && table.tournamentMatch.lastCall === undefined)
        expect(called).toContain(ref.tableId);
      const { outcome } = pairingOf(table.tournamentMatch);
      if (!table.result)
        expect([table.tournamentMatch.round, outcome?.how ?? "awarded"]).toEqual([rounds.length, "awarded"]);
      else if (outcome?.how !== "awarded" && !tournament.rounds[table.tournamentMatch.round - 1].isVoid)
        expect(outcome).toMatchObject({
          winner: table.result.ranks?.indexOf(0) ?? null,
          scores: positionOf(table.match).scores,
        });
      if (table.isClosed) await night.tables.storage.dropIfClosed(ref);
    }
    return tournament;
  }

  for (let turn = 0, isAtRest = false; !isAtRest; turn++) {
    expect(turn, `seed ${seed} has stalled`).toBeLessThan(80);
    isCalm = turn >= 50;
    const tables = await night.inPlay();
    const isKilled = !isCalm && random(3) === 0;
    if (isKilled) night.updatesLeft = random(6);
    const work = [
      night.settle().then((next) => {
        isAtRest = next === null;
      }),
      ...(tables.length > 0 ? pick(tableMishaps)(pick(tables), tables) : []),
      ...(!isCalm && random(4) === 0 ? pick(rareMishaps)(pick(night.people)) : []),
    ];
    for (const { reason } of await Promise.allSettled(work))
      if (reason && !(reason instanceof Refusal || reason instanceof Mishap)) throw reason;
    // Whoever has a last call answers it.
    if (isCalm)
      for (const { ref, table } of await night.inPlay())
        for (const who of awaitedAt(table)) await night.tables.do(night.as(who), ref.tableId, { kind: "look" });
    night.clock.time += pick([1000, MINUTE_MS, 5 * MINUTE_MS]);
    if (isKilled) night.restart();
    await check();
  }

  isCalm = true;
  night.restart();
  for (const id of forgotten) await night.forget({ id });
  expect(await night.settle()).toBeNull();
  const tournament = await check();
  expect([...seen.values()].filter(({ result }) => !result)).toEqual([]);
  const counted = tournament.rounds.filter(({ isVoid }) => !isVoid);
  const outcomes = counted.flatMap(({ pairings }) => pairings.map(({ outcome }) => outcome));
  const standings = standingsOf(tournament);
  expect(standings.reduce((total, { wins }) => total + wins, 0)).toBe(
    outcomes.filter(({ winner }) => winner !== null).length + counted.filter(({ bye }) => bye !== null).length,
  );
  for (const who of night.people.filter(({ id }) => !forgotten.has(id))) {
    const own = [...seen].filter(([, { seats, result }]) => result.ranks && seats.some(({ id }) => id === who.id));
    const rated = own
      .map(([, table]) => table)
      .filter(
        (table) => !table.result.isUnrated && table.result.ratings.some(({ seat }) => table.seats[seat].id === who.id),
      );
    const won = rated.filter(({ seats, result }) => result.ranks[seats.findIndex(({ id }) => id === who.id) % 2] === 0);
    expect((await night.careers.of(night.guildId, who.id)).rated).toEqual({ matches: rated.length, wins: won.length });
    expect((await night.history.latest(night.as(who))).map(({ id }) => id).sort()).toEqual(
      own.map(([id]) => `${id}-0`).sort(),
    );
    const { place, isWithdrawn, hasRealWin } =
      standings.find(({ people }) => people.some(({ id }) => id === who.id)) ?? {};
    const isFirst = place === 1 && !isWithdrawn && hasRealWin;
    expect(await night.tournaments.titlesOf(night.guildId, who.id)).toBe(Number(isFirst && counted.length > 0));
  }
  for (const id of forgotten) expect(await night.privacy.serversThatKnow(id)).not.toContain(night.guildId);
  return outcomes.map(({ how }) => how);
}

onBothDatabases("tournaments", (scratch) => {
  test("whatever goes wrong, a tournament reaches its end, with each round drawn once and each match counted once", async () => {
    const services = await openServices(await scratch());
    const endings = [];
    for (let seed = 1; seed <= seeds(4, 12); seed++) endings.push(...(await checkNight(services, seed)));
    expect(new Set(endings)).toEqual(new Set(["played", "forfeit", "awarded"]));
  });

  test("a result lands in the write that ends the match, or neither does", async () => {
    const db = await scratch();
    const night = await seatedNight(db, 3);
    const [table] = await night.inPlay();
    const state = async () => {
      night.restart();
      return [(await night.inPlay()).length, (await night.read()).rounds[0].pairings[0].outcome?.how];
    };
    await db.refuseWrites("tournament:%");
    await expect(night.play(table)).rejects.toThrow("A write failed");
    expect(await state()).toEqual([1, undefined]);
    await db.allowWrites();
    await night.play(table, 1);
    expect(await state()).toEqual([0, "played"]);
  });
});

test("a channel has one tournament and a person is in one, however they race", async () => {
  const { tournaments } = await openServices(await scratchSqlite());
  const create = (channelId) => settled(tournaments.create(actOf(member(1)), venue(channelId), setupOf()));
  const made = await Promise.all(["1", "1", "2"].map(create));
  expect(made.flatMap(({ why }) => why ?? [])).toEqual(["one-here"]);
  const joins = made
    .filter(({ ref }) => ref)
    .map(({ ref }) => settled(tournaments.signUp(actOf(member(2)), ref.tournamentId)));
  expect((await Promise.all(joins)).flatMap(({ why }) => why ?? [])).toEqual(["in-another"]);
});

test("a result given while Discord is slow still ends its table before the next round", async () => {
  const night = await new Night(await openServices(await scratchSqlite())).start(3);
  night.messages.call = async ({ table }) => {
    if (table.tournamentMatch.round > 1) return;
    await night.award(table.seats[0]);
    night.clock.time += MINUTE_MS;
  };
  await night.settle();
  expect((await night.allTables()).map(({ table }) => table.result?.ending)).toEqual(["awarded", undefined]);
});

test("Pips being down at a deadline costs the round no time", async () => {
  const night = await seatedNight(await scratchSqlite());
  const lastHandsAfter = async (ms) => {
    night.clock.time += ms;
    await night.settle();
    return (await night.inPlay()).filter(({ table }) => positionOf(table.match).finalHand).length;
  };
  await lastHandsAfter(4 * MINUTE_MS);
  night.clock.time += DAY_MS;
  night.restart(night.clock.time - DAY_MS);
  expect([await lastHandsAfter(MINUTE_MS - 1), await lastHandsAfter(1)]).toEqual([0, 2]);
});

test("a round waits while Discord takes no ping, and says why", async () => {
  const night = await new Night(await openServices(await scratchSqlite())).start(3);
  night.messages.call = async () => false;
  await night.settle();
  night.clock.time += DAY_MS;
  await night.settle();
  const held = await night.read();
  expect(held.rounds[0].isTimeUp).toBeUndefined();
  expect(statusLine(speakingInPublic(undefined, "en-US"), held)).toMatch(/clock stopped.*Send Messages/);
  const [{ ref, table }] = await night.inPlay();
  await night.tables.do(night.as(mover(table)), ref.tableId, { kind: "look" });
  await night.settle();
  expect((await night.read()).rounds[0].endsAt).toBe(night.clock.now() + 5 * MINUTE_MS);
});

test("Champion comes with the title, and stays when a later result gives the title to another", async () => {
  const services = await openServices(await scratchSqlite());
  const night = await new Night(services).start(4);
  const isChampion = async (id) => (await night.store.read(badgeRecords.at(GUILD, id)))?.includes("champion") === true;
  const stored = () => night.tournaments.get(GUILD, night.id);
  const { entrants, rounds, final } = await night.playToEnd();
  const finalists = rounds.at(-1).pairings.find((one) => one.entrants.includes(final.champions[0])).entrants;
  const [first, second] = [true, false].map(
    (hasTitle) => entrants[finalists.find((at) => final.champions.includes(at) === hasTitle)].people[0],
  );
  expect([await isChampion(first.id), await isChampion(second.id)]).toEqual([true, false]);
  expect((await stored()).firstTitles).toEqual([first.id]);

  await night.award(second, rounds.length);
  await night.settle();
  expect([await isChampion(first.id), await isChampion(second.id)]).toEqual([true, true]);
  expect((await stored()).firstTitles).toEqual([second.id]);
  await night.forget(second);
  expect(JSON.stringify(await stored())).not.toContain(second.id);
});

test("when four sign up and nobody presses anything, nobody gets a title", async () => {
  const night = await seatedNight(await scratchSqlite());
  for (let turns = 0; turns < 20 && (await night.settle()) !== null; turns++) {
    for (const { ref, table } of await night.inPlay()) await night.tables.notePingOutcome(ref, "told", table);
    night.clock.time += 2 * MINUTE_MS;
    for (const { ref } of await night.inPlay()) await night.tables.processDue(ref, { since: 0, breaks: [] });
  }
  const { ending, entrants, final } = await night.read();
  expect([ending, final.champions, entrants.every(({ isWithdrawn }) => isWithdrawn)]).toEqual(["finished", [], true]);
});

test("a member has three open at most, and a moderator more", async () => {
  const { tournaments } = await openServices(await scratchSqlite());
  const create = (id, asModerator) => settled(tournaments.create(actOf(member(1)), venue(id), setupOf(), asModerator));
  const made = [await create("1"), await create("2"), await create("3"), await create("4"), await create("4", true)];
  expect(made.map(({ why }) => why)).toEqual([undefined, undefined, undefined, "too-many-own", undefined]);
});

test("none that was called off is kept, the last 50 others are, and titles outlast them", async () => {
  const db = await scratchSqlite();
  const night = await seatedNight(db, 3);
  const [champion] = standingsOf(await night.playToEnd())[0].people;
  const { tournaments, id: firstId } = night;
  const kept = () => db.sql("SELECT key FROM keyv WHERE key LIKE 'tournament:%'");
  const stopped = async (change) => {
    const { ref } = await tournaments.create(night.as(), venue(), setupOf());
    night.id = ref.tournamentId;
    await tournaments.storage.update(ref, new Deadline(), change);
    await night.settle();
  };
  for (let count = 0; count < 51; count++) await stopped(stop);
  expect(await kept()).toEqual([{ key: `tournament:${GUILD}:${firstId}` }]);
  for (let count = 0; count < 50; count++) await stopped((one) => ({ ...one, ending: "finished" }));
  await stopped(stop);
  expect([(await kept()).length, (await settled(tournaments.get(GUILD, firstId))).why]).toEqual([50, "not-kept"]);
  expect(await tournaments.titlesOf(GUILD, champion.id)).toBe(1);
  await night.forget(champion);
  expect(await tournaments.titlesOf(GUILD, champion.id)).toBe(0);
});

test("forgetting a player, the organiser or a champion leaves no id or name, and the night goes on", async () => {
  const db = await scratchSqlite();
  const night = await seatedNight(db, 5);
  const [table] = await night.inPlay();
  await night.play(table, 2);
  const gone = [table.table.seats[0], member(99)];
  for (const who of gone) await night.forget(who);
  const tournament = await night.playToEnd();
  expect(tournament.rounds[0].pairings[0].outcome).toMatchObject({ winner: 1, how: "forfeit" });
  gone.push(standingsOf(tournament)[0].people[0]);
  await night.forget(gone.at(-1));
  const everything = JSON.stringify(await db.sql("SELECT * FROM keyv"));
  expect(gone.flatMap(({ id, name }) => [id, name]).filter((text) => everything.includes(text))).toEqual([]);
});

test("someone who is forgotten just as their table is being seated is not left at it", async () => {
  const night = await new Night(await openServices(await scratchSqlite())).start(3);
  const seat = night.tables.seat.bind(night.tables);
  let forgetting = null;
  night.tables.seat = (ref, place, make) =>
    seat(ref, place, async (moment) => {
      const table = await make(moment);
      // Forgetting gets as far as it can before the table is written: to its end, or to where it waits for the table.
      const { storage } = night.tables;
      const drain = storage.drain.bind(storage);
      const isWaiting = new Promise((resolve) => {
        storage.drain = (guildId) => {
          resolve();
          return drain(guildId);
        };
      });
      forgetting = night.forget(table.seats[0]).then(() => table.seats[0]);
      await Promise.race([forgetting, isWaiting]);
      return table;
    });
  await night.settle();
  expect(await night.privacy.serversThatKnow((await forgetting).id)).toEqual([]);
});

test("a backup made in mid-round holds no secret, and the night goes on from it with the time that was left", async () => {
  const [db, fresh, file] = [await scratchSqlite(), await scratchSqlite(), join(scratchFolder(), "backup.jsonl")];
  const night = await seatedNight(db);
  const [done, open] = await night.inPlay();
  await night.play(done);
  await night.play(open, 3);
  const watcher = { progress: () => {} };
  await backUp(FORMATS, db.address, file, watcher);
  expect(readFileSync(file, "utf8")).not.toContain(open.table.match.start.secret);
  await restore(FORMATS, fresh.address, { name: file, bytes: createReadStream(file) }, watcher);

  const services = await openServices(fresh);
  services.clock.time += DAY_MS;
  const restored = Object.assign(new Night(services), { id: night.id });
  // A backup holds no uptime, so all earlier time counts as a break.
  restored.restart(0);
  await restored.settle();
  expect(await restored.inPlay()).toMatchObject([{ ref: open.ref, table: { restoredHand: 1 } }]);
  expect((await restored.read()).rounds[0].endsAt).toBe(restored.clock.now() + 5 * MINUTE_MS);
  expect((await restored.playToEnd()).ending).toBe("finished");
  for (const { id } of night.people) expect((await restored.careers.of(GUILD, id)).rated.matches).toBe(3);
});
