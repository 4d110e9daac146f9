import { Daily } from "../features/daily/daily.ts";
import { DiceGames } from "../features/dice/games.ts";
import { Pots } from "../features/dice/pots.ts";
import { Rounds } from "../features/dice/rounds.ts";
import { Seasons } from "../features/dice/seasons.ts";
import { Standings } from "../features/dice/standings.ts";
import { Careers, careersListener } from "../features/dominoes/careers.ts";
import { History } from "../features/dominoes/history.ts";
import { Tables } from "../features/dominoes/tables/tables.ts";
import { Reviews } from "../features/reviews/reviews.ts";
import { ServerLanguages } from "../features/servers/languages.ts";
import { Manners } from "../features/servers/manners.ts";
import { Moderation } from "../features/servers/moderation.ts";
import { Names } from "../features/servers/names.ts";
import { Privacy } from "../features/servers/privacy.ts";
import { tournamentListener } from "../features/tournaments/storage.ts";
import { Tournaments } from "../features/tournaments/tournaments.ts";
import type { Clock } from "../platform/runtime/clock.ts";
import type { Store } from "../platform/store/store.ts";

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
