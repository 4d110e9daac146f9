import type { Say } from "../../../platform/languages/language.ts";
import { type CommandIds, commandMention } from "../../../platform/views/mentions.ts";
import { button, COLOURS, type Reply, row, wideField } from "../../../platform/views/reply.ts";
import { lines, oneLine } from "../../../platform/views/text.ts";
import { playButton } from "../../dominoes/index.ts";

export interface Help {
  commandIds: CommandIds;
  contact: string | undefined;
  /** Whether games can be played where the reader is. */
  mayPlay: boolean;
  hasTournaments: boolean;
  isModerator: boolean;
  inviteLink: string;
  /** Undefined if Pips is for servers only. */
  accountLink: string | undefined;
}

export const HELP_TOPICS = ["dice", "dominoes", "data", "moderators"] as const;
type Topic = (typeof HELP_TOPICS)[number];

function topicText(say: Say, topic: Topic, tap: (path: string) => string, hasTournaments: boolean): string {
  switch (topic) {
    case "dice":
      return lines(
        say("help.dice", {
          start: tap("dice start"),
          rules: tap("dice rules"),
          stats: tap("dice stats"),
          top: tap("dice top"),
        }),
        say("help.round", { round: tap("dice round") }),
      );
    case "dominoes":
      return lines(
        say("help.dominoes", {
          open: tap("domino-table open"),
          rules: tap("domino-table rules"),
          top: tap("domino-table top"),
          draw: tap("dominoes"),
        }),
        say("help.daily", { daily: tap("domino-table daily") }),
        say("help.list", { list: tap("domino-table list") }),
        hasTournaments && say("help.club", { create: tap("domino-tournament create") }),
      );
    case "data":
      return say("help.data", { forget: tap("dice forget") });
    case "moderators":
      return lines(
        say("help.pots", { set: tap("pots set"), reset: tap("pots reset"), undo: tap("pots undo") }),
        say("help.records", { log: tap("pots log"), file: tap("pots export") }),
        say("help.seasons", { settings: tap("pots settings"), end: tap("pots reset-all") }),
      );
  }
}

/** The first page, or one topic's. Each has buttons for the other topics. */
export function helpView(say: Say, help: Help, topic?: Topic): Reply {
  const { commandIds, contact, mayPlay, isModerator, inviteLink, accountLink } = help;
  const tap = (path: string): string => commandMention(commandIds, path);
  const opening = lines(
    mayPlay && say("help.begin", { play: tap("play"), start: tap("dice start") }),
    say("help.intro"),
    !mayPlay && say("help.no-games", { link: inviteLink }),
    accountLink && say("help.account", { link: accountLink }),
  );
  const others = HELP_TOPICS.filter((one) => one !== topic && (one !== "moderators" || isModerator)).map((one) =>
    button(say(`help.title.${one}`), ["help", one]),
  );
  const rows = [mayPlay ? [playButton(say)] : [], others.slice(0, 2), others.slice(2)];
  return {
    embed: {
      title: topic && say(`help.title.${topic}`),
      description: topic ? topicText(say, topic, tap, help.hasTournaments) : opening,
      color: COLOURS.neutral,
      // The host's markdown is kept, so that a link or a mention can be tapped.
      fields: topic === "data" && contact ? [wideField(say("help.title.contact"), oneLine(contact))] : [],
    },
    rows: rows.filter((buttons) => buttons.length > 0).map((buttons) => row(...buttons)),
    isPrivate: true,
  };
}
