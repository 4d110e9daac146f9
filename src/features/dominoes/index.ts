// The domino set, matches at tables, the computer player, and ratings.

import { clearRating } from "../../../commands/dominoes/clear-rating.ts";
import { tableCommand } from "../../../commands/dominoes/commands.ts";
import { dominoes as drawCommand } from "../../../commands/dominoes/draw.ts";
import type { Uptime } from "../../platform/basics/uptime.ts";
import type { Feature } from "../../platform/feature.ts";
import type { Job } from "../../platform/jobs/job.ts";
import { expiryOf } from "../../platform/jobs/job.ts";
import type { DominoesContext } from "./context.ts";
import { connectDominoes } from "./context.ts";
import { careerRecords } from "./records/careers.ts";
import { matchRecords, playedRecords } from "./records/history.ts";
import { seatRecords, type TableRef, tableRecords } from "./records/tables.ts";
import { dominoesServices } from "./services.ts";
import { runClock } from "./tables/clock.ts";

export const dominoes: Feature<DominoesContext> = {
  records: [seatRecords, careerRecords, playedRecords, matchRecords, tableRecords],
  services: dominoesServices,
  connect: connectDominoes,
  commands: [drawCommand, tableCommand],
  subcommands: { pots: [clearRating] },
  stop: ({ tables }) => tables.stop(),

  jobs(context) {
    const { tables, tableMessages, pings } = context;
    const forTables = (name: string, work: (ref: TableRef, uptime: Uptime) => Promise<unknown>): Job => ({
      kind: tableRecords,
      name,
      async run([guildId, tableId], uptime) {
        const ref = { guildId, tableId };
        // The runner deletes a damaged record after whichever job finds it.
        return (await tables.storage.read(ref)) ? work(ref, uptime) : tables.storage.dropPointersIfDamaged(ref);
      },
    });
    const clock = (ref: TableRef, uptime: Uptime): Promise<void> => runClock(context, ref, uptime);
    return [
      { ...forTables("clock", clock), paced: "never" },
      { ...forTables("slow-clock", clock), paced: "always" },
      forTables("message", (ref) => tableMessages.update(ref)),
      forTables("ping", (ref, uptime) => pings.update(ref, uptime)),
      expiryOf(matchRecords, context),
      expiryOf(playedRecords, context),
    ];
  },
};

// What later features may use.
export { answerWithHand, answerWithTable } from "./answers.ts";
export type { DominoesContext } from "./context.ts";
export { gameOption, targetOption } from "./options.ts";
export { match, rules } from "./records/matches.ts";
export type { StoredTable, TableRef, TableVenue } from "./records/tables.ts";
export { newTableId, tableSlot } from "./records/tables.ts";
export type { Match, OwnMatch } from "./rules/match/log.ts";
export { GAMES, ruleSetOf, sideOf, targetOf } from "./rules/match/rules.ts";
export type { SeatView } from "./rules/match/seat-view.ts";
export type { Move } from "./rules/match/state.ts";
export { dominoOf } from "./rules/match/tile.ts";
export { isProvisional } from "./rules/ratings/career.ts";
export { ratingOf } from "./rules/ratings/skill.ts";
export { consequencesOf } from "./rules/table/consequences.ts";
export { mayTakeDays } from "./rules/table/pace.ts";
export type { TableSetup } from "./rules/table/seating.ts";
export type { LeagueMatch } from "./rules/table/table.ts";
export {
  isInPlay,
  peopleAt,
  peopleOn,
  type Seating,
  seatOf,
  type Table,
  type TournamentMatch,
  tableError,
  tournamentOf,
  waitsFor,
} from "./rules/table/table.ts";
export { type TableView, viewOfTable } from "./rules/table/table-view.ts";
export { isUnreachable, type OfferedMove } from "./rules/table/turns.ts";
export type { DominoesServices } from "./services.ts";
export type { EndListener, TableUpdate } from "./tables/storage.ts";
export { Tables } from "./tables/tables.ts";
export { handButton, quickMatchButton, standingsButton } from "./views/buttons.ts";
export { careerView } from "./views/careers.ts";
export { lastHandField } from "./views/hand-result.ts";
export { handSum } from "./views/hand-sum.ts";
export { keycap, type ListEntry, tableLine } from "./views/list.ts";
export { moveLabel, moveRows } from "./views/move-buttons.ts";
export { againstComputer, type Player, playersAt, seatName } from "./views/names.ts";
export { newsLine } from "./views/news.ts";
export { playButton } from "./views/play-button.ts";
export { consequencesText } from "./views/questions.ts";
export { endedScreen, liveScreen, type Screen } from "./views/screen.ts";
export { happeningLine } from "./views/screen-fields.ts";
export { screenPicture, seatKey } from "./views/screen-picture.ts";
export { matchSuggestions } from "./views/suggestions.ts";
export { handField, turnView } from "./views/turn.ts";
