import type { Badge, ServerSettings } from "../../servers/rules/index.ts";
import type { RollsLeft } from "./allowance.ts";
import type { Roll } from "./game.ts";
import type { Player, Playing, SavedGame } from "./player.ts";

export type PotSource = "first" | "refill" | "saved";

interface Circumstances {
  settings: ServerSettings;
  /** When an empty pot can be refilled, if that is still to come. */
  nextPotAt?: number;
  /** Present only if the server limits rolls. */
  rolls?: RollsLeft;
  /** The last finished game that had rolls. The news of a roll does not include it. */
  checkable?: SavedGame;
}

/** The outcome of starting a game or betting: the facts that a game's message is made from. */
export type GameNews = Circumstances &
  (
    | { kind: "started"; player: Playing; pot: PotSource }
    | { kind: "running"; player: Playing }
    | { kind: "rolled"; player: Player; roll: Roll; badges?: Badge[] }
    | { kind: "quit"; player: Player }
    | { kind: "stale"; player: Player | undefined }
  );
