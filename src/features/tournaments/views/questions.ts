// What Pips asks before it withdraws someone, gives a result or stops a tournament.

import type { Person } from "../../../platform/basics/person.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { confirmView } from "../../../platform/views/confirm.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { lines, person } from "../../../platform/views/text.ts";
import { type Award, completeRounds } from "../rules/rounds.ts";
import { championsOf, type Standing, standingsOf } from "../rules/standings.ts";
import { type Pairing, pairingAt, type Tournament } from "../rules/tournament.ts";
import { tableLine } from "./card.ts";
import { shortNamesOf, titleLine, titleOf } from "./names.ts";

export function withdrawQuestion(say: Say, id: string, consequences?: string, removed?: Person): Reply {
  const title = say(removed ? "tournament.remove.title" : "tournament.withdraw.title");
  const text = lines(
    removed ? say("tournament.remove.question", { player: person(removed) }) : say("tournament.withdraw.question"),
    consequences,
  );
  return confirmView(say, { title, text, action: "tournament-leave", id });
}

export function awardQuestion(say: Say, id: string, { at, before, after }: Award): Reply {
  const pairing = pairingAt(before, at) as Pairing;
  const changes = pairing.entrants.map((entrant) => {
    const [was, is] = [before, after].map((one) => standingsOf(one).find((row) => row.entrant === entrant)) as [
      Standing,
      Standing,
    ];
    const [from, to] = [was, is].map(({ place }) => say("place", { place })) as [string, string];
    return say("tournament.result.change", { names: shortNamesOf(say, is), wins: is.wins, from, to });
  });
  const names = shortNamesOf(say, before.entrants[pairing.entrants[at.side] as number]);
  const isTitleNews = before.ending !== after.ending || championsOf(before).join() !== championsOf(after).join();
  const text = lines(
    titleOf(before),
    tableLine(say, before, pairing, at.table),
    say(`tournament.result.${pairing.outcome ? "finished" : "in-play"}`, { names }),
    ...changes,
    isTitleNews && `${say("tournament.if-confirmed")} ${titleLine(say, after)}`,
    at.round > 1 && `-# ${say("tournament.result.other-round")}`,
  );
  const title = say("tournament.result.title", { round: at.round });
  return confirmView(say, { title, text, action: "tournament-result", id });
}

/** `stopped` is the tournament as stopping would leave it. */
export function stopQuestion(say: Say, id: string, stopped: Tournament): Reply {
  const { pairings = [], bye = null } = stopped.rounds.find(({ isVoid }) => isVoid) ?? {};
  const finished = pairings.filter(({ outcome }) => outcome).length;
  const text = lines(
    titleOf(stopped),
    say("tournament.stop.question", { rounds: completeRounds(stopped) }),
    finished > 0 && say("tournament.stop.dropped", { matches: finished, round: stopped.rounds.length }),
    pairings.length > finished && say("tournament.stop.broken-off", { matches: pairings.length - finished }),
    bye !== null && say("tournament.stop.bye"),
    stopped.final && `${say("tournament.if-confirmed")} ${titleLine(say, stopped)}`,
  );
  return confirmView(say, { title: say("tournament.stop.title"), text, action: "tournament-stop", id });
}
