import { ButtonStyle } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import type { Button, Reply, Row } from "../../../platform/views/reply.ts";
import { button, COLOURS, row, wideField } from "../../../platform/views/reply.ts";
import { countdown, lines } from "../../../platform/views/text.ts";
import { targetOf } from "../rules/match/rules.ts";
import type { SeatView } from "../rules/match/seat-view.ts";
import type { Move } from "../rules/match/state.ts";
import { dominoOf } from "../rules/match/tile.ts";
import { mayTakeDays } from "../rules/table/pace.ts";
import { matchIdOf, peopleAt, tournamentOf } from "../rules/table/table.ts";
import type { TableView } from "../rules/table/table-view.ts";
import { quickMatchButton, rematchButton, reviewButton, standingsButton } from "./buttons.ts";
import { earlierHandsField, lastHandField } from "./hand-result.ts";
import { badgeLines, calledOffLine, causeLines, ratingsField, resultHeadline } from "./match-result.ts";
import { moveRows, withButtons } from "./move-buttons.ts";
import { claimAt, playersAt, restoredLine, termsLine } from "./names.ts";
import { closedView } from "./notices.ts";
import { endedScreen, finalScreen, liveScreen } from "./screen.ts";
import { movesField } from "./screen-fields.ts";
import { tileLines } from "./tile-lines.ts";
import { turnView } from "./turn.ts";

export interface HandExtras {
  /** The player's click was out of date, and played nothing. */
  wasStale?: boolean;
  /** Another table is waiting for this player. */
  hasNextTable?: boolean;
  /** A word on why they are shown this hand. */
  note?: string;
  /** The move that was advised, and why, in markdown. */
  hint?: { move: Move; text: string };
}

/** A seated person's private view. */
export function handView(say: Say, tableId: string, view: TableView, extras: HandExtras = {}): Reply {
  return { ...stageView(say, tableId, view, extras), isPrivate: true };
}

function stageView(
  say: Say,
  tableId: string,
  view: TableView,
  { wasStale, hasNextTable, hint, note }: HandExtras,
): Reply {
  const { position, result, unread } = view;
  if (view.isClosed && !result?.ranks && result?.ending !== "called-off") return closedView(say, view);
  if (!position) return { embed: { description: say("hand.not-dealt"), color: COLOURS.even } };
  // A quick match has no table to state its terms, so its first screen does.
  const isFirstScreen = view.isQuick && !peopleAt(view)[0]?.hasMoved;
  const footer = wasStale
    ? say("hand.played-nothing")
    : (note ?? (isFirstScreen ? termsLine(say, view, true) : undefined));
  const onward = hasNextTable ? [button(say("button.next-table"), ["next-table", tableId], ButtonStyle.Success)] : [];
  if (result) return finishedView(say, tableId, view, position, onward, footer);

  const players = playersAt(say, view);
  const screen = liveScreen(position, players);
  const notes = notesOf(say, view, position);
  // Someone with several tables must be able to tell them apart.
  const game = mayTakeDays(view) ? say(`table.game.${view.rules.game}`) : undefined;
  const claim = view.mayClaim ? [button(say(`button.${claimAt(view)}`), ["claim", tableId], ButtonStyle.Success)] : [];
  if (unread) {
    const next = button(say("button.next-hand"), ["next-hand", tableId, unread.last.hand], ButtonStyle.Primary);
    return turnView(say, endedScreen(position, players, unread.last), {
      notes,
      game,
      fields: [
        ...earlierHandsField(say, position.rules, players, unread.earlier),
        ...lastHandField(say, position, players).map((sum) => ({ ...sum, value: small(sum.value) })),
        ...(view.isSlow ? movesField(say, screen, say("hand.since", { hand: position.hand })) : []),
      ],
      rows: [row(next, ...claim, ...(position.moves.length > 0 ? [] : onward), rulesButton(say, view))],
      footer,
    });
  }
  // Someone alone with the computer always has a move to make, so Next table must be offered beside the moves.
  const mayMoveOn = position.moves.length === 0 || peopleAt(view).length === 1;
  const wasMovedFor = screen.news.some(
    (one) => one.kind === "play" && one.seat === position.seat && one.by === "computer",
  );
  return turnView(say, hint ? { ...screen, picks: [{ move: hint.move, mark: "better" }] } : screen, {
    notes,
    game,
    fields: hint ? [wideField(say("hand.hint"), hint.text)] : [],
    rows: turnRows(say, tableId, view, position, [...claim, ...(mayMoveOn ? onward : [])], hint === undefined),
    footer: footer ?? (wasMovedFor && !view.isSlow ? say("hand.moved-for") : undefined),
  });
}

/** Notes on what the picture cannot show. */
function notesOf(say: Say, view: TableView, { hand, moves, finalHand }: SeatView): (string | false)[] {
  const { isSlow, isUnpaced, isStalled, deadline, restoredHand } = view;
  const when = moves.length > 0 && deadline !== null && countdown(deadline);
  return [
    finalHand !== undefined && say("hand.time-up"),
    restoredHand === hand && restoredLine(say, view),
    ...madeForLines(say, view),
    isSlow === true && when && `-# ${say("hand.deadline", { when })}`,
    isUnpaced === true && when && `-# ${say(`table.ping.${claimAt(view)}`, { when })}`,
    isStalled === true && say(moves.length > 0 ? "hand.stalled.yours" : "hand.stalled"),
  ];
}

function madeForLines(say: Say, { madeFor }: TableView): (string | false)[] {
  return (["nobody", "computer"] as const).map((maker) => {
    const tiles = madeFor.filter(({ by }) => by === maker).map(({ tile }) => dominoOf(tile));
    return tiles.length > 0 && lines(say(`hand.made-by.${maker}`, { count: tiles.length }), tileLines(tiles, 5));
  });
}

function turnRows(
  say: Say,
  tableId: string,
  view: TableView,
  position: SeatView,
  more: Button[],
  offersHint: boolean,
): Row[] {
  const hint = offersHint && view.mayHint ? [button(say("button.hint"), ["hint", tableId, view.turnCount])] : [];
  const refresh = position.moves.length === 0 ? [button(say("button.refresh"), ["hand", tableId])] : [];
  const moves = moveRows(say, position, ["move", tableId, view.turnCount]);
  return withButtons(moves, [...more, ...refresh, ...hint, rulesButton(say, view)]);
}

function rulesButton(say: Say, { rules }: TableView): Button {
  return button(say("button.rules"), ["table-rules", rules.game, targetOf(rules)]);
}

function finishedView(
  say: Say,
  tableId: string,
  view: TableView,
  position: SeatView,
  onward: Button[],
  footer?: string,
): Reply {
  const tournament = tournamentOf(view);
  const buttons = [
    ...(view.isQuick
      ? [quickMatchButton(say("button.play-again"))]
      : view.isClosed
        ? []
        : [rematchButton(say, tableId)]),
    ...reviewButton(say, tableId, view),
    ...(view.isQuick ? [button(say("button.share"), ["share-match", matchIdOf(tableId, view)])] : []),
    ...onward,
    ...(tournament ? [standingsButton(say, tournament.tournamentId)] : []),
  ];
  const [title, rows] = [resultHeadline(say, view), buttons.length > 0 ? [row(...buttons)] : []];
  if (!view.result?.ranks)
    return { embed: { title, description: calledOffLine(say, view), color: COLOURS.even }, rows };
  const screen = finalScreen(position, playersAt(say, view));
  const ending = position.winner === null ? [] : lastHandField(say, position, screen.players);
  return turnView(say, screen, {
    title,
    notes: [
      ...causeLines(say, view),
      ...madeForLines(say, view),
      ...ending.map(({ value }) => small(value)),
      ...badgeLines(say, view, position.seat),
    ],
    fields: ratingsField(say, view, position.seat),
    rows,
    footer,
  });
}

/** A hand's sum is long, and small text leaves a phone room for the rest. */
function small(text: string): string {
  return text.replace(/^/gm, "-# ");
}
