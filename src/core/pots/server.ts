export const REFILLS = ["now", "daily"] as const;

export interface ServerSettings {
  startingPot: number;
  /** 0 for no limit. */
  maxBet: number;
  refill: (typeof REFILLS)[number];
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
  /** The latest starts that stand, oldest first. The first only marks how far back the list goes. */
  seasons: SeasonStart[];
}

export const NEW_SERVER: Server = {
  settings: { startingPot: 50, maxBet: 0, refill: "now" },
  latestEnd: 0,
  seasons: [{ entry: 0, startingPot: 50 }],
};
