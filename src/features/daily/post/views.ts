import { ButtonStyle } from "discord.js";
import type { PostingPermission } from "../../../platform/basics/channel.ts";
import { DAY_MS } from "../../../platform/basics/time.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { type CommandIds, commandMention } from "../../../platform/views/mentions.ts";
import { button, COLOURS, FIELD_LIMIT, type Reply, row, wideField } from "../../../platform/views/reply.ts";
import { lines } from "../../../platform/views/text.ts";
import type { Board } from "../rules/board.ts";
import type { Placed } from "../rules/standings.ts";
import { placedLine } from "../views/board.ts";

export function postView(say: Say, { day, today, players, podium, streak }: Board): Reply {
  // The day's number is already that of the server's own date.
  const date = new Intl.DateTimeFormat(say.locale, { day: "numeric", month: "long", timeZone: "UTC" }).format(
    day * DAY_MS,
  );
  return {
    embed: {
      title: say("daily-post.title", { date }),
      description: say("daily-post.intro"),
      color: COLOURS.neutral,
      fields: [
        wideField(say("daily-post.yesterday"), listOf(say, podium, podium.length) || say("daily-post.nobody")),
        wideField(say("daily.streak"), say("daily-post.streak", { days: streak })),
        wideField(say("daily-post.today"), listOf(say, today, players) || say("daily-post.nobody-yet")),
      ],
      footer: today.length + podium.length > 0 ? { text: say("daily.key") } : undefined,
    },
    rows: [row(button(say("button.play-todays-deal"), ["daily"], ButtonStyle.Success))],
  };
}

/** As many as fit in a field, and then how many are left out. */
function listOf(say: Say, placed: Placed[], total: number): string {
  const count = total - placed.length;
  const text = lines(...placed.map((one) => placedLine(say, one)), count > 0 && say("daily.more", { count }));
  return text.length <= FIELD_LIMIT ? text : listOf(say, placed.slice(0, -1), total);
}

export function postSettingText(say: Say, channelId: string, missing: PostingPermission[]): string {
  const permissions = say.list(missing.map((name) => `**${say(`permission.${name}`)}**`));
  return lines(
    say("daily-post.on", { channel: `<#${channelId}>` }),
    missing.length > 0 && say("daily-post.blocked", { permissions }),
  );
}

export function postBegunView(say: Say, commandIds: CommandIds): Reply {
  const description = say("daily-post.begun", { settings: commandMention(commandIds, "pots settings") });
  return { embed: { description, color: COLOURS.neutral }, isPrivate: true };
}
