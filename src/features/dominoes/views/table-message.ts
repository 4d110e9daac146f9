// The message that everyone sees. A phone shows its foot, so during play what matters most comes last.

import type { APIEmbedField } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import type { Button, Reply, Row } from "../../../platform/views/reply.ts";
import { COLOURS, field, row, wideField } from "../../../platform/views/reply.ts";
import { lines, nameOf, person, plain } from "../../../platform/views/text.ts";
import { dominoesIn } from "../rules/match/layout.ts";
import { handSize, ruleSetOf } from "../rules/match/rules.ts";
import type { SeatView } from "../rules/match/seat-view.ts";
import { TILES } from "../rules/match/tile.ts";
import { peopleAt, tournamentOf } from "../rules/table/table.ts";
import type { TableView } from "../rules/table/table-view.ts";
import { isAway } from "../rules/table/turns.ts";
import { handButton, rematchButton, reviewButton, tableRows } from "./buttons.ts";
import { lastHandField } from "./hand-result.ts";
import { lobbyView } from "./lobby.ts";
import { badgeLines, calledOffLine, causeLines, resultFields, resultHeadline } from "./match-result.ts";
import { lengthWarning, playersAt, restoredLine, seatName, sideName, tableName, termsLine } from "./names.ts";
import { standingLine } from "./news.ts";
import { closedView } from "./notices.ts";
import { endedScreen, finalScreen, liveScreen } from "./screen.ts";
import { endsField, lacksField, movesField, scoresField, tilesLeftField } from "./screen-fields.ts";
import { screenPicture, seatKey } from "./screen-picture.ts";
import { sealLine, secretField, verifyButton } from "./verify.ts";

export function tableView(say: Say, tableId: string, view: TableView): Reply {
  const { position, result } = view;
  if (result?.ending === "called-off") return calledOffView(say, tableId, view);
  if (position && result?.ranks) return resultView(say, tableId, view, position);
  if (view.isClosed) return closedView(say, view);
  return position ? playView(say, tableId, view, position) : lobbyView(say, tableId, view);
}

/** A copy of the table's message, for a channel other than the table's own. */
export function tableCopyView(say: Say, tableId: string, view: TableView, homeChannelId: string): Reply {
  const reply = tableView(say, tableId, view);
  const description = lines(reply.embed.description, say("table.copy", { channel: `<#${homeChannelId}>` }));
  return { ...reply, embed: { ...reply.embed, description } };
}

/**
 * The result of a match whose rematch has begun. `view` is undefined if the match was called off, as those are not
 * kept. The Rematch button stays, since it also lets an invitee take their held seat.
 */
export function earlierResultView(say: Say, tableId: string, view: TableView | undefined): Reply {
  const rows = [row(rematchButton(say, tableId), ...(view ? resultButtons(say, tableId, view) : []))];
  if (view) return { ...tableView(say, tableId, view), rows };
  return {
    embed: { title: say("match.called-off"), description: say("match.called-off.why"), color: COLOURS.even },
    rows,
  };
}

function playView(say: Say, tableId: string, view: TableView, position: SeatView): Reply {
  const { lastHand, layout, rules, hand, turn } = position;
  const players = playersAt(say, view);
  const [live, ended] = [liveScreen(position, players), lastHand && endedScreen(position, players, lastHand)];
  // A hand's result stays prominent until everyone could have had a turn in the next hand.
  const isFresh = ended !== null && dominoesIn(layout).length < rules.seats;
  const result = lastHandField(say, position, players);
  const lastCall = view.tournamentMatch?.lastCall;
  const standing = [
    scoresField(say, live, ...idlerLines(say, view)),
    ...lacksField(say, live),
    ...movesField(say, live),
  ];
  const picture = screenPicture(say, ended && !layout ? ended : live);
  return {
    embed: {
      title: say("table.title.hand", { table: tableName(say, view), hand }),
      description: lines(sealLine(say, view), restoredLine(say, view), lengthWarning(say, view), seatKey(say, live)),
      color: COLOURS.win,
      fields: [
        ...(ended ? tilesLeftField(say, ended) : []),
        ...(isFresh ? [...standing.toReversed(), ...result] : [...result, ...standing]),
        endsField(say, position),
        ...boneyardField(say, position),
        field(
          say("table.turn"),
          lastCall === undefined
            ? seatName(players, turn)
            : say("table.last-call", { side: sideName(say, players, rules, lastCall) }),
        ),
        ...(position.finalHand === undefined ? [] : [wideField(say("table.time-up.title"), say("table.time-up"))]),
      ],
      footer: { text: terms(say, view) },
    },
    picture: { ...picture, isAbove: isFresh },
    rows: tableRows(say, tableId, view, handButton(say, tableId)),
  };
}

function resultView(say: Say, tableId: string, view: TableView, position: SeatView): Reply {
  const screen = finalScreen(position, playersAt(say, view));
  const seal = sealLine(say, view);
  return {
    embed: {
      title: resultTitle(say, view),
      description: lines(
        standingLine(say, screen),
        ...causeLines(say, view),
        ...badgeLines(say, view),
        closedLine(say, view),
        restoredLine(say, view),
        seatKey(say, screen),
        // As a footer, the terms would push the winner off a phone's screen.
        `-# ${terms(say, view)}`,
        seal && `-# ${seal}`,
      ),
      color: COLOURS.triple,
      fields: [...resultFields(say, view, screen), ...secretField(say, view)],
    },
    picture: { ...screenPicture(say, screen), isAbove: true },
    rows: finishedRows(say, tableId, view),
  };
}

function calledOffView(say: Say, tableId: string, view: TableView): Reply {
  return {
    embed: {
      title: resultTitle(say, view),
      description: lines(calledOffLine(say, view), closedLine(say, view)),
      color: COLOURS.even,
    },
    rows: finishedRows(say, tableId, view),
  };
}

function finishedRows(say: Say, tableId: string, view: TableView): Row[] {
  const buttons = resultButtons(say, tableId, view);
  if (view.isClosed) return buttons.length > 0 ? [row(...buttons)] : [];
  return tableRows(say, tableId, view, rematchButton(say, tableId), ...buttons);
}

function resultButtons(say: Say, tableId: string, view: TableView): Button[] {
  return [...reviewButton(say, tableId, view), ...verifyButton(say, tableId, view)];
}

function resultTitle(say: Say, view: TableView): string {
  return say("table.title.result", { table: tableName(say, view), result: resultHeadline(say, view) });
}

function closedLine(say: Say, view: TableView): string | undefined {
  const { isClosed, closedBy } = view;
  if (!isClosed || tournamentOf(view)) return undefined;
  return closedBy ? say("table.closed.result", { player: person(closedBy) }) : say("table.closed.result.unnamed");
}

function terms(say: Say, view: TableView): string {
  return termsLine(say, view, view.seats.includes("computer") || playersAt(say, view).some(({ leaver }) => leaver));
}

function idlerLines(say: Say, view: TableView): string[] {
  return peopleAt(view)
    .filter(({ missedTurns }) => missedTurns > 0)
    .map((one) => say(isAway(one) ? "match.away" : "match.moved-for", { name: plain(nameOf(one)) }));
}

function boneyardField(say: Say, { rules, boneyardSize }: SeatView): APIEmbedField[] {
  const isAllDealt = rules.seats * handSize(rules) === TILES.length;
  if (isAllDealt) return [];
  const size = say(ruleSetOf(rules).draws ? "table.boneyard.size" : "table.boneyard.unused", { tiles: boneyardSize });
  return [field(say("table.boneyard"), size)];
}
