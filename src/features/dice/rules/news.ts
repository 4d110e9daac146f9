import type { ServerSettings } from "../../servers/rules/index.ts";
import type { RollsLeft } from "./allowance.ts";
import type { Roll } from "./game.ts";
import type { Player, Playing, SavedGame } from "./player.ts";

export type PotSource = "first" | "refill" | "saved";

interface Circumstances {
  settings: ServerSettings;
  /** When an empty pot can be refilled, if that is still to come. */
  nextPotAt?: number;
  /** Only where rolls are limited. */
  rolls?: RollsLeft;
  /** The last ended game that had rolls. A roll leaves it out. */
  checkable?: SavedGame;
}

/** What came of a start or a bet: the facts that a game's message is made from. */
export type GameNews = Circumstances &
  (
    | { kind: "started"; player: Playing; pot: PotSource }
    | { kind: "running"; player: Playing }
    | { kind: "rolled"; player: Player; roll: Roll }
    | { kind: "quit"; player: Player }
    | { kind: "stale"; player: Player | undefined }
  );
