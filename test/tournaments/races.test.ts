import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FORMATS } from "../../src/app/features.ts";
import { backUp } from "../../src/platform/backup/backup.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/platform/basics/time.ts";
import { restoreHere } from "../support/backups.ts";
import { startBotHere } from "../support/bot.ts";
import { onBothDatabases, scratchSqlite, startWorldOn } from "../support/databases.ts";
import { Club, TARGET } from "../support/leagues.ts";
import { expectRefusal, textOf } from "../support/messages.ts";
import { GUILD } from "../support/players.ts";
import { scratchFolder } from "../support/process.ts";
import { holdNext, settled } from "../support/services.ts";
import { slowTest } from "../support/slow.ts";
import { startWorld } from "../support/world.ts";

const WEEK_MS = 7 * DAY_MS;
const BOTH_ORDERS = [
  ["first", (works) => Promise.all(works.map((work) => work()))],
  ["second", async (works) => (await Promise.all(works.toReversed().map((work) => work()))).reverse()],
];

/** A weekly league of four, and the two sides of its first match. */
async function league(values = { days: 7 }, world = undefined) {
  const club = await Club.started(world ?? (await startWorld()), 4, values);
  const [{ sides }, other] = await club.matches();
  return { club, world: club.world, home: sides[0], away: sides[1], others: other.sides };
}

/** The same with that match in play, opened by its second side. */
async function inPlay() {
  const made = await league();
  for (const [who] of [made.away, made.home]) await made.club.pressPlay(who);
  const [table] = await made.club.openTables();
  await made.club.play(table, 4);
  await made.world.settle();
  return { ...made, table };
}

async function outcomeOf(club) {
  await club.world.settle();
  return (await club.matches())[0].outcome;
}

const ratedOf = (club, ...sides) =>
  Promise.all(sides.map(async ([{ id }]) => (await club.context.careers.of(GUILD, id)).rated));
const UNRATED = { matches: 0, wins: 0 };
const WON = { matches: 1, wins: 1 };
const LOST = { matches: 1, wins: 0 };

/** No table or report is left open, and nothing has failed. A kill can leave an old copy of a lobby's message behind. */
async function expectTidy({ club, world, wasKilled }) {
  await world.settle();
  expect([await club.openTables(), club.asking()]).toEqual([[], []]);
  expect(club.lobbies().length).toBeLessThanOrEqual(wasKilled ? 1 : 0);
  expect(world.bot.output).not.toMatch(/"level":[456]0/);
}

describe("Play my match", () => {
  test("pressed by all four at once makes one table, whose result is the match's and is rated once", async () => {
    const made = await league({ days: 7, partners: true });
    const { club, home, away } = made;
    await Promise.all([away[1], home[0], away[0], home[1]].map((who) => club.pressPlay(who)));
    const tables = await club.tables();
    expect(tables).toHaveLength(1);
    const byId = await club.play(tables[0]);
    const scores = [home, away].map(([{ id }]) => byId[id]);
    expect([home, away].map(([, { id }]) => byId[id])).toEqual(scores);
    const winner = Number(scores[1] > scores[0]);
    expect(await outcomeOf(club)).toEqual({ winner, how: "played", scores });
    expect(await ratedOf(club, home, away)).toEqual(winner ? [LOST, WON] : [WON, LOST]);
    expectRefusal(await club.pressPlay(home[0]), /no match waiting/);
    await expectTidy(made);
  });

  test("pressed twice by one player makes one lobby", async () => {
    const { club, world, home } = await league();
    await Promise.all([club.pressPlay(home[0]), club.pressPlay(home[0])]);
    await world.settle();
    expect(await club.tables()).toHaveLength(1);
    expect(club.lobbies()).toHaveLength(1);
  });

  test("pressed just before the league's end counts only if the table has filled", async () => {
    const made = await league({ days: 1 });
    const { club, world, home, away, others } = made;
    await world.pass((await club.read()).league.endsAt - 30_000 - world.discord.now());
    for (const [who] of [home, away, others[0]]) await club.pressPlay(who);
    await world.pass(MINUTE_MS);
    const tables = await club.openTables();
    expect([tables.length, (await club.read()).ending]).toEqual([1, null]);
    await club.play(tables[0]);
    expect([(await outcomeOf(club)).how, (await club.read()).ending]).toEqual(["played", "finished"]);
    await expectTidy(made);
  });

  test.each(BOTH_ORDERS)("pressed %s in a race with a report gives a table or a report, not both", async (_, race) => {
    const { club, world, home, away } = await league();
    await race([() => club.pressPlay(home[0]), () => club.score(away, 200, 187)]);
    await world.settle();
    expect((await club.openTables()).length + club.asking().length).toBe(1);
  });
});

describe("a report", () => {
  test("is refused while its match is in play online, even from a form that was opened before", async () => {
    const { club, world, home, away } = await league();
    const press = world.click(home[0], club.cards()[0], "Report score");
    await press.answered;
    for (const [who] of [away, home]) await club.pressPlay(who);
    const form = world.discord.submit(home[0], press.form, { ours: "200", theirs: "187" });
    expectRefusal(await form.answered, /being played online/);
    expectRefusal(await club.score(away, 200, 187), /being played online/);
    expect([await outcomeOf(club), club.asking()]).toEqual([null, []]);
  });

  test.each([
    ["a Decline", ({ club, world, away }) => world.press(away[0], club.lobbies()[0], "Decline")],
    ["30 minutes", ({ world }) => world.pass(31 * MINUTE_MS)],
  ])("is refused while the lobby is open, and taken after %s", async (_, close) => {
    const made = await league();
    const { club, world, home, away } = made;
    await club.pressPlay(home[0]);
    await world.settle();
    for (const side of [home, away]) expectRefusal(await club.score(side, 200, 187), /table is open online/);
    await close(made);
    expect(await outcomeOf(club)).toBeNull();
    await club.confirm(await club.report(away, 200, 187), home[0]);
    expect(await outcomeOf(club)).toEqual({ winner: 1, how: "reported", scores: [187, 200] });
    await expectTidy(made);
  });

  describe.each([
    ["in a league", { days: 7 }],
    ["at a night", { "in-person": true }],
  ])("%s", (_, values) => {
    test("by both sides at once counts if they agree", async () => {
      const made = await league(values);
      const { club, home, away } = made;
      await Promise.all([club.score(home, 200, 187), club.score(away, 187, 200)]);
      expect(await outcomeOf(club)).toEqual({ winner: 0, how: "reported", scores: [200, 187] });
      expect(await ratedOf(club, home, away)).toEqual([UNRATED, UNRATED]);
      await expectTidy(made);
    });

    test("by both sides at once leaves one to be answered if they differ", async () => {
      const { club, home, away } = await league(values);
      const answers = await Promise.all([home, away].map((side) => club.score(side, 200, 187)));
      const refused = answers.findIndex((answer) => /different score/.test(textOf(answer)));
      const [asked] = [home, away][refused];
      expect([await outcomeOf(club), club.asking().map(({ pings }) => pings)]).toEqual([null, [[asked.id]]]);
      await club.confirm(club.asking()[0], asked);
      expect((await outcomeOf(club)).winner).toBe(1 - refused);
    });

    test("cannot be confirmed after the organiser's result, and never stands", async () => {
      const made = await league(values);
      const { club, world, home, away } = made;
      const asked = await club.report(home, 200, 187);
      await club.give(away, { score: "150-40" });
      expectRefusal(await club.confirm(asked, away[0]), /has a result already/);
      await world.pass(values["in-person"] ? HOUR_MS : 3 * DAY_MS);
      expect(await outcomeOf(club)).toEqual({ winner: 1, how: "reported", scores: [40, 150] });
      await expectTidy(made);
    });

    test.each(BOTH_ORDERS)("confirmed %s in a race with a result tells only one of them yes", async (_, race) => {
      const made = await league(values);
      const { club, home, away } = made;
      const asked = await club.report(home, 200, 187);
      const question = await club.run(club.organiser, "result", { winner: away[0] });
      const answers = await race([() => club.confirm(asked, away[0]), () => club.confirm(question)]);
      const isTaken = answers.map((answer) => /so it counts|result is given/.test(textOf(answer)));
      const { winner } = await outcomeOf(club);
      expect(isTaken).toEqual([winner === 0, winner === 1]);
      await expectTidy(made);
    });
  });

  test.each(BOTH_ORDERS)("confirmed %s while the partner disputes it ends as its message says", async (_, race) => {
    const made = await league({ days: 7, partners: true });
    const { club, world, home, away } = made;
    const asked = await club.report(home, 200, 187);
    await race([() => club.confirm(asked, away[0]), () => world.press(away[1], asked, "Dispute")]);
    const outcome = await outcomeOf(club);
    expect(textOf(world.discord.messages.get(asked.id))).toMatch(outcome ? /so it counts/ : /does not count/);
    expect(club.saying(/This score was disputed/)).toHaveLength(outcome ? 0 : 1);
    await expectTidy(made);
  });

  test("that has been corrected cannot be confirmed as it was", async () => {
    const { club, home, away } = await league();
    const first = await club.report(home, 200, 187);
    await club.score(home, 200, 0);
    expectRefusal(await club.confirm(first, away[0]), /replaced/);
    expect(await outcomeOf(club)).toBeNull();
  });
});

/** Each asks its question, and gives the press that confirms it. The first two give the match to its first side. */
const INTERRUPTIONS = {
  async result({ club, home }) {
    const question = await club.run(club.organiser, "result", { winner: home[0], round: 1 });
    return () => club.confirm(question);
  },
  async withdrawal({ club, away }) {
    const question = await club.run(away[0], "leave");
    return () => club.confirm(question, away[0]);
  },
  async stop({ club }) {
    const question = await club.run(club.organiser, "stop");
    return () => club.confirm(question);
  },
};
const DECIDED = { result: { winner: 0, how: "awarded" }, withdrawal: { winner: 0, how: "forfeit" } };

/** With no result, a league that is stopped is called off and not kept. */
async function expectInterrupted(made, name) {
  await expectTidy(made);
  if (name === "stop") expect(await made.club.stored()).toBeUndefined();
  else expect(await outcomeOf(made.club)).toMatchObject(DECIDED[name]);
}

test("a try to play is dropped quietly if its league is deleted just before it is written", async () => {
  const made = await league();
  const { club, world, away } = made;
  await club.pressPlay(away[0]);
  await world.settle();
  const [table] = await club.openTables();
  const stop = await INTERRUPTIONS.stop(made);
  const hold = holdNext(club.context.tournaments.storage, "update");
  const noting = club.context.ownMatches.noteTries(table);
  await hold.reached;
  await stop();
  await expectInterrupted(made, "stop");
  hold.release();
  await expect(noting).resolves.toBeUndefined();
});

describe.each(Object.keys(INTERRUPTIONS))("a %s", (name) => {
  test.each([
    ["before the lobby is written", "open", false],
    ["after the lobby is written", "open", true],
    ["before the last seat is taken", "do", false],
  ])("%s leaves no table, and rates nobody", async (_, method, isAfter) => {
    const made = await league();
    const { club, home, away } = made;
    if (method === "do") await club.pressPlay(away[0]);
    const interrupt = await INTERRUPTIONS[name](made);
    const hold = holdNext(club.context.tables, method, { isAfter });
    const press = club.pressPlay(home[0]);
    await hold.reached;
    await interrupt();
    hold.release();
    await press;
    await expectInterrupted(made, name);
    expect(await ratedOf(club, home, away)).toEqual([UNRATED, UNRATED]);
  });

  test("in mid-match ends the table, which is rated only as a forfeit", async () => {
    const made = await inPlay();
    await (await INTERRUPTIONS[name](made))();
    await expectInterrupted(made, name);
    expect(await ratedOf(made.club, made.home, made.away)).toEqual(
      name === "withdrawal" ? [WON, LOST] : [UNRATED, UNRATED],
    );
  });

  test("leaves one result if the match is played out before its table hears of it", async () => {
    const made = await inPlay();
    const { club, table, home, away } = made;
    const interrupt = await INTERRUPTIONS[name](made);
    const { tables } = club.context;
    const order = tables.order.bind(tables);
    let playing: Promise<unknown> | undefined;
    tables.order = async (...values) => {
      playing ??= settled(club.play(table));
      await playing;
      return order(...values);
    };
    await interrupt();
    if (name !== "withdrawal") return expectInterrupted(made, name);
    // A withdrawal leaves the result to the table, so the standings and the ratings agree.
    const { winner } = await outcomeOf(club);
    expect(await ratedOf(club, home, away)).toEqual(winner ? [LOST, WON] : [WON, LOST]);
    await expectTidy(made);
  });
});

class Killed extends Error {}

/** Lets that many more writes land. Nobody hears of the last, and nothing is written after it. */
function killAfter({ store }, writes) {
  const update = store.update.bind(store);
  const kill = { hasCome: false };
  let left = writes;
  store.update = async (slots, deadline, change) => {
    let isLast = false;
    const result = await update(slots, deadline, async (draft) => {
      let hasWritten = false;
      const noting =
        (method) =>
        (...values) => {
          hasWritten = true;
          draft[method](...values);
        };
      const value = await change({ ...draft, write: noting("write"), delete: noting("delete") });
      if (kill.hasCome) throw new Killed();
      isLast = hasWritten && --left === 0;
      kill.hasCome = isLast;
      return value;
    });
    if (isLast) throw new Killed();
    return result;
  };
  return kill;
}

/** Kills `work` after its first write, then after its second, and so on. Each time, people try again after the restart. */
async function killAtEachWrite(prepare, work, check) {
  for (let writes = 1, wasKilled = true; wasKilled; writes++) {
    const made = await prepare();
    const { club, world } = made;
    const kill = killAfter(club.context, writes);
    const attempt = async () => {
      await work(made);
      await world.settle();
    };
    await attempt().catch((error) => kill.hasCome || Promise.reject(error));
    wasKilled = kill.hasCome;
    expect(wasKilled || writes > 2).toBe(true);
    await world.restart();
    await world.settle();
    if (wasKilled) await attempt();
    await check({ ...made, wasKilled }).catch((error) => {
      throw Object.assign(error, { message: `Killed after write ${writes}: ${error.message}` });
    });
    await world.bot.stop();
  }
}

describe("a kill after any write", () => {
  test.each(["Confirm", "Dispute"])("of a report and its %s asks once, and settles it once", (label) =>
    killAtEachWrite(
      league,
      async ({ club, world, home, away }) => {
        if (club.saying(/Reported by|so it/).length === 0) await club.score(home, 200, 187);
        await world.settle();
        for (const asked of club.asking()) await world.press(away[0], asked, label);
      },
      async (made) => {
        const [{ club }, counts] = [made, label === "Confirm"];
        expect(await outcomeOf(club)).toEqual(counts ? { winner: 0, how: "reported", scores: [200, 187] } : null);
        expect(club.saying(counts ? /so it counts/ : /does not count/)).toHaveLength(1);
        expect(club.saying(/This score was disputed/)).toHaveLength(counts ? 0 : 1);
        await expectTidy(made);
      },
    ),
  );

  slowTest("of Play my match leaves one table, which gives the result", () =>
    killAtEachWrite(
      league,
      async ({ club, home, away }) => {
        for (const [who] of [away, home]) await club.pressPlay(who);
      },
      async (made) => {
        const { club, home, away } = made;
        const tables = await club.openTables();
        expect(tables).toHaveLength(1);
        const byId = await club.play(tables[0]);
        expect(await outcomeOf(club)).toMatchObject({
          how: "played",
          scores: [home, away].map(([{ id }]) => byId[id]),
        });
        await expectTidy(made);
      },
    ),
  );

  slowTest.each(Object.keys(INTERRUPTIONS))("of a %s in mid-match still ends the table", (name) =>
    killAtEachWrite(
      inPlay,
      async (made) => {
        if ((await made.club.openTables()).length > 0) await (await INTERRUPTIONS[name](made))();
      },
      async (made) => {
        await expectInterrupted(made, name);
        expect(await ratedOf(made.club, made.home)).toEqual([name === "withdrawal" ? WON : UNRATED]);
      },
    ),
  );

  slowTest("from a report that stands to the league's end repeats no news, and gives one title", () =>
    killAtEachWrite(
      async () => {
        const made = await league({ days: 1 });
        await made.club.report(made.home, 200, 187);
        return made;
      },
      async ({ club, world }) => {
        for (let days = 0; days < 6 && !(await club.read()).ending; days++) await world.travel(DAY_MS);
      },
      async (made) => {
        const { club, home } = made;
        expect(await outcomeOf(club)).toEqual({ winner: 0, how: "reported", scores: [200, 187] });
        // A report that stands is told of twice: in its own message, and in a ping.
        const news = [/\*\*The league ends/, /title goes to/, /no answer in 48 hours, so it counts/];
        expect(news.map((words) => club.saying(words).length)).toEqual([1, 1, 2]);
        expect(await club.context.tournaments.titlesOf(GUILD, home[0].id)).toBe(1);
        await expectTidy(made);
      },
    ),
  );
});

describe("a league in progress", () => {
  /** In its second round, with a result, a report that waits, a match in play and a day's claim on another. */
  async function underWay(world) {
    const made = await league({ days: 7 }, world);
    const { club, home, away, others } = made;
    await club.confirm(await club.report(home, 200, 187), away[0]);
    await club.pressPlay(others[1][0]);
    await club.world.pass(WEEK_MS + HOUR_MS);
    const [, , reported, online] = await club.matches();
    await club.report(reported.sides[1], 120, 20, 2);
    for (const [who] of online.sides) await club.pressPlay(who, 2);
    await club.play((await club.openTables())[0], 4);
    await club.world.settle();
    return { ...made, online, before: await club.standings() };
  }

  async function expectWhole({ club, world, others, online, before }) {
    await world.settle();
    expect([await club.standings(), club.cards().length, club.asking().length]).toEqual([before, 1, 1]);
    const tables = await club.openTables();
    expect(tables, "the match in play").toHaveLength(1);
    const byId = await club.play(tables[0]);
    await club.pressPlay(others[1][0]);
    await world.pass(47 * HOUR_MS);
    expect(club.asking()).toHaveLength(1);
    await world.pass(3 * WEEK_MS);
    expect((await club.matches()).map(({ outcome }) => outcome)).toMatchObject([
      { winner: 0, how: "reported", scores: [200, 187] },
      { winner: 1, how: "forfeit" },
      { winner: 1, how: "reported", scores: [20, 120] },
      { how: "played", scores: online.sides.map(([{ id }]) => byId[id]) },
      { winner: null },
      { winner: null },
    ]);
    expect([(await club.read()).ending, club.saying(/title goes to/).length]).toEqual(["finished", 1]);
  }

  async function beDown(world, ms) {
    await world.settle();
    await world.bot.stop();
    world.discord.clockAheadMs += ms;
    await world.start();
    await world.settle();
  }

  test("is whole after a restart", async () => {
    const made = await underWay();
    await made.world.restart();
    await expectWhole(made);
  });

  test("is whole after a week's outage", async () => {
    const made = await underWay();
    await beDown(made.world, WEEK_MS);
    await expectWhole(made);
  });

  onBothDatabases("a league's backup", (scratch) => {
    test("is whole when a backup of SQLite is restored there", async () => {
      const made = await underWay(await startWorldOn(scratchSqlite));
      const [{ world }, fresh, file] = [made, await scratch(), join(scratchFolder(), "backup.jsonl")];
      await world.bot.stop();
      await backUp(FORMATS, world.db.address, file, { progress() {} });
      await restoreHere(fresh, file);
      world.bot = await startBotHere(world.discord, fresh.address);
      await expectWhole(made);
    });
  });

  test("opens the rounds of a week's outage with one post, and ends a week later than it would have", async () => {
    const { club, world } = await league({ days: 2 });
    await world.pass(HOUR_MS);
    const earlier = club.posts().map(({ id }) => id);
    await beDown(world, WEEK_MS);
    const fresh = club.posts().filter(({ id }) => !earlier.includes(id));
    expect(fresh.map(textOf)).toEqual([expect.stringContaining("Round 3 of 3")]);
    expect(fresh[0].pings).toHaveLength(4);
    // It would have ended eight days after its start.
    await world.pass(8 * DAY_MS - 2 * HOUR_MS);
    expect((await club.matches()).map(({ outcome }) => outcome)).toEqual(Array(6).fill(null));
    await world.pass(2 * HOUR_MS);
    expect(Object.values(await club.standings())).toEqual(Array(4).fill({ place: 1, wins: 0, lead: -1.5 * TARGET }));
  });

  test("whose end fell in an outage still has the time that was left", async () => {
    const { club, world } = await league({ days: 2 });
    await world.pass(8 * DAY_MS - 3 * HOUR_MS);
    await beDown(world, WEEK_MS);
    await world.pass(2 * HOUR_MS);
    expect((await club.read()).ending).toBeNull();
    await world.pass(2 * HOUR_MS);
    expect((await club.read()).ending).toBe("finished");
  });
});
