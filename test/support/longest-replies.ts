import { postView } from "../../src/features/daily/post/views.ts";
import { roundProofView, roundView, stakeQuestion } from "../../src/features/dice/views/round.ts";
import { listView } from "../../src/features/dominoes/views/list.ts";
import { RULES_PAGES } from "../../src/features/dominoes/views/rules.ts";
import { matchesOf, waitingFor, withOutcome } from "../../src/features/tournaments/rules/matches.ts";
import { noticesOwed } from "../../src/features/tournaments/rules/notices.ts";
import { report, reportedOutcome, withReport } from "../../src/features/tournaments/rules/reports.ts";
import { award, start, stop, tick, withRoundBegun } from "../../src/features/tournaments/rules/rounds.ts";
import { endedAs } from "../../src/features/tournaments/rules/standings.ts";
import { newTournament } from "../../src/features/tournaments/rules/tournament.ts";
import { cardView } from "../../src/features/tournaments/views/card.ts";
import { scheduleView, waitingEntry, whichMatchView } from "../../src/features/tournaments/views/league.ts";
import { endView } from "../../src/features/tournaments/views/notices.ts";
import { noticeView } from "../../src/features/tournaments/views/pings.ts";
import { awardQuestion, stopQuestion } from "../../src/features/tournaments/views/questions.ts";
import { myTableView, reportedView, reportView } from "../../src/features/tournaments/views/reports.ts";
import { standingsView } from "../../src/features/tournaments/views/standings.ts";
import { HELP_TOPICS } from "../../src/features/welcome/views/help.ts";
import { privateMenuView, publicMenuView } from "../../src/features/welcome/views/menu.ts";
import { seeded } from "../../src/platform/basics/random.ts";
import { DAY_MS, MINUTE_MS } from "../../src/platform/basics/time.ts";

// Each kind of reply at its longest. Names and reasons are all asterisks, which double when escaped and hold no letter.

import { NEW_DAILY_PLAYER, viewOfDaily } from "../../src/features/daily/rules/player.ts";
import { dailyView, movedView, sharedView } from "../../src/features/daily/views/daily.ts";
import { Leaderboard } from "../../src/features/dice/rules/pots/leaderboard.ts";
import { NO_STATS } from "../../src/features/dice/rules/stats.ts";
import { gameView } from "../../src/features/dice/views/game-message.ts";
import { potChangeView } from "../../src/features/dice/views/pots/moderation.ts";
import { logView } from "../../src/features/dice/views/pots/moderation-log.ts";
import { newSeasonView, resetAllQuestion } from "../../src/features/dice/views/pots/seasons.ts";
import { settingsView } from "../../src/features/dice/views/pots/settings.ts";
import { pastTopView, topView } from "../../src/features/dice/views/pots/top.ts";
import { rulesView } from "../../src/features/dice/views/rules.ts";
import { statsView } from "../../src/features/dice/views/stats.ts";
import { checkedView, verifyView } from "../../src/features/dice/views/verify.ts";
import { NEW_CAREER } from "../../src/features/dominoes/rules/ratings/career.ts";
import { summarize } from "../../src/features/dominoes/rules/set/summary.ts";
import { parseTiles } from "../../src/features/dominoes/rules/set/typed-tiles.ts";
import { careerView, ladderView } from "../../src/features/dominoes/views/careers.ts";
import { handView } from "../../src/features/dominoes/views/hand.ts";
import { tableRulesView } from "../../src/features/dominoes/views/rules.ts";
import { dominoesView } from "../../src/features/dominoes/views/summary.ts";
import { tableView } from "../../src/features/dominoes/views/table-message.ts";
import { dealView, verdictView } from "../../src/features/dominoes/views/verify.ts";
import { forgetQuestion, forgottenView } from "../../src/features/profiles/views/forget.ts";
import { badgesToEarnView, invitationView, profileView } from "../../src/features/profiles/views/profile.ts";
import { BADGE_NAMES } from "../../src/features/servers/rules/badges.ts";
import { MAX_POT } from "../../src/features/servers/rules/money.ts";
import { NEW_SERVER, REFILLS, SEASON_LENGTHS } from "../../src/features/servers/rules/server.ts";
import { helpView } from "../../src/features/welcome/views/help.ts";
import { afterTry } from "./daily.ts";
import { rulesOf } from "./matches.ts";
import { resting, SECRET } from "./players.ts";
import { screensOf } from "./scenes.ts";

const [MANY, WHEN, SUM] = [1_000_000, 1_800_000_000_000, MAX_POT - 1];
const name = "*".repeat(32);
const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const people = times(128, (at) => ({ id: `9${String(at).padStart(19, "0")}`, name }));
const [someone, another] = people;
const commandIds = new Map(
  ["dice", "dominoes", "domino-table", "domino-tournament", "pots", "play", "profile"].map((command) => [
    command,
    someone.id,
  ]),
);
const settings = {
  startingPot: SUM,
  maxBet: SUM,
  refill: "daily",
  season: "monthly",
  rollsADay: MANY,
  timeZone: "America/Argentina/Buenos_Aires",
  language: "pt",
};
const server = { ...NEW_SERVER, settings, endsAt: WHEN, announcesIn: { channelId: someone.id }, numbered: 1000 };

function diceReplies(say) {
  const lucky = (at) => `${"*".repeat(98)}${at}`;
  const rolls = times(20, (at) => ({ number: MANY + at, bet: SUM, net: -SUM, dice: [6, 1, 3], lucky: lucky(at) }));
  const stats = {
    ...NO_STATS,
    lines: { triple: MANY, double: MANY, back: MANY, lose: MANY },
    biggestWin: SUM,
    recent: rolls.slice(-5),
    pots: [SUM - 9, ...["refill", "moderator", "season"].flatMap((by) => [{ pot: SUM - 5, by }, SUM - 1])],
  };
  const game = { secret: SECRET, rolls };
  const stakes = people.slice(0, 10).map(({ id }) => ({ id, bet: SUM, result: { ...rolls[0], pot: SUM } }));
  const player = { ...resting(SUM, name), stats, game, lastGame: { ...game, ending: "moderator" } };
  const news = { player, roll: rolls[0], pot: "refill", checkable: game, settings, rolls: { left: MANY, until: WHEN } };
  return [
    ...["started", "running", "rolled", "quit"].map((kind) =>
      gameView({ say, ownerId: someone.id, faces: [] }, { ...news, kind }),
    ),
    rulesView(say, settings),
    statsView(say, player, [1000, 1000, 1000], { times: 500, isWhole: false }),
    verifyView(say, { secret: SECRET, roll: 1e15, typed: `“${lucky(1)}”`, stored: [] }, []),
    verifyView(say, { secret: SECRET, roll: rolls.at(-3)?.number ?? 1, typed: "", stored: rolls }, []),
    ...[10, 20].map((kept) => checkedView(say, SECRET, rolls.slice(-kept), true)),
    forgetQuestion(say, "1", { waitsUntil: WHEN, kept: { rolled: 1 }, tried: {}, hasModerators: true }),
    forgottenView(say, SECRET, WHEN),
    stakeQuestion(say, "1", { bet: SUM, pot: SUM, isRefill: true }),
    ...[null, "rolled", "called-off", "season-ended"].map((ending) =>
      roundView(
        say,
        "1",
        { secret: SECRET, rollsAt: WHEN, stakes, ending },
        stakes.map(({ id }) => ({ id, name: "*".repeat(32) })),
        0,
      ),
    ),
    roundProofView(say, SECRET, 10, String(10 * SUM)),
  ];
}

function dailyReplies(say) {
  const best = people.slice(0, 10).map((one) => ({ ...one, score: -100 }));
  const board = { best, tally: [{ score: -100, count: MANY }], yesterday: { winners: best, count: MANY } };
  const placed = best.map((one) => ({ ...one, place: MANY, squares: "🟩".repeat(20) }));
  const deal = { day: 20_000, until: WHEN, secret: SECRET, par: 100, ...board };
  const [first, last] = [NEW_DAILY_PLAYER, afterTry(deal)].map((player) => viewOfDaily(deal, player));
  return [
    dailyView(say, someone, first),
    dailyView(say, someone, last),
    movedView(say, someone, last),
    sharedView(say, someone, last, -100),
    postView(say, { day: 20_000, today: placed, podium: placed, players: MANY, streak: MANY }),
  ];
}

function potReplies(say) {
  const rows = people.slice(0, 100).map((one) => ({ ...one, pot: SUM, refills: MANY, place: 1, bets: MANY }));
  const season = { number: 1000, entry: MANY, endedAt: WHEN, players: MANY, rows };
  const entry = { number: MANY, at: WHEN, moderator: someone, reason: "*".repeat(200) };
  const change = { action: "set", target: another, from: SUM, to: SUM };
  const changes = [
    change,
    { action: "reset-all", pots: MANY, to: SUM, season: 1000 },
    { action: "settings", settings, before: { ...NEW_SERVER.settings, startingPot: MAX_POT, maxBet: MAX_POT } },
  ];
  return [
    topView(say, new Leaderboard(new Map(rows.map((row) => [row.id, { ...row, part: "bet" }]))), someone, 1, {
      server,
      unannounced: season,
    }),
    pastTopView(say, season, someone, 1),
    newSeasonView(say, { entry: MANY, season, server }, someone),
    resetAllQuestion(say, "1", {
      pots: MANY,
      startingPot: SUM,
      endsAt: WHEN,
      rollsADay: 0,
      hasJustEnded: true,
      setsDailyRefill: true,
    }),
    potChangeView(say, { ...change, number: MANY, endedGame: true, hitLimit: true, lostSettings: true }),
    ...changes.map((logged) => logView(say, Array(5).fill({ ...entry, ...logged }), 1)),
    ...REFILLS.flatMap((refill) =>
      SEASON_LENGTHS.map((length) =>
        settingsView(say, { ...server, settings: { ...settings, refill, season: length } }, { lostSettings: true }),
      ),
    ),
  ];
}

function dominoReplies(say) {
  const tally = { matches: MANY, wins: MANY };
  const career = { ...NEW_CAREER, rated: tally, againstComputer: { easy: tally, normal: tally, hard: tally } };
  const rules = rulesOf("fives", 4, true);
  const screens = [...screensOf(rules, Array(4).fill(name), 1)].filter(
    ({ view }, at) => at % 25 === 0 || view.unread || view.result,
  );
  const [{ view: first }, { view: last }] = [screens[0], screens.at(-1)];
  const ratings = last.seats.map((_, seat) => ({ seat, rating: 2500, change: -105, hasForfeited: true }));
  const forfeit = { ...last, result: { ending: "forfeit", ranks: [0, 1], ratings }, isClosed: true, closedBy: someone };
  const calledOff = { ...last, result: { ending: "called-off", ranks: null } };
  const lobby = {
    ...first,
    seats: [first.seats[0], "computer", null, null],
    position: null,
    declined: people.slice(0, 3),
  };
  return [
    ...RULES_PAGES.map((page) => tableRulesView(say, page)),
    ...[20, 40, 100].map((count) => {
      const tiles = parseTiles(`${"3-4 ".repeat(count - 2)}6-6 0-0`);
      return dominoesView(say, tiles, summarize(tiles), "typed", true);
    }),
    profileView(say, someone, {
      ...{ pot: 1e12, standing: { place: MANY, players: MANY }, streak: { days: MANY, best: MANY } },
      ...{ rating: 2500, isProvisional: true, ratedMatches: 9, computerMatches: MANY },
      ...{ medals: [MANY, MANY, MANY], titles: MANY, badges: BADGE_NAMES, onOffer: BADGE_NAMES },
    }),
    invitationView(say, someone),
    badgesToEarnView(say, [], BADGE_NAMES),
    careerView(say, someone, career, { streak: { days: MANY, best: MANY }, titles: MANY }, another, {
      wins: MANY,
      losses: MANY,
    }),
    ladderView(
      say,
      people.map((one) => ({ ...one, ...tally, rating: 2500 })),
      someone,
      1,
    ),
    ...dailyReplies(say),
    dealView(say, { rules, secret: SECRET, hand: 1e15 }, true),
    verdictView(say, last.proof, "sound", last),
    ...[lobby, forfeit, calledOff, ...screens.map(({ view }) => view)].flatMap((view) => [
      tableView(say, "1", view),
      handView(say, "1", view, { wasStale: true }),
    ]),
  ];
}

function clubReplies(say) {
  const rules = rulesOf("dominican", 4, true);
  const setup = { name: "*".repeat(60), rules, minutes: 120, roundCount: null };
  const entrants = times(63, (at) => ({ people: people.slice(2 * at, 2 * at + 2) }));
  const signingUp = { ...newTournament(someone, setup, WHEN), entrants };
  const playing = withRoundBegun(start(signingUp, seeded(1)), Array(31).fill(someone.id), WHEN);
  const at = { round: 1, table: 1, side: 0 };
  const finished = { ...endedAs(award(playing, at, [100, 0], WHEN), "finished"), stoppedBy: someone };
  const heldUp = tick(playing, WHEN, { since: 0, breaks: [] }, ["ViewChannel", "SendMessagesInThreads"]);
  const { view } = [...screensOf(rules, Array(4).fill(name), 1)].find((one) => one.view.unread);
  const tournamentMatch = { name: setup.name, round: 63, table: 32 };
  const madeFor = times(14, (tile) => ({ tile, by: tile % 2 ? "nobody" : "computer" }));
  const tables = times(12, (at) => ({ tableId: String(at), channelId: someone.id, view: { ...view, isSlow: true } }));
  const reader = String(view.position.seat);
  return [
    ...[signingUp, playing, heldUp, finished].map((tournament) => cardView(say, "1", tournament)),
    standingsView(say, "1", finished, someone.id, 1),
    endView(say, "1", finished),
    awardQuestion(say, "1", { at, before: playing, after: finished }),
    stopQuestion(say, "1", stop(award(playing, at, [100, 0], WHEN))),
    tableView(say, "1", {
      ...view,
      tournamentMatch,
      restoredHand: 1,
      result: { ending: "awarded", ranks: [0, 1], isUnrated: true },
    }),
    handView(say, "1", { ...view, isSlow: true, madeFor, restoredHand: view.position.hand }, { hasNextTable: true }),
    listView(say, reader, tables, [], 1),
    privateMenuView(say, reader, { tables, matches: [], daily: { days: MANY } }),
    publicMenuView(say, commandIds),
  ];
}

/** A league of twenty pairs in which nothing has been played, and a night in person of 64. */
function selfRunReplies(say) {
  const setup = { name: "*".repeat(60), rules: rulesOf("dominican", 4, true), minutes: 120, roundCount: 38 };
  const started = (count, more) => {
    const entrants = times(count, (at) => ({ people: people.slice(2 * at, 2 * at + 2) }));
    return start({ ...newTournament(someone, { ...setup, ...more }, WHEN), entrants }, seeded(1), WHEN);
  };
  const later = (tournament, ms) => tick(tournament, WHEN + ms, { since: 0, breaks: [] });
  const [first, night] = [started(20, { days: 14 }), started(63, { isInPerson: true })];
  const last = later(later(first, 37 * 14 * DAY_MS), (39 * 14 - 1) * DAY_MS);
  const waiting = waitingFor(last, people[0].id);
  const reported = report(last, waiting[0], [9999, 9998], "1", WHEN);
  const [made] = reported.reports;
  const disputed = withReport(reported, "1", { fate: "disputed" });
  const played = matchesOf(last).reduce((so, at) => withOutcome(so, at, reportedOutcome([9999, 9998]), WHEN), last);
  const matches = waiting.map((at) => waitingEntry(say, "1", last, at));
  const stages = [later(first, 13 * DAY_MS), disputed, night, later(night, 120 * MINUTE_MS)];
  return [
    ...[played, { ...night, latecomers: night.entrants }].map((tournament) => cardView(say, "1", tournament)),
    ...stages.flatMap((tournament) =>
      noticesOwed(tournament).map((one) => noticeView(say, "1", tournament, one, WHEN)),
    ),
    ...[reported, disputed].map((tournament) => reportView(say, "1", tournament, tournament.reports[0], WHEN)),
    reportedView(say, reported, made),
    scheduleView(say, "1", played),
    standingsView(say, "1", played, someone.id, 1),
    whichMatchView(say, "1", last, waiting, "league-play"),
    myTableView(say, "1", night, { round: 1, table: 31, side: 0 }),
    listView(say, "0", [], [], 8, matches),
    listView(say, "0", [], [], 7, matches),
    privateMenuView(say, "0", { tables: [], matches }),
  ];
}

export function helpPages(say) {
  const help = {
    commandIds,
    contact: "*".repeat(300),
    mayPlay: true,
    hasTournaments: true,
    isModerator: true,
    accountLink: "0".repeat(120),
  };
  return [undefined, ...HELP_TOPICS].map((topic) => helpView(say, help, topic));
}

export function longestReplies(say) {
  return [
    ...helpPages(say),
    ...diceReplies(say),
    ...potReplies(say),
    ...dominoReplies(say),
    ...clubReplies(say),
    ...selfRunReplies(say),
  ];
}
