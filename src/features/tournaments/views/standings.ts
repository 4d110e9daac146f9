import type { Say } from "../../../platform/languages/language.ts";
import { footerOf, pageOf } from "../../../platform/views/pages.ts";
import { button, COLOURS, type Reply, row } from "../../../platform/views/reply.ts";
import type { Suggestion } from "../../../platform/views/suggestions.ts";
import { countdown, isolated, lines, medalOf } from "../../../platform/views/text.ts";
import { isLeague, nextStageAt } from "../rules/league.ts";
import { BETWEEN_ROUNDS_MS, completeRounds, resultsIn } from "../rules/rounds.ts";
import { type Standing, standingsOf } from "../rules/standings.ts";
import type { Tournament } from "../rules/tournament.ts";
import { isInLastRound } from "../rules/tournament.ts";
import { scheduleButton } from "./buttons.ts";
import { entrantNames, titleOf } from "./names.ts";
import { leadText, standingsPicture } from "./standings-picture.ts";

const PAGE_SIZE = 10;

export function standingsView(say: Say, id: string, tournament: Tournament, callerId: string, wanted: number): Reply {
  const standings = standingsOf(tournament).map((one) => ({ ...one, isMedallist: hasMedal(tournament, one) }));
  const page = pageOf(say, standings, PAGE_SIZE, wanted, "tournament-standings", callerId, id);
  const { items, rows } = page;
  const schedule = tournament.league ? [scheduleButton(say, id)] : [];
  return {
    embed: {
      title: titleOf(tournament),
      description: lines(
        `-# ${statusLine(say, tournament)}`,
        ...items.map((one) => standingLine(say, tournament, one)),
      ),
      color: COLOURS.triple,
      footer: footerOf(say("tournament.key"), page),
    },
    picture: standingsPicture(say, tournament, standings, page, PAGE_SIZE),
    rows: [...rows, row(...schedule, button(say("button.export"), ["tournament-export", id]))],
  };
}

/** A withdrawn entrant has a medal only if they won the title under older rules, which allowed that. */
export function hasMedal({ final }: Tournament, { place, entrant, wins, isWithdrawn }: Standing): boolean {
  return final !== undefined && place <= 3 && wins > 0 && (!isWithdrawn || final.champions.includes(entrant));
}

/** Only the number of wins is in bold. */
export function standingLine(say: Say, tournament: Tournament, standing: Standing): string {
  const { place, wins, isWithdrawn } = standing;
  const figures = `**${wins}**\u00a0·\u00a0${leadText(say, standing)}`;
  const medal = hasMedal(tournament, standing) ? medalOf(place) : "";
  const line = `${medal}${say("place", { place })} ${entrantNames(say, standing)} ${figures}`;
  return isWithdrawn ? say("tournament.withdrawn", { line }) : line;
}

export function statusLine(say: Say, tournament: Tournament): string {
  const { rounds, roundCount, ending } = tournament;
  const round = rounds.at(-1);
  if (ending === "stopped" && tournament.league)
    return say("league.status.stopped", { matches: resultsIn(tournament) });
  if (ending) return say(`tournament.status.${ending}`, { rounds: completeRounds(tournament) });
  if (!round) return say("tournament.status.signing-up");
  const numbers = { round: rounds.length, rounds: roundCount ?? 0 };
  if (isLeague(tournament)) {
    const stage = tournament.league.isTimeUp ? "closing" : isInLastRound(tournament) ? "last" : "open";
    return say(`league.status.${stage}`, { ...numbers, when: countdown(nextStageAt(tournament)) });
  }
  if (round.overAt !== undefined) {
    const hasTooFew = tournament.entrants.filter(({ isWithdrawn }) => !isWithdrawn).length < 2;
    const values = { ...numbers, when: countdown(round.overAt + BETWEEN_ROUNDS_MS) };
    return say(hasTooFew ? "tournament.status.too-few" : "tournament.status.break", values);
  }
  if (round.heldUp) {
    const permissions = say.list(round.heldUp.missing.map((name) => say(`permission.${name}`)));
    const advice = permissions
      ? say("tournament.held-up.permission", { permissions })
      : say("tournament.held-up.unknown");
    return `${say("tournament.status.held-up", numbers)} ${advice}`;
  }
  if (round.endsAt === null) return say("tournament.status.seating", numbers);
  if (round.isTimeUp) return say("tournament.status.time-up", numbers);
  return say("tournament.status.playing", { ...numbers, when: countdown(round.endsAt) });
}

/** Each suggestion shows its date, since a weekly tournament may have the same name every week. */
export function tournamentSuggestions(
  say: Say,
  listed: { id: string; name: string; createdAt: number }[],
): Suggestion[] {
  const dates = new Intl.DateTimeFormat(say.locale, { dateStyle: "medium", timeZone: "UTC" });
  return listed.map(({ id, name, createdAt }) => ({
    name: `${isolated(name)} · ${dates.format(createdAt)}`,
    value: id,
  }));
}
