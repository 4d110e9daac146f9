import { ButtonStyle } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import { type CommandIds, commandMention } from "../../../platform/views/mentions.ts";
import { button, COLOURS, type Reply, type Row, row } from "../../../platform/views/reply.ts";
import { lines, plain } from "../../../platform/views/text.ts";
import type { ListEntry, TableView } from "../../dominoes/index.ts";
import { keycap, quickMatchButton, tableLine } from "../../dominoes/index.ts";

/** Their buttons share the one row that the menu leaves, and a phone has room for two. */
const MOST_TABLES = 2;

export interface Waiting {
  /** The most urgent first, each as the reader may see it. */
  tables: { tableId: string; view: TableView }[];
  /** Their league matches that can be played now. */
  matches: ListEntry[];
  /** Today's deal is half played, or a streak of that many days hangs on it. */
  daily: "begun" | { days: number } | undefined;
}

/** No id names a person or a moment, so a pinned copy works for anyone, for good. */
function menuRows(say: Say): Row[] {
  return [
    row(button(say("button.roll-dice"), ["start"], ButtonStyle.Success), quickMatchButton(say("button.play-computer"))),
    row(button(say("button.play-friends"), ["open-lobby"]), button(say("button.todays-deal"), ["daily"])),
    row(button(say("button.learn"), ["lesson"]), button(say("button.my-tables"), ["my-tables"])),
    row(button(say("button.profile"), ["profile"])),
  ];
}

export function publicMenuView(say: Say, commandIds: CommandIds): Reply {
  const description = lines(say("play.intro"), say("play.for-everyone", { play: commandMention(commandIds, "play") }));
  return { embed: { title: say("play.title"), description, color: COLOURS.neutral }, rows: menuRows(say) };
}

/** The menu that Pips posts on joining a server. */
export function greetingView(say: Say, commandIds: CommandIds): Reply {
  const { embed, rows = [] } = publicMenuView(say, commandIds);
  return { embed, rows: [...rows, row(button(say("button.post-daily"), ["post-daily"]))] };
}

export function privateMenuView(say: Say, userId: string, { tables, matches, daily }: Waiting): Reply {
  const own = tables.map(({ tableId, view }) => ({
    text: tableLine(say, userId, view, plain),
    button: button(say(view.position ? "button.my-hand" : "button.open"), ["open-table", tableId], ButtonStyle.Primary),
  }));
  const entries = [...own, ...matches];
  const shown = entries.slice(0, MOST_TABLES);
  const waiting = lines(
    ...shown.map(({ text }, at) => `${keycap(at)} ${text}`),
    entries.length > shown.length && say("play.more-tables", { count: entries.length - shown.length }),
    daily && (daily === "begun" ? say("play.daily-begun") : say("play.daily-streak", daily)),
  );
  const openers = shown.map((entry, at) => entry.button.setEmoji({ name: keycap(at) }));
  return {
    embed: {
      title: say(waiting ? "play.waiting" : "play.title"),
      description: waiting || say("play.intro"),
      color: COLOURS.neutral,
    },
    rows: [...(openers.length > 0 ? [row(...openers)] : []), ...menuRows(say)],
    isPrivate: true,
  };
}
