import type { Store } from "../store/store.ts";
import type { Clock } from "./clock.ts";
import { Daily } from "./daily.ts";
import { DiceGames } from "./dice.ts";
import { ServerLanguages } from "./languages.ts";
import { Manners } from "./manners.ts";
import { Moderation } from "./moderation.ts";
import { Names } from "./names.ts";
import { Pots } from "./pots.ts";
import { Privacy } from "./privacy.ts";
import { Rounds } from "./rounds.ts";
import { Seasons } from "./seasons.ts";
import { Standings } from "./standings.ts";
import { Careers, careersListener } from "./tables/careers.ts";
import { History } from "./tables/history.ts";
import { Reviews } from "./tables/reviews.ts";
import { Tables } from "./tables/tables.ts";
import { tournamentListener } from "./tournaments/storage.ts";
import { Tournaments } from "./tournaments/tournaments.ts";

/** All that Pips can do, for a command, a timer or the command line to call. */
export interface Services {
  clock: Clock;
  dice: DiceGames;
  rounds: Rounds;
  pots: Pots;
  moderation: Moderation;
  seasons: Seasons;
  standings: Standings;
  tables: Tables;
  tournaments: Tournaments;
  history: History;
  reviews: Reviews;
  careers: Careers;
  daily: Daily;
  names: Names;
  manners: Manners;
  privacy: Privacy;
  languages: ServerLanguages;
}

export function createServices(store: Store, clock: Clock): Services {
  const moderation = new Moderation(store, clock);
  const standings = new Standings(store);
  const names = new Names(store);
  const history = new History(store, clock);
  const manners = new Manners(clock);
  const tables = new Tables(store, clock, manners, [careersListener, history, tournamentListener(clock)]);
  const seasons = new Seasons(store, clock, moderation, standings);
  return {
    clock,
    dice: new DiceGames(store, clock, seasons),
    rounds: new Rounds(store, clock, seasons),
    pots: new Pots(clock, moderation, seasons, names),
    moderation,
    seasons,
    standings,
    tables,
    tournaments: new Tournaments(store, clock, tables),
    history,
    reviews: new Reviews(),
    careers: new Careers(store, moderation),
    daily: new Daily(store, clock, names),
    names,
    manners,
    privacy: new Privacy(store, clock, tables, seasons),
    languages: new ServerLanguages(store),
  };
}
