import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { createServices, FEATURES, FORMATS } from "../../../src/app/features.ts";
import { playerRecords } from "../../../src/features/dice/records/players.ts";
import { Router } from "../../../src/platform/discord/interactions/router.ts";
import { hostClock } from "../../../src/platform/runtime/clock.ts";
import { openDatabase } from "../../../src/platform/store/open.ts";
import { Store } from "../../../src/platform/store/store.ts";
import { apiThat } from "../../support/api.ts";
import { onBothDatabases } from "../../support/databases.ts";
import { potOf, rollOf, textOf } from "../../support/messages.ts";
import { seeds } from "../../support/slow.ts";

const USERS = ["1", "2", "3"];
const step = fc.record({
  user: fc.constantFrom(...USERS),
  verb: fc.constantFrom("start", "start", "bet", "bet", "bet", "bet", "bet", "quit", "set", "reset"),
  amount: fc.integer({ min: 1, max: 60 }),
  turnsAfter: fc.nat(3),
});
const fault = fc.constantFrom("none", "none", "none", "none", "slow", "refused", "unknown, lost", "unknown, landed");

/** The real database, with each read and write meeting the next of `faults`. */
function spoiled(database, faults) {
  const meet =
    (owner, call) =>
    async (...values) => {
      const next = faults.shift() ?? "none";
      if (next === "refused" || next === "unknown, lost") throw new Error(next);
      if (next === "slow") for (let turn = 0; turn < 20; turn++) await nextTurn();
      const result = await owner[call](...values);
      if (next === "unknown, landed") throw new Error(next);
      return result;
    };
  return {
    ...database,
    keyv: { getRaw: meet(database.keyv, "getRaw"), setMany: meet(database.keyv, "setMany") },
    writeAndDelete: meet(database, "writeAndDelete"),
    changedNothing: ({ message }) => message === "refused",
  };
}

function interaction(id, guild_id, { user, verb, amount }) {
  const options = [
    { name: "amount", value: String(amount) },
    { name: "player", value: user },
  ];
  const person = { id: user, username: "someone" };
  const name = verb === "set" || verb === "reset" ? "pots" : "dice";
  const data = { name, options: [{ type: 1, name: verb, options }], resolved: { users: { [user]: person } } };
  return { id: String(id), token: "t", type: 2, guild_id, member: { user: person }, data };
}

/** The ledger: every `[pot, isPlaying]` that a command may leave, if it is played. */
function successors([pot, isPlaying], { verb, amount }) {
  if (verb === "start") return [[pot || 50, true]];
  if (verb === "set" || verb === "reset") return [[verb === "set" ? amount : 50, false]];
  if (!isPlaying || (verb === "bet" && amount > pot)) return [];
  if (verb === "quit") return [[pot, false]];
  return [-1, 0, 1, 2].map((times) => [pot + times * amount, pot + times * amount > 0]);
}

/** The states that are still possible once the player has read this answer. */
function narrow(states, command, answer) {
  const text = textOf(answer);
  if (/may have gone through/.test(text)) return [...states, ...states.flatMap((state) => successors(state, command))];
  if (/nothing changed/.test(text)) return states;
  if (answer.flags) return states.filter((state) => successors(state, command).length === 0);
  const [shown, roll] = [potOf(answer), rollOf(answer)];
  return states
    .filter(([pot]) => !roll || pot + roll.net === shown)
    .flatMap((state) => successors(state, command))
    .filter(([pot]) => pot === shown);
}

onBothDatabases("the model test", (scratch) => {
  test("interleaved commands and store faults agree with a simple ledger", async () => {
    const { database } = await openDatabase(FORMATS, (await scratch()).address);
    onTestFinished(() => database.close());
    let guilds = 0;
    const seen = new Set();
    const run = async (steps, faults) => {
      const guild = String(++guilds);
      const answers = [];
      const api = apiThat(async ({ id }, { body }) => Object.assign(answers, { [id]: body.data }));
      const log = { info() {}, warn() {}, error() {} };
      const services = {
        ...createServices(new Store(spoiled(database, [...faults])), hostClock),
        moderators: { require() {} },
        departures: { heardFrom() {} },
        faces: [],
        api,
        sender: { permissions: { note() {} } },
        log,
      };
      const router = new Router(FEATURES, services);
      for (const [id, command] of steps.entries()) {
        router.receive(interaction(id, guild, command));
        for (let turn = 0; turn <= command.turnsAfter; turn++) await nextTurn();
      }
      await router.close();

      for (const user of USERS) {
        let states = [[0, false]];
        for (const [id, command] of steps.entries()) {
          if (command.user !== user) continue;
          expect(textOf(answers[id])).not.toContain("bug");
          seen.add(/gone through|nothing changed|WIN|LOSE/.exec(textOf(answers[id]))?.[0]);
          states = [...new Map(narrow(states, command, answers[id]).map((state) => [String(state), state])).values()];
        }
        const stored = await new Store(database).read(playerRecords.at(guild, user));
        expect(states).toContainEqual([stored?.pot ?? 0, Boolean(stored?.game)]);
      }
    };
    const steps = fc.array(step, { minLength: 10, maxLength: 40 });
    await fc.assert(fc.asyncProperty(steps, fc.array(fault, { maxLength: 60, size: "max" }), run), {
      seed: 3,
      numRuns: seeds(15, 120),
    });
    expect([...seen]).toEqual(expect.arrayContaining(["gone through", "nothing changed", "WIN", "LOSE"]));
  });
});
