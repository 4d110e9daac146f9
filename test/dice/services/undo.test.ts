import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { MAX_POT } from "../../../src/features/servers/rules/money.ts";
import { scratchSqlite } from "../../support/databases.ts";
import { actOf, openServices, settled } from "../../support/services.ts";
import { seeds } from "../../support/slow.ts";
import { findUndo } from "../../support/undo.ts";

// Secrets follow from the seed too, so that a failure can be replayed.
vi.mock("node:crypto", async (original) => {
  const { seeded } = await import("../../../src/platform/basics/random.ts");
  return { ...(await original()), randomInt: seeded(1) };
});

const USERS = ["1", "2"];
const held = (dollars) => Math.min(MAX_POT, Math.max(0, dollars));

/** The rules of an undo as a moderator is told them, kept with whole histories and none of the bot's shortcuts. */
class Ledger {
  startingPot = 50;
  entries = [];
  /** By user: the pot, or undefined for none; whether they ever started; and every bet's net. */
  people = Object.fromEntries(USERS.map((id) => [id, { pot: undefined, hasStarted: false, nets: [] }]));

  mark(id) {
    const { pot, nets } = this.people[id];
    return { pot: pot ?? this.startingPot, hadPot: pot !== undefined, bets: nets.length };
  }

  get latestEnd() {
    return this.entries.findLast(({ marks }) => marks);
  }

  enter(entry) {
    this.entries.push({ ...entry, number: this.entries.length + 1 });
  }

  standingSets(id) {
    return this.entries.filter(
      (entry) => entry.id === id && !entry.isUndone && entry.number > (this.latestEnd?.number ?? 0),
    );
  }

  /** Why an entry cannot be undone, if it cannot. */
  obstacle(entry) {
    if (!entry || entry.isUndone || entry.number < (this.latestEnd?.number ?? 0)) return { kind: "no-undo" };
    if (entry.marks) return undefined;
    if (!entry.mark) return { kind: "no-undo" };
    const newest = this.standingSets(entry.id).at(-1);
    return newest === entry ? undefined : { kind: "undo-blocked", by: newest.number };
  }

  /** Gives whether a limit held the pot. */
  goBack(id, { pot, hadPot, bets }) {
    const person = this.people[id];
    const due = person.nets.slice(bets).reduce((sum, net) => sum + net, pot);
    person.pot = hadPot || person.hasStarted ? held(due) : undefined;
    return held(due) !== due;
  }

  undo(entry) {
    entry.isUndone = true;
    this.enter({});
    let hitLimit = entry.mark && this.goBack(entry.id, entry.mark);
    // An undone end reaches each pot as soon as no moderator's change to it stands.
    const end = this.latestEnd;
    for (const id of end?.isUndone ? Object.keys(end.marks) : []) {
      if (this.standingSets(id).length > 0) continue;
      hitLimit = this.goBack(id, end.marks[id]);
      delete end.marks[id];
    }
    return hitLimit;
  }

  forget(id) {
    this.people[id] = { pot: undefined, hasStarted: false, nets: [] };
    for (const entry of this.entries) {
      if (entry.id === id) Object.assign(entry, { id: undefined, mark: undefined });
      delete entry.marks?.[id];
    }
  }
}

/** Makes one step on the real services and on the ledger, and checks what was answered. */
async function take(services, ledger, guildId, { verb, id, sum, pick }) {
  const { dice, pots, seasons, moderation, privacy } = services;
  const [act, person] = [actOf({ guildId, id, name: id }), ledger.people[id]];
  if (verb === "start" || verb === "bet") {
    await dice.start(act);
    Object.assign(person, { pot: person.pot || ledger.startingPot, hasStarted: true });
    if (verb === "start") return;
    const { roll } = await dice.bet(act, { amount: ["1", "half", "all"][pick % 3] });
    person.nets.push(roll.net);
    person.pot += roll.net;
  } else if (verb === "set" || verb === "add" || verb === "reset") {
    const mark = ledger.mark(id);
    const to = { set: sum, add: mark.pot + sum - 50, reset: ledger.startingPot }[verb];
    const wanted = { set: { dollars: sum }, add: { dollars: sum - 50, isRelative: true } }[verb];
    const news = await settled(pots.change(act, act.user, wanted));
    if (to !== held(to)) return expect(news.kind).toBe("change-out-of-range");
    ledger.enter({ id, mark });
    person.pot = to;
  } else if (verb === "settings") {
    ledger.startingPot = (await pots.changeSettings(act, { startingPot: sum || 1 })).server.settings.startingPot;
    ledger.enter({});
  } else if (verb === "end") {
    await seasons.end(act, await seasons.terms(guildId));
    const withPots = USERS.filter((one) => ledger.people[one].pot !== undefined);
    ledger.enter({ marks: Object.fromEntries(withPots.map((one) => [one, ledger.mark(one)])) });
    for (const one of withPots) ledger.people[one].pot = ledger.startingPot;
  } else if (verb === "forget") {
    await privacy.forget(guildId, id, act.deadline);
    ledger.forget(id);
  } else {
    const number = verb === "undo" ? undefined : Math.max(1, ledger.entries.length - pick);
    const entry = number ? ledger.entries[number - 1] : ledger.entries.findLast((one) => !ledger.obstacle(one));
    const found = await settled(findUndo(moderation, act, number));
    const obstacle = entry || number ? ledger.obstacle(entry) : { kind: "nothing-to-undo" };
    expect(found).toMatchObject(obstacle ?? { number: entry.number });
    if (obstacle) return obstacle.kind;
    const hitLimit = ledger.undo(entry);
    if (entry.marks) await seasons.undoEnd(act, found);
    else expect((await pots.undo(act, found)).hitLimit).toBe(hitLimit);
    return entry.marks ? "season" : `limit: ${hitLimit}`;
  }
}

const stepOf = (...verbs) =>
  fc.record({
    verb: fc.constantFrom(...verbs),
    id: fc.constantFrom(...USERS),
    sum: fc.constantFrom(0, 0, 7, 500, 1e6, MAX_POT),
    pick: fc.nat(3),
  });
const anyStep = stepOf(
  ..."start bet bet bet set set add reset settings end forget undo undo undo entry entry".split(" "),
);
const history = fc.array(anyStep, { maxLength: 40, size: "max" });

async function check(property, ...arbitraries) {
  const services = await openServices(await scratchSqlite());
  let servers = 0;
  const run = (...values) => {
    const [ledger, guildId] = [new Ledger(), String(++servers)];
    return property({ services, ledger, guildId, step: (step) => take(services, ledger, guildId, step) }, ...values);
  };
  await fc.assert(fc.asyncProperty(...arbitraries, run), { seed: 8, numRuns: seeds(80, 250) });
}

test("any run of bets, changes and undos leaves each pot as the ledger has it", async () => {
  const seen = new Set();
  await check(async ({ services, ledger, guildId, step }, steps) => {
    for (const one of steps) {
      seen.add(await step(one));
      for (const id of USERS) expect((await services.dice.find(guildId, id)).player?.pot).toBe(ledger.people[id].pot);
    }
  }, history);
  expect([...seen]).toEqual(
    expect.arrayContaining(["season", "limit: true", "limit: false", "undo-blocked", "no-undo", "nothing-to-undo"]),
  );
});

test("with no bets in between, undoing every change gives back the same pot, refills, best pot and place", async () => {
  const changes = fc.array(stepOf("set", "set", "add", "reset", "start"), { minLength: 1, maxLength: 8 });
  await check(
    async ({ services, ledger, guildId, step }, earlier, endsSeason, later, endGoesFirst) => {
      for (const one of earlier) await step(one);
      // Whoever starts a game below has a game already, or a start would rightly give them a pot of their own.
      const starters = USERS.filter((id) => ledger.people[id].hasStarted && ledger.people[id].pot > 0);
      const standing = async () => {
        const board = await services.standings.of(guildId);
        const found = await Promise.all(USERS.map((id) => services.dice.find(guildId, id)));
        return found.map(({ player }, at) => [
          player?.pot,
          player?.refills,
          player?.bestPot,
          board.placeOf(USERS[at])?.place,
        ]);
      };
      const [before, first] = [await standing(), ledger.entries.length];

      if (endsSeason) await step({ verb: "end", id: "1" });
      for (const one of later) if (one.verb !== "start" || starters.includes(one.id)) await step(one);
      const made = ledger.entries.slice(first).reverse();
      if (endsSeason && endGoesFirst) made.unshift(made.pop());
      for (const { number } of made) await step({ verb: "entry", id: "1", pick: ledger.entries.length - number });
      expect(await standing()).toEqual(before);
    },
    history,
    fc.boolean(),
    changes,
    fc.boolean(),
  );
});
