import type { Person } from "../../../../platform/basics/person.ts";
import type { PotChange, Server } from "../../../servers/rules/index.ts";
import type { PastSeason } from "./past-season.ts";

/** The outcome of a moderator's change to one pot, or of undoing that change. */
export interface PotNews {
  /** The number of the change's log entry. */
  number: number;
  action: PotChange["action"];
  /** For an undo, the number of the entry that was undone. */
  undone?: number;
  target: Person;
  from: PotChange["from"];
  to: number;
  endedGame: boolean;
  hitLimit?: boolean;
  /** The player had never played, and has no pot again. */
  hasNoPot?: boolean;
  /** The server's record had to be rebuilt, without its settings. */
  lostSettings: boolean;
}

/** The outcome of ending a season. `season` is undefined if it had no bets, as such a season is not kept. */
export interface SeasonNews {
  entry: number;
  season: PastSeason | undefined;
  server: Server;
}
