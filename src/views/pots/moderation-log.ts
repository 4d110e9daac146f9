import { type Entry, KEPT_ENTRIES, type ModerationLog, undoneBy } from "../../core/pots/moderation-log.ts";
import { money } from "../../core/pots/money.ts";
import { settingsText } from "../dice/rules.ts";
import { pageOf } from "../pages.ts";
import { COLOURS, type Reply, wideField } from "../reply.ts";
import { lines, person, plain, plural } from "../text.ts";

function changeText(entry: Entry): string {
  if (entry.action === "settings") return settingsText(entry.settings);
  if (entry.action === "undo-all") return "Every pot";
  if (entry.action === "reset-all") return `${plural(entry.pots, "pot")} → ${money(entry.to)}`;
  const whose = entry.target ? person(entry.target) : "a former player";
  return `For ${whose}: ${entry.from === null ? "a damaged record" : money(entry.from)} → ${money(entry.to)}`;
}

export function logView(log: ModerationLog, wantedPage: number): Reply {
  const { items, label, rows } = pageOf(log.entries.toReversed(), 5, wantedPage, "log");
  const fields = items.map((entry) => {
    const undo = undoneBy(log, entry.number);
    return wideField(
      `#${entry.number} · ${"of" in entry ? `undo of #${entry.of}` : entry.action}${undo ? ` · undone by #${undo.number}` : ""}`,
      lines(
        changeText(entry),
        `By ${person(entry.moderator)}, <t:${Math.floor(entry.at / 1000)}:f>`,
        entry.reason && `Reason: ${plain(entry.reason)}`,
      ),
    );
  });
  return {
    embed: {
      title: "📜 Moderators' log",
      description: items.length > 0 ? undefined : "The log is empty.",
      color: COLOURS.neutral,
      fields,
      footer: { text: `${label}. The latest ${KEPT_ENTRIES} entries are kept.` },
    },
    rows,
    isPrivate: true,
  };
}
