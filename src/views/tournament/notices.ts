// The short messages round a tournament.

import { ButtonStyle } from "discord.js";
import { sideOf } from "../../core/dominoes/match/rules.ts";
import { type Fixture, peopleAt, type Seating } from "../../core/dominoes/table.ts";
import { completeRounds } from "../../core/dominoes/tournament/rounds.ts";
import { standingsOf } from "../../core/dominoes/tournament/standings.ts";
import type { MatchNumber, Tournament } from "../../core/dominoes/tournament/tournament.ts";
import { entrantOf, hasStarted } from "../../core/dominoes/tournament/tournament.ts";
import type { Person } from "../../core/person.ts";
import type { Say } from "../../languages/language.ts";
import { confirmView } from "../confirm.ts";
import { handButton } from "../dominoes/buttons.ts";
import { button, COLOURS, type Reply, row } from "../reply.ts";
import { lines, oneLine, person, plain, quoted } from "../text.ts";
import { mentionOf, mentionsOf, shortNamesOf, titleOf } from "./names.ts";
import { standingLine, standingsButton, statusLine } from "./standings.ts";

/** Those who share a place are all named, up to a page of them. */
const MOST_ON_PODIUM = 10;

function notice(tournament: Tournament, ...texts: (string | false | undefined)[]): Reply {
  return { embed: { title: titleOf(tournament), description: lines(...texts), color: COLOURS.neutral } };
}

/** Them, with their partner if they have one. */
function sideOfPerson(say: Say, tournament: Tournament, who: Person): string {
  return mentionsOf(say, tournament.entrants[entrantOf(tournament, who.id)] ?? { people: [who] });
}

export function signedUpView(say: Say, tournament: Tournament): Reply {
  const { partners } = tournament.rules;
  return {
    ...notice(tournament, say("tournament.signed-up"), partners && say("tournament.pairs-by-lot")),
    isPrivate: true,
  };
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
    pings: partner.id,
  };
}

export function answeredOfferView(say: Say, tournament: Tournament, askerId: string, partner: Person): Reply {
  const { people = [] } = tournament.entrants[entrantOf(tournament, askerId)] ?? {};
  const key = people.length === 2 ? "tournament.offer.accepted" : "tournament.offer.declined";
  const text = say(key, { asker: mentionOf(say, people[0] as Person), partner: person(partner) });
  return { ...notice(tournament, text), inPlace: true };
}

/** `by` is whoever did it, if that was someone else. */
export function withdrawnView(say: Say, tournament: Tournament, who: Person, by?: Person): Reply {
  const players = sideOfPerson(say, tournament, who);
  const text = by ? say("tournament.removed", { players, by: person(by) }) : say("tournament.left", { players });
  return { ...notice(tournament, text), isPrivate: !by && !hasStarted(tournament) };
}

export function withdrawQuestion(say: Say, id: string): Reply {
  const [title, text] = [say("tournament.withdraw.title"), say("tournament.withdraw.question")];
  return confirmView(say, { title, text, action: "tournament-leave", id });
}

export function startedView(say: Say, tournament: Tournament): Reply {
  const { entrants, roundCount, leftOver, rounds } = tournament;
  const bye = entrants[rounds[0]?.bye ?? -1];
  return notice(
    tournament,
    say("tournament.started", { entrants: entrants.length, rounds: roundCount ?? 0 }),
    bye && say("tournament.bye", { names: shortNamesOf(say, bye) }),
    leftOver && say("tournament.left-over", { player: mentionOf(say, leftOver) }),
  );
}

/** A thread's name is shown as it is, with no markdown. */
export function threadName(say: Say, name: string, at: MatchNumber): string {
  return say("table.name.tournament", { name: oneLine(name), ...at });
}

/** Pings everyone at the table. */
export function callView(say: Say, tableId: string, table: Seating): object {
  const [fixture, users] = [table.fixture as Fixture, peopleAt(table).map(({ id }) => id)];
  const [one, other] = [0, 1].map((side) =>
    say.list(users.filter((_, seat) => sideOf(table.rules, seat) === side).map((id) => `<@${id}>`)),
  ) as [string, string];
  return {
    content: lines(
      `**${say("table.name.tournament", { ...fixture, name: plain(fixture.name) })}**`,
      say("tournament.call", { one, other }),
      `-# ${say("tournament.call.clock")}`,
    ),
    components: [row(handButton(say, tableId))],
    allowed_mentions: { parse: [], users },
  };
}

export function awardView(
  say: Say,
  id: string,
  tournament: Tournament,
  award: { at: MatchNumber; winner: Person; by: Person; reason?: string },
): Reply {
  const { at, winner, by, reason } = award;
  const text = say("tournament.awarded", { ...at, players: sideOfPerson(say, tournament, winner), by: person(by) });
  return {
    ...notice(
      tournament,
      text,
      reason && say("tournament.reason", { reason: quoted(say, reason) }),
      `-# ${say("tournament.awarded.ratings")}`,
    ),
    rows: [row(standingsButton(say, id))],
  };
}

export function stopQuestion(say: Say, id: string, tournament: Tournament): Reply {
  const text = say("tournament.stop.question", { rounds: completeRounds(tournament) });
  return confirmView(say, { title: say("tournament.stop.title"), text, action: "tournament-stop", id });
}

export function endView(say: Say, id: string, tournament: Tournament): Reply {
  if (tournament.ending === "called-off") return notice(tournament, statusLine(say, tournament));
  const podium = standingsOf(tournament)
    .filter(({ place }) => place <= 3)
    .slice(0, MOST_ON_PODIUM);
  const champions = podium.filter(({ place }) => place === 1);
  const { embed } = notice(
    tournament,
    statusLine(say, tournament),
    say("tournament.champions", { names: say.list(champions.map((one) => shortNamesOf(say, one))) }),
    ...podium.map((one) => standingLine(say, tournament, one)),
  );
  return {
    embed: { ...embed, color: COLOURS.triple, footer: { text: say("tournament.key") } },
    rows: [row(standingsButton(say, id))],
  };
}
