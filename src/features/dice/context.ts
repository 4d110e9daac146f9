import type { Request } from "../../platform/discord/interactions/request.ts";
import type { Deadline } from "../../platform/store/deadline.ts";
import type { ServersContext, ServersServices } from "../servers/index.ts";
import { DiceGames } from "./games.ts";
import { Pots } from "./pots.ts";
import { playerRecords } from "./records/players.ts";
import { Remains } from "./remains.ts";
import { RoundRunner } from "./round-runner.ts";
import { Rounds } from "./rounds.ts";
import { Seasons } from "./seasons.ts";
import { Standings, serverFromPots } from "./standings.ts";

/** An option of `/pots settings` that a later feature keeps. */
export interface LaterSetting {
  /** It may refuse, before anything is saved. */
  check(request: Request): void;
  /** The deadline is that of a later press, if the command had to be confirmed. */
  change(request: Request, deadline: Deadline): Promise<void>;
  /** Its lines among the settings. */
  text(request: Request): Promise<string>;
}

export function diceServices({ store, clock, moderation, names, privacy }: ServersServices) {
  const standings = new Standings(store);
  const seasons = new Seasons(store, clock, moderation, standings);
  const remains = new Remains(store, clock, seasons);
  moderation.rebuildServer = (guildId) => serverFromPots(store, guildId);
  privacy.forgetWith(playerRecords, (guildId, userId, deadline) => remains.forget(guildId, userId, deadline));
  return {
    standings,
    seasons,
    remains,
    dice: new DiceGames(store, clock, seasons, names),
    rounds: new Rounds(store, clock, seasons, names),
    pots: new Pots(clock, moderation, seasons, names),
  };
}

export function connectDice({ rounds, liveMessages, clock, log }: ServersContext & DiceServices) {
  return {
    roundRunner: new RoundRunner(rounds, liveMessages, clock, log),
    laterSettings: [] as LaterSetting[],
    /** The dice faces as emojis. It is empty until Discord has them. */
    faces: [] as string[],
  };
}

export type DiceServices = ServersServices & ReturnType<typeof diceServices>;
export type DiceContext = ServersContext & DiceServices & ReturnType<typeof connectDice>;
