import type { Person } from "../../../../platform/basics/person.ts";
import type { Say } from "../../../../platform/languages/language.ts";
import { confirmView } from "../../../../platform/views/confirm.ts";
import { type Page, pageOf } from "../../../../platform/views/pages.ts";
import type { Reply } from "../../../../platform/views/reply.ts";
import { COLOURS, wideField } from "../../../../platform/views/reply.ts";
import { dateOf, lines, mentioned, person, personOrFormer, plain } from "../../../../platform/views/text.ts";
import type { LogEntry, LoggedChange } from "../../../servers/index.ts";
import { KEPT_ENTRIES, undosIn } from "../../../servers/index.ts";
import type { UndoablePotChange } from "../../rules/pots/undo.ts";
import { changedSettingsText } from "./settings.ts";

export function logPage(say: Say, entries: LogEntry[], wantedPage: number): Page<LogEntry> {
  return pageOf(say, entries.toReversed(), 5, wantedPage, "log");
}

/** `seen` has people's latest names, which replace those stored in the entries. */
export function logView(say: Say, entries: LogEntry[], wantedPage: number, seen: Person[] = []): Reply {
  const { items, label, rows } = logPage(say, entries, wantedPage);
  const undos = undosIn(entries);
  const fields = items
    .map((entry) => withNames(entry, seen))
    .map((entry) =>
      wideField(
        heading(say, entry, undos.get(entry.number)),
        lines(
          changeText(say, entry, mentioned),
          byText(say, entry),
          entry.reason && say("log.reason", { reason: plain(entry.reason) }),
        ),
      ),
    );
  return {
    embed: {
      title: `📜 ${say("log.title")}`,
      description: items.length > 0 ? undefined : say("log.empty"),
      color: COLOURS.neutral,
      fields,
      footer: { text: say("log.footer", { page: label, kept: KEPT_ENTRIES }) },
    },
    rows,
    isPrivate: true,
  };
}

export function undoPotQuestion(say: Say, id: string, entry: UndoablePotChange): Reply {
  const facts = { entry: String(entry.number) };
  return confirmView(say, {
    title: say("pot.undo.question", facts),
    text: lines(say("pot.undo.terms", facts), changeText(say, entry, person)),
    action: "undo",
    id,
  });
}

function withNames(entry: LogEntry, seen: Person[]): LogEntry {
  const latest = (who: Person | null): Person | null => seen.findLast(({ id }) => id === who?.id) ?? who;
  const moderator = latest(entry.moderator);
  return "target" in entry ? { ...entry, moderator, target: latest(entry.target) } : { ...entry, moderator };
}

function byText(say: Say, { moderator, isModeratorForgotten, at }: LogEntry): string {
  const when = dateOf(at);
  if (isModeratorForgotten) return say("log.by-forgotten", { when });
  return moderator ? say("log.by", { moderator: mentioned(moderator), when }) : say("log.by-clock", { when });
}

function heading(say: Say, entry: LogEntry, undoneBy: number | undefined): string {
  const action = "of" in entry ? say("log.undo-of", { entry: String(entry.of) }) : say(`log.action.${entry.action}`);
  return [
    say("numbered", { number: String(entry.number) }),
    action,
    undoneBy && say("log.undone-by", { entry: String(undoneBy) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function changeText(say: Say, entry: LoggedChange, named: (who: Person) => string): string {
  if (entry.action === "settings") return changedSettingsText(say, entry.settings, entry.before);
  if (entry.action === "undo-all") return say("log.every-pot");
  const to = say.money(entry.to);
  if (entry.action === "reset-all")
    return lines(
      say("log.reset-all", { pots: entry.pots, to }),
      entry.season !== null && say("log.season", { season: entry.season }),
    );

  const player = personOrFormer(say, entry.target, named);
  if (entry.action === "clear-rating")
    return say("log.change", { player, from: say.count(entry.from), to: say.count(entry.to) });
  if (typeof entry.from === "number") return say("log.change", { player, from: say.money(entry.from), to });
  return say(entry.from === "damaged" ? "log.change.damaged" : "log.change.no-pot", { player, to });
}
