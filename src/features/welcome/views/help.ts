import type { Say } from "../../../platform/languages/language.ts";
import { type CommandIds, commandMention } from "../../../platform/views/mentions.ts";
import { COLOURS, type Reply, wideField } from "../../../platform/views/reply.ts";
import { lines, oneLine } from "../../../platform/views/text.ts";

export interface Help {
  commandIds: CommandIds;
  contact: string | undefined;
  reader: "player" | "moderator" | "in a direct message";
}

export function helpView(say: Say, { commandIds, contact, reader }: Help): Reply {
  const tap = (path: string): string => commandMention(commandIds, path);
  const dice = say("help.dice", {
    start: tap("dice start"),
    rules: tap("dice rules"),
    stats: tap("dice stats"),
    top: tap("dice top"),
  });
  const dominoes = say("help.dominoes", {
    open: tap("domino-table open"),
    rules: tap("domino-table rules"),
    top: tap("domino-table top"),
    draw: tap("dominoes"),
  });
  const moderating = lines(
    say("help.pots", { set: tap("pots set"), reset: tap("pots reset"), undo: tap("pots undo") }),
    say("help.records", { log: tap("pots log"), file: tap("pots export") }),
    say("help.seasons", { settings: tap("pots settings"), end: tap("pots reset-all") }),
  );
  const moreDominoes = lines(
    say("help.daily", { daily: tap("domino-table daily") }),
    say("help.club", { list: tap("domino-table list"), create: tap("domino-tournament create") }),
  );
  // A phone shows the foot of a message, so the games come last.
  const fields = [
    wideField(say("help.title.data"), say("help.data", { forget: tap("dice forget") })),
    // The host's markdown is kept, so that a link or a mention can be tapped.
    ...(contact ? [wideField(say("help.title.contact"), oneLine(contact))] : []),
    ...(reader === "moderator" ? [wideField(say("help.title.moderators"), moderating)] : []),
    wideField(say("help.title.dice"), `${dice} ${say("help.round", { round: tap("dice round") })}`),
    wideField(say("help.title.dominoes"), lines(dominoes, moreDominoes)),
  ];
  return {
    embed: {
      description: lines(say("help.intro"), reader === "in a direct message" && say("help.direct-message")),
      color: COLOURS.neutral,
      fields,
    },
    isPrivate: true,
  };
}
