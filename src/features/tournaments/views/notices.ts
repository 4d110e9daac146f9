// The short messages about a tournament.

import { ButtonStyle } from "discord.js";
import type { Person } from "../../../platform/basics/person.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { button, COLOURS, type Reply, row } from "../../../platform/views/reply.ts";
import { lines, oneLine, person, personOrFormer, plain, quoted } from "../../../platform/views/text.ts";
import {
  handButton,
  peopleAt,
  type Seating,
  sideOf,
  standingsButton,
  type TournamentMatch,
} from "../../dominoes/index.ts";
import { playersOf, sideIn, unplayed } from "../rules/matches.ts";
import type { Award } from "../rules/rounds.ts";
import { championsOf, standingsOf } from "../rules/standings.ts";
import type { Entrant, MatchNumber, Tournament } from "../rules/tournament.ts";
import {
  entrantOf,
  entryOf,
  hasStarted,
  idsOn,
  isInLastRound,
  pairingAt,
  seatsItsTables,
  takesLatecomers,
} from "../rules/tournament.ts";
import { numberedLine } from "./match-lines.ts";
import { championBadgeLine, entrantNames, MOST_NAMED, titleLine, titleOf } from "./names.ts";
import { hasMedal, standingLine, statusLine } from "./standings.ts";

function notice(tournament: Tournament, ...texts: (string | false | undefined)[]): Reply {
  return { embed: { title: titleOf(tournament), description: lines(...texts), color: COLOURS.neutral } };
}

/** Names the person, with their partner if they have one. */
function sideOfPerson(say: Say, tournament: Tournament, who: Person): string {
  return entrantNames(say, entryOf(tournament, who.id) ?? { people: [who] });
}

export function signedUpView(say: Say, tournament: Tournament, userId: string): Reply {
  const { rules, days } = tournament;
  const texts = !hasStarted(tournament)
    ? [say(days ? "league.signed-up" : "tournament.signed-up"), rules.partners && say("tournament.pairs-by-lot")]
    : entrantOf(tournament, userId) >= 0
      ? [say("tournament.back")]
      : [say("tournament.late"), rules.partners && say("tournament.late.pairs")];
  return { ...notice(tournament, ...texts), isPrivate: true };
}

export function offerView(say: Say, id: string, tournament: Tournament, asker: Person, partner: Person): Reply {
  return {
    ...notice(tournament, say("tournament.offer", { asker: person(asker), partner: person(partner) })),
    rows: [
      row(
        button(say("button.accept"), ["partner-accept", id, asker.id], ButtonStyle.Success),
        button(say("button.decline"), ["partner-decline", id, asker.id]),
      ),
    ],
  };
}

export function answeredOfferView(say: Say, tournament: Tournament, askerId: string, partner: Person): Reply {
  const { people = [] } = entryOf(tournament, askerId) ?? {};
  const key = people.length === 2 ? "tournament.offer.accepted" : "tournament.offer.declined";
  const text = say(key, { asker: personOrFormer(say, people[0] as Person), partner: person(partner) });
  return { ...notice(tournament, text), inPlace: true };
}

/**
 * `by` is whoever removed the player, if they did not withdraw themselves. The message pings a removed player and any
 * partner.
 */
export function withdrawnView(say: Say, tournament: Tournament, who: Person, partner?: Person, by?: Person): Reply {
  const [players, isUnderWay] = [person(who), entrantOf(tournament, who.id) >= 0];
  const text = by ? say("tournament.removed", { players, by: person(by) }) : say("tournament.left", { players });
  const fate =
    partner && say(`tournament.partner.${isUnderWay ? "out" : "alone"}`, { partner: personOrFormer(say, partner) });
  // Where Pips seats the tables, those tell the rivals.
  const lost = seatsItsTables(tournament)
    ? []
    : unplayed(tournament).filter((at) => sideIn(tournament, at, who.id) >= 0);
  const rivals = playersOf(tournament, lost).filter((id) => id !== who.id);
  const pings = [...new Set([by ? who.id : "", partner?.id ?? "", ...rivals])].filter((id) => id && id !== by?.id);
  return {
    ...notice(tournament, text, fate, tournament.league && say("league.withdrawn")),
    pings,
    isPrivate: !by && !partner && !isUnderWay,
  };
}

/** Tells the entrant at index `bye` that they sit out the latest round. */
export function byeView(say: Say, tournament: Tournament, bye: number): Reply {
  const { rounds, entrants } = tournament;
  const text = say("tournament.bye.notice", {
    round: rounds.length,
    players: entrantNames(say, entrants[bye] as Entrant),
  });
  return { ...notice(tournament, text), pings: idsOn(tournament, [bye]) };
}

export function startedView(say: Say, tournament: Tournament): Reply {
  const { entrants, roundCount, leftOver } = tournament;
  return notice(
    tournament,
    say(tournament.days ? "league.started" : "tournament.started", {
      entrants: entrants.length,
      rounds: roundCount ?? 0,
    }),
    takesLatecomers(tournament) && `-# ${say("tournament.still-open")}`,
    leftOver && say("tournament.left-over", { player: personOrFormer(say, leftOver) }),
  );
}

/** A thread's name is shown as it is, with no markdown. */
export function threadName(say: Say, name: string, at: MatchNumber): string {
  return say("table.name.tournament", { name: oneLine(name), ...at });
}

/** Pings everyone at the table. */
export function callView(say: Say, tableId: string, table: Seating): object {
  const [tournamentMatch, users] = [table.tournamentMatch as TournamentMatch, peopleAt(table).map(({ id }) => id)];
  const [one, other] = [0, 1].map((side) =>
    say.list(users.filter((_, seat) => sideOf(table.rules, seat) === side).map((id) => `<@${id}>`)),
  ) as [string, string];
  return {
    content: lines(
      `**${say("table.name.tournament", { ...tournamentMatch, name: plain(tournamentMatch.name) })}**`,
      say("tournament.call", { one, other }),
      `-# ${say("tournament.call.clock")}`,
    ),
    components: [row(handButton(say, tableId))],
    allowed_mentions: { parse: [], users },
  };
}

/** It pings the players of a match that had finished, or of a league's. At a night, they are at the table and know. */
export function awardView(
  say: Say,
  id: string,
  { at, before, after }: Award,
  { winner, by, reason }: { winner: Person; by: Person; reason?: string },
): Reply {
  const { round, table } = at;
  const values = { round, table, players: sideOfPerson(say, after, winner), by: person(by) };
  const text =
    seatsItsTables(after) && pairingAt(after, at)?.outcome?.how !== "reported"
      ? say("tournament.awarded", values)
      : lines(say("tournament.recorded", values), numberedLine(say, after, at));
  const pairing = pairingAt(before, at);
  return {
    ...notice(
      after,
      text,
      reason && say("tournament.reason", { reason: quoted(say, reason) }),
      championsOf(before).join() !== championsOf(after).join() && titleLine(say, after),
      !after.isInPerson && `-# ${say("tournament.awarded.ratings")}`,
    ),
    rows: [row(standingsButton(say, id))],
    pings: idsOn(after, pairing && (pairing.outcome || after.league) ? pairing.entrants : []).filter(
      (userId) => userId !== by.id,
    ),
  };
}

/** With `isCorrected`, the end has been announced before, and a `result` has since moved the title. */
export function endView(
  say: Say,
  id: string,
  tournament: Tournament,
  isCorrected = false,
  firstTitles: string[] = [],
): Reply {
  const { stoppedBy, rounds, ending } = tournament;
  const cause = stoppedBy
    ? say("tournament.stopped-by", { by: personOrFormer(say, stoppedBy) })
    : rounds.at(-1)?.isVoid && say(tournament.isInPerson ? "tournament.gave-up.in-person" : "tournament.gave-up");
  const opening = isCorrected
    ? [say("tournament.corrected")]
    : [
        statusLine(say, tournament),
        cause,
        ending === "finished" && !isInLastRound(tournament) && say("tournament.ended-early"),
      ];
  if (ending === "called-off") return notice(tournament, ...opening);
  const podium = standingsOf(tournament)
    .filter((one) => hasMedal(tournament, one))
    .slice(0, MOST_NAMED);
  const { embed } = notice(
    tournament,
    ...opening,
    titleLine(say, tournament),
    ...podium.map((one) => standingLine(say, tournament, one)),
    championBadgeLine(say, tournament, firstTitles),
  );
  return {
    embed: { ...embed, color: COLOURS.triple, footer: podium.length > 0 ? { text: say("tournament.key") } : undefined },
    rows: [row(standingsButton(say, id))],
    // A night's winners are there to see it. A league's may not have looked for days.
    pings: tournament.league ? championsOf(tournament) : [],
  };
}
