import { sidesOf } from "../../src/features/tournaments/rules/matches.ts";
import { standingsOf } from "../../src/features/tournaments/rules/standings.ts";
import { DAY_MS } from "../../src/platform/basics/time.ts";
import { textOf } from "./messages.ts";
import { GUILD, member } from "./players.ts";
import { startWorld } from "./world.ts";

export const WEEK_MS = 7 * DAY_MS;
/** Who organises, and does not play. */
export const host = member(7, { name: "Host" });

const members = (count) => Array.from({ length: count }, (_, at) => member(11 + at));

/** A tournament that has started, and the ways in which a test uses it. Each waits until Pips has done all that follows. */
export async function begun(count, values) {
  const [world, people] = [await startWorld(), members(count)];
  const settled = (answer) => answer.finally(world.settle);
  const event = {
    world,
    people,
    run: (who, name, options) => settled(world.say(who, `domino-tournament ${name}`, options)),
    press: (who, message, label) => settled(world.press(who, message, label)),
    posts: () => world.discord.messages.all().filter(({ onlyFor }) => !onlyFor),
    latest: (pattern) => event.posts().findLast((message) => pattern.test(textOf(message))),
    card: () => event.posts().findLast((message) => /Wins · points/.test(textOf(message)) && !message.invocation),
    async read() {
      const { tournaments } = world.bot.context;
      const [{ id }] = (await tournaments.storage.tournamentIndex(GUILD)).tournaments.slice(-1);
      return (await tournaments.get(GUILD, id)).tournament;
    },
    /** The first member of each side of a match. */
    async sides(round, table = 1) {
      return sidesOf(await event.read(), { round, table }).map((side) =>
        people.find(({ id }) => id === side.people[0].id),
      );
    },
    /** Someone's wins and lead. */
    async recordOf(who) {
      const { wins, lead } = standingsOf(await event.read()).find((one) => one.people.some(({ id }) => id === who.id));
      return [wins, lead];
    },
    give: async (options) => event.press(host, await event.run(host, "result", options), "Confirm"),
  };
  await event.run(host, "create", { name: "Club", ...values });
  for (const who of people) await event.run(who, "join");
  await event.run(host, "start");
  return event;
}
