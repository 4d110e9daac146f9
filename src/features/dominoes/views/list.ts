// Someone's tables, and the seats that are open to them.

import { ButtonStyle } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import { pageOf } from "../../../platform/views/pages.ts";
import {
  type Button,
  button,
  COLOURS,
  type Reply,
  type Row,
  row,
  rowsOf,
  wideField,
} from "../../../platform/views/reply.ts";
import { countdown, lines, nameOf, plain, shortened } from "../../../platform/views/text.ts";
import { sideOf, targetOf } from "../rules/match/rules.ts";
import { seatOf, tournamentOf } from "../rules/table/table.ts";
import type { TableView } from "../rules/table/table-view.ts";
import { rivalsOf } from "./names.ts";
import { playButton } from "./play-button.ts";

const PAGE_SIZE = 5;
const HEADINGS = ["list.own", "list.league", "list.open", "list.tournaments"] as const;

export interface Listed {
  tableId: string;
  channelId: string;
  /** The table as the reader may see it. */
  view: TableView;
}

/** A line, and the button that goes with it. */
export interface ListEntry {
  heading: (typeof HEADINGS)[number];
  text: string;
  button: Button;
}

export function listView(
  say: Say,
  userId: string,
  own: Listed[],
  open: Listed[],
  wanted: number,
  more: ListEntry[] = [],
): Reply {
  const entries: ListEntry[] = [
    ...own.map((one) => entryOf(say, userId, one, "list.own", ownButton(say, userId, one))),
    ...open.map((one) =>
      entryOf(say, userId, one, "list.open", button(say("button.join"), ["accept", one.tableId], ButtonStyle.Success)),
    ),
    ...more,
  ];
  entries.sort((one, other) => HEADINGS.indexOf(one.heading) - HEADINGS.indexOf(other.heading));
  const { items, label, rows } = pageOf(say, entries, PAGE_SIZE, wanted, "table-list");
  const fields = HEADINGS.flatMap((heading) => {
    const texts = items.flatMap((entry, at) => (entry.heading === heading ? `${keycap(at)} ${entry.text}` : []));
    return texts.length > 0 ? wideField(say(heading), lines(...texts)) : [];
  });
  return {
    embed: {
      description: entries.length > 0 ? undefined : say("list.none"),
      color: COLOURS.neutral,
      fields,
      footer: rows.length > 0 ? { text: label } : undefined,
    },
    rows: entries.length > 0 ? [...numberedRows(items.map((entry) => entry.button)), ...rows] : [row(playButton(say))],
    isPrivate: true,
  };
}

export function whichToLeaveView(say: Say, userId: string, seated: Listed[]): Reply {
  const texts = seated.map(({ view }, at) => `${keycap(at)} ${tableLine(say, userId, view, plain)}`);
  return {
    embed: { title: say("list.which-to-leave"), description: lines(...texts), color: COLOURS.triple },
    rows: numberedRows(seated.map(({ tableId }) => button(say("button.leave"), ["leave-table", tableId]))),
    isPrivate: true,
  };
}

/** Names a table and says how it stands for the reader. `shown` escapes a name for wherever the line will appear. */
export function tableLine(say: Say, userId: string, view: TableView, shown: (name: string) => string): string {
  const seat = seatOf(view, userId);
  const invited = (view.invited ?? []).flatMap((one) => (one.id === userId ? [] : shortened(nameOf(one), 16)));
  const rivals = [...rivalsOf(say, view, seat), ...invited].map(shown);
  const game = say(`table.game.${view.rules.game}`);
  return [
    view.isUnpaced
      ? game
      : say(`list.game.${tournamentOf(view) ? "tournament" : view.isSlow ? "slow" : "live"}`, { game }),
    say("list.target", { target: targetOf(view.rules) }),
    rivals.length > 0 && say.list(rivals),
    view.position && seat !== null && scoreLine(view, seat),
    stateOf(say, userId, view),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The scores, with this seat's side first. */
export function scoreLine({ rules, position }: TableView, seat: number): string {
  const [scores, side] = [position?.scores ?? [], sideOf(rules, seat)];
  return [scores[side], ...scores.toSpliced(side, 1)].join("/");
}

function stateOf(say: Say, userId: string, view: TableView): string {
  const { position, result, rules, invited = [] } = view;
  if (!position)
    return invited.some(({ id }) => id === userId)
      ? say("list.invited")
      : say("list.seats", { seats: view.seats.filter((one) => !one).length });
  if (!result) return say(position.moves.length > 0 ? "list.your-turn" : "list.their-turn");
  if (!result.ranks) return say("list.called-off");
  return say(result.ranks[sideOf(rules, position.seat ?? 0)] === 0 ? "list.won" : "list.lost");
}

function entryOf(
  say: Say,
  userId: string,
  { view, channelId }: Listed,
  heading: ListEntry["heading"],
  opener: Button,
): ListEntry {
  const { position, deadline } = view;
  const when = position?.moves.length && deadline ? ` (${countdown(deadline)})` : "";
  const where = position || view.isUnpaced ? "" : ` · <#${channelId}>`;
  return { heading, text: `${tableLine(say, userId, view, plain)}${when}${where}`, button: opener };
}

function ownButton(say: Say, userId: string, { tableId, view }: Listed): Button {
  const isAwaited = seatOf(view, userId) === null || Boolean(view.position?.moves.length);
  const label = say(view.position ? "button.my-hand" : "button.open");
  return button(label, ["open-table", tableId], isAwaited ? ButtonStyle.Primary : ButtonStyle.Secondary);
}

/** There are twelve labels: ten for slow tables, one for a live table and one for a tournament's. */
export function keycap(at: number): string {
  return at < 9 ? `${at + 1}\ufe0f\u20e3` : (["🔟", "🅰️", "🅱️"][at - 9] as string);
}

function numberedRows(buttons: Button[]): Row[] {
  const across = buttons.length > 6 ? 3 : 2;
  const numbered = buttons.map((one, at) => one.setEmoji({ name: keycap(at) }));
  return rowsOf(numbered, across);
}
