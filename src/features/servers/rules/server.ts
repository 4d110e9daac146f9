import type { Venue } from "../../../platform/basics/channel.ts";
import type { Day } from "./calendar.ts";

export const REFILLS = ["now", "daily"] as const;

export const SEASON_LENGTHS = ["manual", "weekly", "monthly"] as const;

export interface ServerSettings {
  startingPot: number;
  /** 0 for no limit. */
  maxBet: number;
  refill: (typeof REFILLS)[number];
  season: (typeof SEASON_LENGTHS)[number];
  /** 0 for no limit; null for what suits the season's length. */
  rollsADay: number | null;
  timeZone: string;
  /** The language of public messages: a language's code, or "auto". */
  language: string;
}

/** The start of a season, named by the log entry that ended the one before. */
export interface SeasonStart {
  entry: number;
  startingPot: number;
}

/** Ending a season, or undoing that, changes only this record. Each pot catches up as it is read. */
export interface Server {
  settings: ServerSettings;
  /** The log entry of the latest season's end, undone or not; 0 before the first. */
  latestEnd: number;
  /**
   * The latest season starts that have not been undone, oldest first. The first only marks how far back the list goes.
   */
  seasons: SeasonStart[];
  /** When this season ends by itself. */
  endsAt: number | null;
  /** Where the end of a season is announced. */
  announcesIn: Venue | null;
  /** How many seasons with bets have ended. */
  numbered: number;
  /** The number of a season whose end has not been announced yet. */
  unannounced: number | null;
  /** The day in which the time zone was last changed. It runs on from `usualEnd` to a midnight of the new zone. */
  longDay: (Day & { usualEnd: number }) | null;
}

export const NEW_SERVER: Server = {
  settings: {
    startingPot: 50,
    maxBet: 0,
    refill: "now",
    season: "manual",
    rollsADay: null,
    timeZone: "UTC",
    language: "auto",
  },
  latestEnd: 0,
  seasons: [{ entry: 0, startingPot: 50 }],
  endsAt: null,
  announcesIn: null,
  numbered: 0,
  unannounced: null,
  longDay: null,
};
