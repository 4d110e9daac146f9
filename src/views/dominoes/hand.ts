import { ButtonStyle } from "discord.js";
import type { SeatView } from "../../core/dominoes/match/seat-view.ts";
import type { TableView } from "../../core/dominoes/table-view.ts";
import type { Say } from "../../languages/language.ts";
import type { Reply, Row } from "../reply.ts";
import { button, COLOURS, row } from "../reply.ts";
import { rematchButton, reviewButton } from "./buttons.ts";
import { earlierHandsField, lastHandField } from "./hand-result.ts";
import { ratingsField, resultHeadline } from "./match-result.ts";
import { MOST_ROWS, moveRows } from "./move-buttons.ts";
import { playersAt } from "./names.ts";
import { closedView } from "./notices.ts";
import { endedScreen, finalScreen, liveScreen } from "./screen.ts";
import { turnView } from "./turn.ts";

/** A seated person's private view. `wasStale` adds that their click played nothing. */
export function handView(say: Say, tableId: string, view: TableView, wasStale = false): Reply {
  const reply = stageView(say, tableId, view, wasStale ? say("hand.played-nothing") : undefined);
  return { ...reply, isPrivate: true };
}

function stageView(say: Say, tableId: string, view: TableView, footer: string | undefined): Reply {
  const { position, result, unread } = view;
  if (view.isClosed && !result?.ranks && result?.ending !== "called-off") return closedView(say);
  if (!position) return { embed: { description: say("hand.not-dealt"), color: COLOURS.even } };
  if (result) return finishedView(say, tableId, view, position, footer);

  const players = playersAt(say, view);
  const claim = view.mayClaim ? [row(button(say("button.claim"), ["claim", tableId], ButtonStyle.Success))] : [];
  if (unread) {
    const next = button(say("button.next-hand"), ["next-hand", tableId, unread.last.hand], ButtonStyle.Primary);
    return turnView(say, endedScreen(position, players, unread.last), {
      fields: [
        ...earlierHandsField(say, position.rules, players, unread.earlier),
        ...lastHandField(say, position, players),
      ],
      rows: [row(next), ...claim],
      footer,
    });
  }
  const screen = liveScreen(position, players);
  const wasMovedFor = screen.news.some(
    (one) => one.kind === "play" && one.seat === position.seat && one.by === "computer",
  );
  return turnView(say, screen, {
    rows: [...turnRows(say, tableId, view, position), ...claim].slice(0, MOST_ROWS),
    footer: footer ?? (wasMovedFor ? say("hand.moved-for") : undefined),
  });
}

function turnRows(say: Say, tableId: string, { turnCount }: TableView, position: SeatView): Row[] {
  if (position.moves.length === 0) return [row(button(say("button.refresh"), ["hand", tableId]))];
  return moveRows(say, position, ["move", tableId, turnCount]);
}

function finishedView(say: Say, tableId: string, view: TableView, position: SeatView, footer?: string): Reply {
  const buttons = [...(view.isClosed ? [] : [rematchButton(say, tableId)]), ...reviewButton(say, tableId, view)];
  const [title, rows] = [resultHeadline(say, view), buttons.length > 0 ? [row(...buttons)] : []];
  if (!view.result?.ranks)
    return { embed: { title, description: say("match.called-off.why"), color: COLOURS.even }, rows };
  const screen = finalScreen(position, playersAt(say, view));
  const ending = position.winner === null ? [] : lastHandField(say, position, screen.players);
  return turnView(say, screen, { title, fields: [...ending, ...ratingsField(say, view)], rows, footer });
}
