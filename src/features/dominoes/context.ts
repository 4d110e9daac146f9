import type { Request } from "../../platform/discord/interactions/request.ts";
import type { DiceContext } from "../dice/index.ts";
import { OpenHands } from "./messages/open-hands.ts";
import { Pings } from "./messages/ping.ts";
import { TableMessages } from "./messages/table-message.ts";
import type { DominoesServices } from "./services.ts";
import type { ListEntry } from "./views/list.ts";

export function connectDominoes(context: DiceContext & DominoesServices) {
  const openHands = new OpenHands(context);
  const tableMessages = new TableMessages(context);
  return {
    openHands,
    tableMessages,
    pings: new Pings(context, openHands, tableMessages),
    /** Later features add their own lines to `/domino-table list` here. */
    alsoListed: [] as ((request: Request) => Promise<ListEntry[]>)[],
  };
}

export type DominoesContext = DiceContext & DominoesServices & ReturnType<typeof connectDominoes>;
