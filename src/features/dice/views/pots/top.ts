import type { APIEmbedField } from "discord.js";
import type { Person } from "../../../../platform/basics/person.ts";
import { renamed } from "../../../../platform/basics/person.ts";
import type { Say } from "../../../../platform/languages/language.ts";
import { pageOf } from "../../../../platform/views/pages.ts";
import type { Reply } from "../../../../platform/views/reply.ts";
import { COLOURS, row, wideField } from "../../../../platform/views/reply.ts";
import { dateOf, lines, mentioned } from "../../../../platform/views/text.ts";
import type { Server } from "../../../servers/index.ts";
import type { Leaderboard } from "../../rules/pots/leaderboard.ts";
import type { PastSeason } from "../../rules/pots/past-season.ts";
import type { Placed } from "../../rules/pots/standings.ts";
import { Ranking } from "../../rules/pots/standings.ts";
import { newBadgesLines } from "../badges.ts";
import { startButton } from "../game-buttons.ts";
import { endText, podiumFields } from "./seasons.ts";
import { standingText } from "./standings.ts";

export const PLACES_A_PAGE = 10;

export function topView(
  say: Say,
  board: Leaderboard,
  caller: Person,
  page: number,
  { server, unannounced }: { server: Server; unannounced: PastSeason | undefined },
): Reply {
  const { items, label, rows } = pageOf(say, board.ranking, PLACES_A_PAGE, page, "top", caller.id);
  const own = ownPlace(say, board.placeOf(caller.id), caller, board.ranking.length);
  const about = lines(
    endText(say, server.endsAt),
    server.numbered > 0 && say("top.past-seasons", { last: server.numbered }),
    ...newBadgesLines(say, unannounced?.rows ?? [], mentioned),
  );
  return {
    embed: {
      title: `🏆 ${say("top.title")}`,
      description: listOf(say, renamed(items, [caller])) || say("top.empty"),
      color: COLOURS.triple,
      fields: [
        wideField(say("field.your-place"), own ?? say("top.own.unlisted", { player: mentioned(caller) })),
        ...(about ? [wideField(say("field.season"), about)] : []),
        ...(unannounced
          ? podiumFields(say, say("season.over", { season: unannounced.number }), unannounced, 2, mentioned)
          : []),
      ],
      footer: { text: label },
    },
    rows: own ? rows : [...rows, row(startButton(say))],
  };
}

export function pastTopView(
  say: Say,
  { number, endedAt, players, rows: kept }: PastSeason,
  caller: Person,
  page: number,
): Reply {
  const ranked = new Ranking(kept);
  const { items, label, rows } = pageOf(say, ranked, PLACES_A_PAGE, page, "past-top", caller.id, String(number));
  const own = ranked.placeOf(kept.find(({ id }) => id === caller.id));
  const fields: APIEmbedField[] = [
    wideField(
      say("field.your-place"),
      ownPlace(say, own, caller, players) ?? say("top.own.not-kept", { player: mentioned(caller) }),
    ),
    wideField(say("field.season"), say("top.ended", { when: dateOf(endedAt) })),
  ];
  return {
    embed: {
      title: `🏆 ${say("top.past-title", { season: number })}`,
      description: listOf(say, renamed(items, [caller])) || say("top.past-empty"),
      color: COLOURS.triple,
      fields,
      footer: { text: label },
    },
    rows,
  };
}

function listOf(say: Say, items: Placed[]): string {
  return lines(...items.map((standing) => standingText(say, standing, mentioned)));
}

function ownPlace(say: Say, own: Placed | undefined, caller: Person, players: number): string | undefined {
  return (
    own &&
    say(own.isTied ? "top.own.tied" : "top.own", {
      player: mentioned(caller),
      place: own.place,
      players,
      pot: say.money(own.pot),
    })
  );
}
