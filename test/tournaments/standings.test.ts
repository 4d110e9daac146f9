import { PermissionFlagsBits as Can } from "discord.js";
import { expect, test } from "vitest";
import { BOT_PERMISSIONS } from "../../demo/stand-in/model.ts";
import { draw } from "../../src/features/tournaments/pictures/standings.ts";
import { withWalkover } from "../../src/features/tournaments/rules/matches.ts";
import { award, start, stop } from "../../src/features/tournaments/rules/rounds.ts";
import { newTournament, withEntrant } from "../../src/features/tournaments/rules/tournament.ts";
import { exportView } from "../../src/features/tournaments/views/export.ts";
import { standingsView } from "../../src/features/tournaments/views/standings.ts";
import { EVERY_SAY } from "../../src/platform/languages/index.ts";
import { english } from "../../src/platform/languages/language.ts";
import { rulesOf } from "../support/matches.ts";
import { altOf, labels, textOf } from "../support/messages.ts";
import { CHANNEL, member, one, two } from "../support/players.ts";
import { startWorld } from "../support/world.ts";

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const viewOf = (tournament, page = 1, say = english) => standingsView(say, "1", tournament, one.id, page);
const mention = (number) => `<@${member(number).id}>`;

/** Each entrant is a name, or a pair of names. */
function started(names, setup = {}) {
  let number = 0;
  const entrants = names.map((side) => ({ people: [side].flat().map((name) => member(++number, { name })) }));
  const rules = Array.isArray(names[0]) ? rulesOf("dominican", 4, true) : rulesOf("dominican");
  const created = newTournament(one, { name: "Cup", rules, minutes: 30, roundCount: null, ...setup }, 0);
  // The start shuffles the entrants, so they are put back in order.
  return { ...start({ ...created, entrants }, () => 0, 0), entrants };
}

/** In its first round Dan has beaten Ana, and Bea and Cal have both lost. */
function league(setup) {
  const opened = started(["Ana", "Bea", "Cal", "Dan"], { days: 7, ...setup });
  const reported = award(opened, { round: 1, table: 1, side: 1 }, [0, 0], 0, { score: [200, 187] });
  return withWalkover(reported, { round: 1, table: 2 }, [false, false], 0);
}

async function exported(tournament) {
  const { files } = await exportView(english, tournament, { locale: "en-US", attachment_size_limit: 1e6 });
  return files.map(({ data }) => data.toString().trim().split("\r\n"));
}

test("a league's standings come with a picture, its schedule and two files, and without a picture if need be", async () => {
  const world = await startWorld();
  await world.say(one, "domino-tournament create", { name: "Cup", days: 7 });
  for (const who of times(4, (at) => member(at + 1))) await world.say(who, "domino-tournament join");
  await world.say(one, "domino-tournament start");
  const standings = await world.say(two, "domino-tournament standings");
  expect(standings.attachments[0].data.subarray(1, 4).toString()).toBe("PNG");
  expect(altOf(standings)).toContain("Player 2 (0)");
  expect(textOf(await world.press(two, standings, "Schedule"))).toContain("Round 3");
  const { attachments } = await world.press(two, standings, "Export");
  expect(attachments.map(({ filename }) => filename)).toEqual(["tournament-standings.csv", "tournament-matches.csv"]);

  world.discord.botPermissions.set(CHANNEL, BOT_PERMISSIONS & ~Can.AttachFiles);
  const bare = await world.say(one, "domino-tournament standings");
  expect([bare.attachments, labels(bare)]).toEqual([[], ["Schedule", "Export"]]);
});

test("the grid has each match from both sides, in the order of the standings", () => {
  const { rows } = viewOf(league()).picture.scene;
  expect(rows.map(({ names, figures, meetings }) => [...names, ...figures, meetings.join("|")])).toEqual([
    ["Dan", "1", "1", "+13", "|won|unplayed|unplayed"],
    ["Ana", "1", "0", "-13", "lost||unplayed|unplayed"],
    ["Bea", "1", "0", "-100", "unplayed|unplayed||both-lost"],
    ["Cal", "1", "0", "-100", "unplayed|unplayed|both-lost|"],
  ]);
  expect(viewOf(league({ roundCount: 6 })).picture.scene.rows[0].meetings[1]).toEqual(["won", "unplayed"]);
});

test("a league that has ended has nothing to play", () => {
  const lastLabel = (tournament) => viewOf(tournament).picture.scene.legend.at(-1).label;
  expect([league(), stop(league())].map(lastLabel)).toEqual(["To play", "Not played"]);
});

test("a night's picture has the page's rows, and keeps its size on a short last page", () => {
  const night = started(times(64, (at) => `Name ${at + 1}`));
  const [first, last] = [1, 7].map((page) => viewOf(night, page).picture.scene);
  expect(last.rows.map(({ names, meetings }) => [...names, ...meetings])).toEqual(
    times(4, (at) => [`Name ${61 + at}`]),
  );
  const sizeOf = ({ width, height }) => [width, height];
  expect(sizeOf(draw(last))).toEqual(sizeOf(draw(first)));
});

test("the largest league is drawn whole, and its alt text has all of the page in every language", () => {
  const pairs = times(20, () => ["W".repeat(32), "M".repeat(32)]);
  const largest = started(pairs, { days: 7, roundCount: 38 });
  for (const say of EVERY_SAY) {
    const { scene, alt } = viewOf(largest, 2, say).picture;
    expect([scene.rows.length, alt.match(/M \(0\)/g).length]).toEqual([20, 10]);
    expect(alt.length).toBeLessThanOrEqual(1024);
  }
  expect(draw(viewOf(largest).picture.scene).width).toBe(1920);
});

test("a name that the font lacks has a stand-in in the picture, and is itself in the alt text", () => {
  const { scene, alt } = viewOf(started(["Zoë 🌸", "李小龙", "Farid 字", "𝓖𝓻𝓪𝓬𝓮"], { name: "杯" })).picture;
  expect(scene.rows.flatMap(({ names }) => names)).toEqual(["Zoë", "Player 2", "Farid", "Grace"]);
  expect(scene.title).toBe("Standings");
  expect(alt).toContain("李小龙 (0)");
});

test("a withdrawn entrant comes last and is dimmed, unless they hold a medal", () => {
  const withdrawn = withEntrant(league(), 3, { isWithdrawn: true });
  const { embed, picture } = viewOf(withdrawn);
  expect(embed.description).toMatch(/\n#4 Dan \*\*1\*\*.*withdrawn$/);
  expect(picture.scene.rows.map(({ isDimmed }) => isDimmed)).toEqual([false, false, false, true]);

  const champion = viewOf({ ...withdrawn, ending: "finished", final: { places: [2, 3, 3, 1], champions: [3] } });
  expect(champion.embed.description).toMatch(/\n🥇 \S*1\S* Dan /);
  expect(champion.picture.scene.rows[0]).toMatchObject({ place: 1, isMedallist: true });
});

test("the export has every match of a league, and how many each entrant has played", async () => {
  const [standings, matches] = await exported(league());
  expect(standings[0]).toMatch(/^place,name,id,wins,.*,tournament,played$/);
  expect(standings[1]).toMatch(/^1,Dan,.*,Cup,1$/);
  expect(matches.slice(0, 3)).toEqual([
    "round,table,name_1,id_1,name_2,id_2,score_1,score_2,winner,how,dropped,tournament",
    `1,1,Ana,${mention(1)},Dan,${mention(4)},187,200,2,reported,0,Cup`,
    `1,2,Bea,${mention(2)},Cal,${mention(3)},0,0,0,forfeit,0,Cup`,
  ]);
  expect(matches.slice(3)).toEqual(times(4, () => expect.stringMatching(/^[23],.*>,,,,unplayed,0,Cup$/)));
});

test("the export has partners and byes, marks a dropped round, and leaves out someone forgotten", async () => {
  const night = started(times(3, (at) => [`=A${at}`, `B${at}`]));
  const forgotten = withEntrant(night, night.rounds[0].bye, { people: [member(9), { id: "", name: "" }] });
  const [, [headings, match, bye]] = await exported(stop(forgotten));
  expect(headings).toContain("name_1,id_1,partner_name_1,partner_id_1,name_2,id_2,partner_name_2,partner_id_2");
  expect(match).toMatch(/^1,1,'=A\d,<@\d+>,B\d,.*,unplayed,1,Cup$/);
  expect(bye).toBe(`1,,Player 9,${mention(9)},,,,,,,,,1,bye,1,Cup`);
});
