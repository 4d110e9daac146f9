import type { Person } from "../../../platform/basics/person.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { nameOf, plain, shortened } from "../../../platform/views/text.ts";
import { type Rules, ruleSetOf, seatsOn, sideOf, targetOf } from "../rules/match/rules.ts";
import type { HandEvent } from "../rules/match/state.ts";
import { isForfeiting, wouldClaimWin } from "../rules/table/forfeits.ts";
import { isPerson, isRated, type SeatedPlayer, type Seating } from "../rules/table/table.ts";
import { isAway } from "../rules/table/turns.ts";

/** Who plays a seat. The names are as typed, and not yet safe in markdown. */
export interface Player {
  name: string;
  /** Whose seat it was before the computer took it. */
  leaver?: string;
  isAway?: boolean;
  isComputer?: boolean;
  /** The match has a result, and this seat's side won it. */
  hasWon?: boolean;
}

/** One name for each seat. Each is the same in every language, so that people at one table can talk about it. */
const COMPUTER_NAMES = ["table.computer.1", "table.computer.2", "table.computer.3", "table.computer.4"] as const;

/** At two seats there is only one computer, so it needs no name of its own. */
export function computerName(say: Say, seats: number, seat: number): string {
  return say((seats > 2 && COMPUTER_NAMES[seat]) || "table.computer");
}

export function endName(end: number): string {
  return "ABCD".charAt(end);
}

/** The computer's name replaces that of a player who has left, except in a tournament or a rated result. */
export function playersAt(say: Say, table: Seating): Player[] {
  const { seats, result } = table;
  const nameFor = (seatedPlayer: SeatedPlayer): string =>
    seatedPlayer.id ? nameOf(seatedPlayer) : say("table.player-who-left");
  return seats.map((seatedPlayer, at) => {
    const hasWon = result?.ranks?.[sideOf(table.rules, at)] === 0;
    const computer = { name: computerName(say, seats.length, at), isComputer: true, hasWon };
    if (!isPerson(seatedPlayer)) return computer;
    const isTaken =
      seatedPlayer.hasLeft && !table.tournamentMatch && (!result || (!isRated(table) && isForfeiting(seatedPlayer)));
    return isTaken
      ? { ...computer, leaver: nameFor(seatedPlayer) }
      : { name: nameFor(seatedPlayer), isAway: !result && isAway(seatedPlayer), hasWon };
  });
}

/** The players of a hand that has no table, such as the daily deal. */
export function againstComputer(say: Say, { name }: Person): Player[] {
  return [{ name }, { name: say("table.computer"), isComputer: true }];
}

export function seatName(players: Player[], seat: number): string {
  return plain(players[seat]?.name ?? "");
}

/** The name of whoever did this. A person's own moves keep their name after they have left. */
export function makerOf(players: Player[], happening: HandEvent): string {
  const { name = "", leaver } = players[happening.seat] ?? {};
  return (happening.kind === "play" && happening.by === "person" && leaver) || name;
}

export function makerName(players: Player[], happening: HandEvent): string {
  return plain(makerOf(players, happening));
}

export function sideName(say: Say, players: Player[], rules: Rules, side: number): string {
  return say.list(seatsOn(rules, side).map((seat) => seatName(players, seat)));
}

export function tableName(say: Say, { rules, isSlow, tournamentMatch, leagueMatch }: Seating): string {
  if (leagueMatch) return say("table.name.league", { ...leagueMatch, name: plain(shortened(leagueMatch.name, 40)) });
  if (tournamentMatch)
    return say("table.name.tournament", { ...tournamentMatch, name: plain(shortened(tournamentMatch.name, 40)) });
  const table = say(rules.partners ? "table.name.partners" : "table.name", { game: say(`table.game.${rules.game}`) });
  return isSlow ? say("table.name.slow", { table }) : table;
}

/** Those whom a seat plays against or, in a lobby, everyone else who is seated. The names are as typed. */
export function rivalsOf(say: Say, table: Seating, seat: number | null): string[] {
  const isRival = (at: number): boolean => seat === null || sideOf(table.rules, at) !== sideOf(table.rules, seat);
  return playersAt(say, table).flatMap(({ name }, at) => (table.seats[at] && isRival(at) ? shortened(name, 16) : []));
}

export function termsLine(say: Say, { rules, level }: Seating, showsLevel: boolean): string {
  const target = targetOf(rules);
  if (!showsLevel) return say("table.terms", { target });
  return say("table.terms.computer", { target, level: say(`table.level.${level}`) });
}

export function restoredLine(say: Say, { restoredHand }: Seating): string | false {
  return restoredHand !== undefined && say("table.restored", { hand: restoredHand });
}

export function lengthWarning(say: Say, { rules }: Seating): string | false {
  return ruleSetOf(rules).wipesScores && targetOf(rules) >= ruleSetOf(rules).target && say("table.long-game");
}

/** What those who wait may do about a slow player, as the name of its sentences. */
export function claimAt(table: Seating): "claim" | "play-on" {
  return !table.isUnpaced || wouldClaimWin(table) ? "claim" : "play-on";
}
