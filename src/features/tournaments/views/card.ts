// The message that follows a tournament from its first entry to its end. It is posted afresh for each round.

import { ButtonStyle } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import { footerOf, pageOf } from "../../../platform/views/pages.ts";
import { button, COLOURS, type Reply, row } from "../../../platform/views/reply.ts";
import { lines, nameOf, personOrFormer, plain } from "../../../platform/views/text.ts";
import type { ListEntry } from "../../dominoes/index.ts";
import { isLeague } from "../rules/league.ts";
import { matchesOf } from "../rules/matches.ts";
import { standingsOf } from "../rules/standings.ts";
import type { Entrant, Round, Tournament } from "../rules/tournament.ts";
import { hasStarted, leftOverLatecomer } from "../rules/tournament.ts";
import { playersRows } from "./buttons.ts";
import { leagueCard } from "./league.ts";
import { numberedLine } from "./match-lines.ts";
import { entrantNames, shortList, shortNamesOf, termsOf, titleOf } from "./names.ts";
import { standingLine, statusLine } from "./standings.ts";

/** How many entrants fit a phone with their tables. A pair takes two lines, and one more is not worth a second page. */
function pageSize({ rules, entrants }: Tournament): number {
  const size = rules.partners ? 4 : 8;
  return entrants.length === size + 1 ? size + 2 : size;
}

export function cardView(say: Say, id: string, tournament: Tournament, page = 1): Reply {
  if (tournament.ending === "called-off")
    return { embed: { title: titleOf(tournament), description: statusLine(say, tournament), color: COLOURS.even } };
  if (isLeague(tournament)) return leagueCard(say, id, tournament, page);
  return hasStarted(tournament) ? roundCard(say, id, tournament, page) : signUpCard(say, id, tournament, page);
}

function signUpCard(say: Say, id: string, tournament: Tournament, wanted: number): Reply {
  const { entrants, organiser, rules } = tournament;
  // The latest first, so that whoever signs up sees their own name.
  const page = pageOf(say, entrants.toReversed(), rules.partners ? 6 : 8, wanted, "tournament-card", id);
  const { items, rows } = page;
  const people = entrants.flatMap((one) => one.people).length;
  return {
    embed: {
      title: titleOf(tournament),
      description: lines(
        say("tournament.organiser", { organiser: personOrFormer(say, organiser) }),
        rules.partners && `-# ${say("tournament.pairs-by-lot")}`,
        `**${say("tournament.entered", { people })}**`,
        ...items.map((entrant) => entryLine(say, entrant)),
      ),
      color: COLOURS.neutral,
      footer: footerOf(termsOf(say, tournament), page),
    },
    rows: [
      row(
        button(say("button.sign-up"), ["tournament-sign-up", id], ButtonStyle.Success),
        button(say("button.withdraw"), ["tournament-withdraw", id]),
      ),
      ...rows,
    ],
  };
}

function entryLine(say: Say, entrant: Entrant): string {
  const line = entrantNames(say, entrant);
  return entrant.asked ? say("tournament.has-asked", { line, name: plain(nameOf(entrant.asked)) }) : line;
}

function roundCard(say: Say, id: string, tournament: Tournament, wanted: number): Reply {
  const { ending, entrants, rounds } = tournament;
  const [size, { bye }] = [pageSize(tournament), rounds.at(-1) as Round];
  const page = pageOf(say, standingsOf(tournament), size, wanted, "tournament-card", id);
  const { items, rows, number } = page;
  const tables = [
    ...matchesOf(tournament)
      .map((at) => numberedLine(say, tournament, at))
      .slice(((number - 1) * size) / 2, (number * size) / 2),
    ...(bye === null || number > 1 ? [] : [say("tournament.bye", { names: shortNamesOf(say, entrants[bye]) })]),
    ...(number > 1 ? [] : latecomersLine(say, tournament)),
  ];
  return {
    embed: {
      title: titleOf(tournament),
      description: lines(
        statusLine(say, tournament),
        ...(ending ? [] : tables.map((line) => `-# ${line}`)),
        ...items.map((one) => standingLine(say, tournament, one)),
      ),
      color: ending ? COLOURS.triple : COLOURS.win,
      footer: footerOf(say("tournament.key"), page),
    },
    rows: [...playersRows(say, id, tournament), ...rows],
  };
}

function latecomersLine(say: Say, tournament: Tournament): string[] {
  const [{ latecomers = [] }, leftOver] = [tournament, leftOverLatecomer(tournament)];
  if (leftOver) return [say("tournament.left-over", { player: personOrFormer(say, leftOver) })];
  const names = latecomers.map((one) => shortNamesOf(say, one));
  return names.length > 0 ? [say("tournament.latecomers", { names: shortList(say, names) })] : [];
}

/** Its line in `/domino-table list`, for someone who could sign up. */
export function listEntry(say: Say, id: string, { name, rules }: Tournament, channelId: string): ListEntry {
  return {
    heading: "list.tournaments",
    text: `${plain(name)} · ${say(`table.game.${rules.game}`)} · <#${channelId}>`,
    button: button(say("button.sign-up"), ["tournament-sign-up", id], ButtonStyle.Success),
  };
}
