import { expect, test } from "vitest";
import { careerRecords } from "../../../src/features/dominoes/records/careers.ts";
import { NEW_CAREER } from "../../../src/features/dominoes/rules/ratings/career.ts";
import { realWorldOn, worldOn } from "../../support/databases.ts";
import { fields, textOf } from "../../support/messages.ts";
import { GUILD, member, one, two } from "../../support/players.ts";
import { IS_SLOW } from "../../support/slow.ts";
import { afterMatch } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

// In the quick run the bot is only restarted.
test("a result shows each change of rating, and the stats hold it after a kill", async () => {
  const { world, result } = await afterMatch(IS_SLOW ? realWorldOn : worldOn);
  expect(fields(result)["New ratings"]).toBe("Player 1 **1,105** (+105)\nPlayer 2 **895** (-105)");
  await world.restart("SIGKILL");
  expect(fields(await world.say(two, "domino-table stats", { player: one }))).toMatchObject({
    Rating: "1,105 (provisional)",
    Matches: "1",
    Wins: "1",
    "Head to head": "1 win and 0 losses against Player 2",
  });
  expect(fields(await world.say(two, "domino-table stats"))).toMatchObject({
    Rating: "895 (provisional)",
    Matches: "1",
    Wins: "0",
  });
  expect(textOf(await world.say(one, "domino-table top"))).toMatch(/Nobody is listed.*2 more rated matches/s);
});

test("the ratings go ten a page, then the caller's own place", async () => {
  const people = Array.from({ length: 12 }, (_, at) => member(20 + at));
  const careerOf = ({ name }, at) => ({
    ...NEW_CAREER,
    name,
    skill: { mu: 40 - at, sigma: 3 },
    rated: { matches: 3, wins: 1 },
  });
  const world = await startWorld(...people.map((who, at) => [careerRecords.at(GUILD, who.id), careerOf(who, at)]));
  const first = await world.say(people[11], "domino-table top");
  const listed = (page) => page.embeds[0].description.match(/(?<=<@)\d+/g);
  expect(listed(first)).toEqual(people.slice(0, 10).map(({ id }) => id));
  expect(fields(first)["Your place"]).toContain("**#12** of 12, rated 1,160");
  expect(listed(await world.press(people[11], first, "Next"))).toEqual([people[10].id, people[11].id]);
});
