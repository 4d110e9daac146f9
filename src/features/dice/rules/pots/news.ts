import type { Person } from "../../../../platform/basics/person.ts";
import type { PotChange, Server } from "../../../servers/rules/index.ts";
import type { PastSeason } from "./past-season.ts";

/** What came of a moderator's change to one pot, or of its undo. */
export interface PotNews {
  /** Its log entry. */
  number: number;
  action: PotChange["action"];
  /** The entry that it took back, if it is an undo. */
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

/** What came of ending a season. One with no bets is not kept. */
export interface SeasonNews {
  entry: number;
  season: PastSeason | undefined;
  server: Server;
}
