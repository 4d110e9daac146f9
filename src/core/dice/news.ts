import type { ServerSettings } from "../pots/server.ts";
import type { Roll } from "./game.ts";
import type { Player, Playing } from "./player.ts";

export type PotSource = "first" | "refill" | "saved";

/** What came of a start or a bet: the facts that a game's message is made from. */
export type GameNews = { settings: ServerSettings; now: number } & (
  | { kind: "started"; player: Playing; pot: PotSource }
  | { kind: "running"; player: Playing }
  | { kind: "rolled"; player: Player; roll: Roll }
  | { kind: "quit"; player: Player }
  | { kind: "stale"; player: Player | undefined }
);
