import { expect } from "vitest";
import { positionOf } from "../../src/features/dominoes/rules/match/log.ts";
import { legalMoves } from "../../src/features/dominoes/rules/match/seat-view.ts";
import { awaitedAt, isInPlay, mover } from "../../src/features/dominoes/rules/table/table.ts";
import { labels, textOf } from "./messages.ts";
import { GUILD, member } from "./players.ts";
import { actOf } from "./services.ts";

export const TARGET = 100;

/** A member whose name is as long as Discord allows, and twice that once it is escaped. */
export const longNamed = (number, more) => member(number, { name: String(number).padEnd(32, "*_~|"), ...more });

/** One league or night in person, run by commands and presses. A side is a list of its members. */
export class Club {
  #members = new Map();

  constructor(world, place = {}) {
    Object.assign(this, { world, place, organiser: longNamed(999, place) });
  }

  /** `values` are the options of `create`. */
  static async started(world, entrants, values, place) {
    const club = new Club(world, place);
    club.isForPairs = values.partners === true;
    await club.run(club.organiser, "create", { name: "*_~|".repeat(15), game: "block", target: TARGET, ...values });
    club.id = (await club.context.tournaments.storage.tournamentIndex(GUILD)).tournaments[0].id;
    for (let count = 0; count < entrants; count++) await club.enter();
    await club.run(club.organiser, "start");
    await world.settle();
    return club;
  }

  get context() {
    return this.world.bot.context;
  }

  run = (who, name, values) => this.world.say(who, `domino-tournament ${name}`, values);
  confirm = (question, who = this.organiser) => this.world.press(who, question, "Confirm");
  score = ([who], ours, theirs, round) => this.run(who, "score", { ours, theirs, ...(round && { round }) });
  give = async ([winner], values) => this.confirm(await this.run(this.organiser, "result", { winner, ...values }));
  stored = () => this.context.tournaments.storage.read({ guildId: GUILD, tournamentId: this.id });
  read = async () => (await this.stored()).tournament;
  posts = () => this.world.discord.messages.all().filter(({ onlyFor }) => !onlyFor);
  saying = (words) => this.posts().filter((post) => words.test(textOf(post)));
  cards = () => this.saying(/Round \d+ of \d+/).filter((post) => labels(post).includes("Report score"));
  lobbies = () => this.saying(/Play begins when the seats are full/);
  /** The reports that wait for an answer. */
  asking = () => this.posts().filter((post) => labels(post).includes("Dispute"));

  /** Signs up a new side. Gives it, and the answer to its `join`. */
  async enter() {
    const side = (this.isForPairs ? [1, 2] : [1]).map((more) => longNamed(this.#members.size + more, this.place));
    for (const who of side) this.#members.set(who.id, who);
    const [who, partner] = side;
    const answer = await this.run(who, "join", partner && { partner });
    if (labels(answer).includes("Accept")) await this.world.press(partner, answer, "Accept");
    return { side, answer };
  }

  async withdraw([who]) {
    const answer = await this.run(who, "leave");
    if (labels(answer).includes("Confirm")) await this.confirm(answer, who);
    await this.world.settle();
  }

  /** Presses Play my match on the card, and picks the round if it asks. */
  async pressPlay(who, round = 1) {
    const answer = await this.world.press(who, this.cards()[0], "Play my match");
    return /Which match/.test(textOf(answer)) ? this.world.press(who, answer, `Round ${round}`) : answer;
  }

  /** Reports a score, and gives the message that asks the other side about it. */
  async report(side, ours, theirs, round) {
    const before = this.asking().map(({ id }) => id);
    expect(textOf(await this.score(side, ours, theirs, round))).toMatch(/counts once the other side confirms/);
    await this.world.settle();
    const posted = this.asking().filter(({ id }) => !before.includes(id));
    expect(posted).toHaveLength(1);
    return posted[0];
  }

  async sides() {
    return (await this.read()).entrants.map(({ people }) => people.map(({ id }) => this.#members.get(id)));
  }

  /** The matches of the rounds that have opened. */
  async matches() {
    const [{ rounds }, sides] = [await this.read(), await this.sides()];
    return rounds.flatMap(({ pairings }, at) =>
      pairings.map(({ entrants, outcome }, table) => ({
        round: at + 1,
        table: table + 1,
        sides: entrants.map((entrant) => sides[entrant]),
        outcome,
      })),
    );
  }

  async tables() {
    const found = [];
    for await (const one of this.context.tables.storage.inServer(GUILD)) found.push(one);
    return found;
  }

  /** The lobbies, and the matches in play. */
  openTables = async () => (await this.tables()).filter(({ table }) => !table.isClosed && !table.result);

  /** Makes first legal moves at a table. Gives the scores by member's id. */
  async play({ ref }, moves = Number.POSITIVE_INFINITY) {
    const { tables } = this.context;
    const act = (who, action) => tables.do(actOf({ ...who, guildId: GUILD }), ref.tableId, action);
    let { table } = await tables.storage.read(ref);
    const ids = table.seats.map(({ id }) => id);
    for (let made = 0; made < moves && isInPlay(table); made++) {
      const move = { ...legalMoves(positionOf(table.match))[0], turnCount: table.turnCount };
      ({ table } = await (mover(table)
        ? act(mover(table), { kind: "move", move })
        : act(awaitedAt(table)[0], { kind: "look" })));
    }
    return Object.fromEntries(ids.map((id, seat) => [id, positionOf(table.match).scores[seat % 2]]));
  }

  /** What Export says of each side, by its first member's id. */
  async standings() {
    const shown = await this.run(this.organiser, "standings");
    const { attachments } = await this.world.press(this.organiser, shown, "Export");
    const { data } = attachments.find(({ filename }) => filename.includes("standings"));
    const [header, ...rows] = String(Buffer.from(data))
      .trim()
      .split(/\r?\n/)
      .map((line) => line.replaceAll('"', "").split(","));
    const entries = rows.map((row) => {
      const cell = (name) => row[header.indexOf(name)];
      const [place, wins, lead] = ["place", "wins", "difference"].map((name) => Number(cell(name)));
      return [/\d+/.exec(cell("id"))[0], { place, wins, lead }];
    });
    return Object.fromEntries(entries);
  }
}
