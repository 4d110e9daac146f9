// Solitaire Dice, its rounds, and the pots and seasons that it is played for.

import { diceCommand, potsCommand } from "../../../commands/dice/commands.ts";
import type { Feature } from "../../platform/feature.ts";
import { messageOf } from "../../platform/runtime/host-error.ts";
import { serverRecords } from "../servers/index.ts";
import type { DiceContext } from "./context.ts";
import { connectDice, diceServices } from "./context.ts";
import { loadFaces } from "./faces.ts";
import { lastGameRecords, playerRecords, waitRecords } from "./records/players.ts";
import { roundRecords } from "./records/rounds.ts";
import { medalRecords, seasonRecords } from "./records/seasons.ts";
import type { DiceProblem } from "./rules/refusal.ts";
import { announceSeason } from "./season-announcement.ts";
import { diceProblemView } from "./views/refusals.ts";

export const dice: Feature<DiceContext> = {
  records: [seasonRecords, medalRecords, waitRecords, lastGameRecords, playerRecords, roundRecords],
  services: diceServices,
  connect: connectDice,
  commands: [diceCommand, potsCommand],
  explain: (say, problem) => diceProblemView(say, problem as DiceProblem),

  jobs: (context) => [
    { kind: roundRecords, name: "round", paced: "never", run: (ids) => context.roundRunner.run(...ids) },
    // Most servers share a midnight, and ending all their seasons at once would hold up every bet.
    { kind: serverRecords, name: "season-end", paced: "always", run: ([guildId]) => context.seasons.ready(guildId) },
    { kind: serverRecords, name: "season-announcement", paced: "always", run: ([id]) => announceSeason(context, id) },
    { kind: waitRecords, name: "expiry", paced: "always", run: (ids) => context.remains.deleteAfterToday(...ids) },
  ],

  async prepare({ api, applicationId, faces, log }) {
    try {
      faces.push(...(await loadFaces(api, applicationId)));
    } catch (error) {
      log.warn(
        { cause: messageOf(error) },
        "The dice faces were not uploaded, so dice are in text until the next start",
      );
    }
  },
};

// What later features may use.
export type { DiceContext, DiceServices, LaterSetting } from "./context.ts";
export { announcement } from "./views/pots/moderation.ts";
