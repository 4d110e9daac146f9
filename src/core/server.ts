export interface ServerSettings {
  startingPot: number;
  /** 0 for no limit. */
  maxBet: number;
  refill: "now" | "daily";
}

export interface Server {
  settings: ServerSettings;
  /** The log entry of the latest reset of the whole server, undone or not; 0 before the first. */
  season: number;
}

export const NEW_SERVER: Server = { settings: { startingPot: 50, maxBet: 0, refill: "now" }, season: 0 };
