import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createServices } from "../../../src/app/features.ts";
import { roundRecords } from "../../../src/features/dice/records/rounds.ts";
import { StoreError } from "../../../src/platform/store/errors.ts";
import { Store } from "../../../src/platform/store/store.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { diceByRule, netByRule, roundByRule, VENUE } from "../../support/rounds.ts";
import { actOf, openServices, settled } from "../../support/services.ts";
import { seeds } from "../../support/slow.ts";
import { findUndo } from "../../support/undo.ts";

// Secrets follow from the seed too, so that a failure can be replayed.
const draws = vi.hoisted(() => ({ made: 0 }));
vi.mock("node:crypto", async (original) => {
  const crypto = await original();
  const randomInt = (below) =>
    crypto
      .createHash("sha256")
      .update(String(draws.made++))
      .digest()
      .readUInt32BE() % below;
  return { ...crypto, randomInt };
});

const USERS = ["1", "2", "3"];
const step = fc.record({
  verb: fc.constantFrom(
    ..."stake stake stake stake stake leave roll roll race bet set reset undo end forget".split(" "),
  ),
  id: fc.constantFrom(...USERS),
  sum: fc.constantFrom(1, 7, 20, 50, 50),
  /** What each of the step's writes meets. */
  faults: fc.array(fc.constantFrom("none", "none", "refused", "lost", "landed", "killed, lost", "killed, landed"), {
    maxLength: 2,
  }),
  turns: fc.nat(2),
});

/** Pots by user, and the stakes of the round to come. `nets` has every bet's net, for an undo. */
const newLedger = () => ({ pots: {}, nets: { 1: [], 2: [], 3: [] }, started: {}, stakes: [], changes: [] });

function afterBet(ledger, id, net) {
  const nets = { ...ledger.nets, [id]: [...ledger.nets[id], net] };
  return { ...ledger, pots: { ...ledger.pots, [id]: ledger.pots[id] + net }, nets };
}

function afterRound(ledger, secret) {
  const played = ledger.stakes.filter(({ id, bet }) => bet <= ledger.pots[id]);
  const bets = played.map(({ bet }) => bet);
  const rolls = roundByRule(secret, bets);
  return played.reduce((next, { id }, at) => afterBet(next, id, rolls[at].net), { ...ledger, stakes: [] });
}

function funded(ledger, id) {
  return {
    ...ledger,
    pots: { ...ledger.pots, [id]: ledger.pots[id] || 50 },
    started: { ...ledger.started, [id]: true },
  };
}

/** The services of one server, on a database whose writes meet `faults`. After a kill, nothing more lands. */
class Host {
  faults = [];

  constructor(database, clock, guildId) {
    Object.assign(this, { database, clock, guildId });
    this.start();
  }

  start() {
    const { database } = this;
    const meet =
      (owner, call) =>
      async (...values) => {
        const next = this.isKilled ? "lost" : (this.faults.shift() ?? "none");
        this.isKilled ||= next.startsWith("killed");
        if (next === "none" || next.endsWith("landed")) {
          const result = await owner[call](...values);
          if (next === "none") return result;
        }
        throw new Error(next);
      };
    const store = new Store({
      ...database,
      keyv: { getRaw: (key) => database.keyv.getRaw(key), setMany: meet(database.keyv, "setMany") },
      writeAndDelete: meet(database, "writeAndDelete"),
      changedNothing: ({ message }) => message === "refused",
    });
    Object.assign(this, createServices(store, this.clock), { isKilled: false });
  }

  /** Runs these at once. Gives what each gave, its refusal, or "failed". */
  async spoiling(faults, ...works) {
    this.faults = [...faults];
    const failed = (error) => (error instanceof StoreError ? "failed" : Promise.reject(error));
    const results = await Promise.all(works.map((work) => settled(work()).catch(failed)));
    this.faults = [];
    if (this.isKilled) this.start();
    return results;
  }

  /** What a new process would find. */
  async stored() {
    const { database, clock, guildId } = this;
    const store = new Store(database);
    const { dice } = createServices(store, clock);
    const pots = {};
    for (const id of USERS) pots[id] = (await dice.find(guildId, id)).player?.pot;
    const records = (await store.read(roundRecords.at(guildId, VENUE.channelId))) ?? [];
    const next = records.find(({ round }) => !round.ending);
    const ref = next && { guildId, channelId: VENUE.channelId, id: next.id };
    return { pots, stakes: next?.round.stakes ?? [], secret: next?.round.secret, ref };
  }
}

/** Gives the ledger with the player's game begun, and what a solo bet of `sum` then does to a ledger. */
async function startSolo(host, ledger, act, sum) {
  const { id } = act.user;
  const { secret, rolls } = (await host.dice.start(act)).player.game;
  const net = netByRule(diceByRule(secret, (rolls.at(-1)?.number ?? 0) + 1, ""), sum);
  return [funded(ledger, id), (before) => (sum <= before.pots[id] ? afterBet(before, id, net) : before)];
}

/** Each makes its step on the host, and gives every ledger that may follow. */
const VERBS = {
  async stake(host, ledger, act, { id, sum, faults }) {
    const press = () => host.rounds.stake(act(), VENUE, { amount: String(sum) });
    const results = await host.spoiling(faults, press, press);
    if (sum > (ledger.pots[id] || 50)) return [ledger];
    const at = ledger.stakes.findIndex((one) => one.id === id);
    const stakes = at < 0 ? [...ledger.stakes, { id, bet: sum }] : ledger.stakes.with(at, { id, bet: sum });
    return [{ ...funded(ledger, id), stakes }, ...(results.every((one) => one === "failed") ? [ledger] : [])];
  },

  async leave(host, ledger, act, { id }, { ref }) {
    if (ref) await host.spoiling([], ...Array(2).fill(() => host.rounds.leave(act(), ref)));
    return [{ ...ledger, stakes: ledger.stakes.filter((one) => one.id !== id) }];
  },

  async roll(host, ledger, _, { faults }, { ref, secret }, seen) {
    if (!ref) return [ledger];
    host.clock.time += 30_000;
    const roll = () => host.rounds.roll(ref);
    const results = await host.spoiling(faults, roll, roll);
    const [after, found] = [afterRound(ledger, secret), await host.stored()];
    if (found.ref) expect(results).toEqual(["failed", "failed"]);
    expect(found.pots).toEqual((found.ref ? ledger : after).pots);
    if (results.includes("failed") && ledger.stakes.length > 1) seen.add(found.ref ? "lost" : "landed");
    await roll();
    for (const { hindrance } of (await host.rounds.read(ref)).round.stakes) seen.add(hindrance);
    return [after];
  },

  async race(host, before, act, { sum, faults, turns }, { ref, secret }, seen) {
    if (!ref) return [before];
    const [ledger, solo] = await startSolo(host, before, act(), sum);
    host.clock.time += 30_000;
    const roll = () => host.rounds.roll(ref);
    const [bet] = await host.spoiling(
      faults,
      async () => {
        for (let turn = 0; turn < turns; turn++) await nextTurn();
        return host.dice.bet(act(), { amount: String(sum) });
      },
      roll,
    );
    await roll();
    const round = afterRound(ledger, secret);
    if (!bet.roll && bet !== "failed") return [round];
    seen.add("race");
    return [afterRound(solo(ledger), secret), solo(round), ...(bet === "failed" ? [round] : [])];
  },

  async bet(host, before, act, { sum }) {
    const [ledger, solo] = await startSolo(host, before, act(), sum);
    await settled(host.dice.bet(act(), { amount: String(sum) }));
    return [solo(ledger)];
  },

  async set(host, ledger, act, { id, verb, sum }) {
    const dollars = verb === "set" ? sum - 1 : 50;
    const { number } = await host.pots.change(act(), act().user, verb === "set" ? { dollars } : undefined);
    const change = { id, number, from: ledger.pots[id], bets: ledger.nets[id].length };
    return [{ ...ledger, pots: { ...ledger.pots, [id]: dollars }, changes: [...ledger.changes, change] }];
  },

  reset: (...values) => VERBS.set(...values),

  async undo(host, ledger, act, _, __, seen) {
    if (ledger.changes.length === 0) return [ledger];
    const { id, number, from, bets } = ledger.changes.at(-1);
    await host.pots.undo(act(), await findUndo(host.moderation, act(), number));
    const since = ledger.nets[id].slice(bets);
    if (since.length > 0) seen.add("undo past a bet");
    const due = since.reduce((sum, net) => sum + net, from ?? 50);
    const pot = from !== undefined || ledger.started[id] ? Math.max(0, due) : undefined;
    return [{ ...ledger, pots: { ...ledger.pots, [id]: pot }, changes: ledger.changes.slice(0, -1) }];
  },

  async end(host, ledger, act) {
    await host.seasons.end(act(), await host.seasons.terms(host.guildId));
    const withPots = USERS.filter((id) => ledger.pots[id] !== undefined);
    return [{ ...ledger, pots: Object.fromEntries(withPots.map((id) => [id, 50])), stakes: [], changes: [] }];
  },

  async forget(host, ledger, act, { id }) {
    await host.privacy.forget(host.guildId, id, act().deadline);
    const others = (list) => list.filter((one) => one.id !== id);
    const [pots, started] = [ledger.pots, ledger.started].map((all) => ({ ...all, [id]: undefined }));
    return [{ ...ledger, pots, started, stakes: others(ledger.stakes), changes: others(ledger.changes) }];
  },
};

onBothDatabases("the model test of rounds", (scratch) => {
  test("a round's bets land together and once, whatever else happens to its pots", async () => {
    const { database, clock } = await openServices(await scratch());
    let guilds = 0;
    const seen = new Set();
    const summary = ({ pots, stakes }) => JSON.stringify([USERS.map((id) => pots[id]), stakes]);
    const run = async (steps) => {
      draws.made = guilds * 10_000;
      const host = new Host(database, clock, String(++guilds));
      let [ledger, found] = [newLedger(), {}];
      for (const one of steps) {
        const act = () => actOf({ guildId: host.guildId, id: one.id, name: one.id });
        const possible = await VERBS[one.verb](host, ledger, act, one, found, seen);
        found = await host.stored();
        expect(possible.map(summary)).toContain(summary(found));
        ledger = possible.find((next) => summary(next) === summary(found));
      }
    };
    const steps = fc.array(step, { minLength: 20, maxLength: 40 });
    await fc.assert(fc.asyncProperty(steps, run), { seed: 22, numRuns: seeds(5, 50), endOnFailure: true });
    const cases = seeds(["race"], ["lost", "landed", "pot", "race", "undo past a bet"]);
    expect([...seen]).toEqual(expect.arrayContaining(cases));
  });
});
