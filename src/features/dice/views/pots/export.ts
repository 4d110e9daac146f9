import type { Say } from "../../../../platform/languages/language.ts";
import { csvFile, type Exporter, type Sheet } from "../../../../platform/views/csv.ts";
import { COLOURS, type Reply } from "../../../../platform/views/reply.ts";
import { lines, nameOf } from "../../../../platform/views/text.ts";
import type { FullStanding } from "../../rules/pots/standings.ts";

export interface ExportedSeason {
  number: number;
  isOver: boolean;
  /** How many have a place. A past season keeps the rows of only the first. */
  players: number;
  /** In order of place. */
  rows: FullStanding[];
}

const COLUMNS: Sheet<FullStanding>["columns"] = {
  place: (row) => row.place,
  name: (row) => row.id && nameOf(row),
  // A spreadsheet would round a bare id to 15 digits.
  id: (row) => row.id && `<@${row.id}>`,
  pot: (row) => row.pot,
  bets: (row) => row.bets,
  refills: (row) => row.refills,
};

export async function exportView(say: Say, season: ExportedSeason, exporter: Exporter): Promise<Reply> {
  const { number, isOver, rows } = season;
  const name = `standings-season-${number}${isOver ? "" : "-so-far"}`;
  const { file, shown } = await csvFile({ name, columns: COLUMNS, rows }, exporter);
  return {
    embed: {
      title: say(isOver ? "top.past-title" : "export.title", { season: number }),
      description: lines(contentsText(say, season, shown), say("export.places")),
      color: COLOURS.neutral,
    },
    files: [file],
    isPrivate: true,
  };
}

function contentsText(say: Say, { players, rows }: ExportedSeason, shown: number): string {
  if (shown < rows.length) return say("export.cut", { shown, players });
  return shown < players ? say("export.kept", { shown, players }) : say("export.whole", { players });
}
