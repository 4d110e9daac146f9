// A private screen with its buttons, made to fit a phone.

import type { APIEmbedField } from "discord.js";
import type { Say } from "../../../platform/languages/language.ts";
import { COLOURS, type Embed, type Reply, type Row, wideField } from "../../../platform/views/reply.ts";
import { lines } from "../../../platform/views/text.ts";
import { dominoOf } from "../rules/match/tile.ts";
import { seatName } from "./names.ts";
import { newsLine, standingLine } from "./news.ts";
import type { Screen } from "./screen.ts";
import { screenPicture, seatKey } from "./screen-picture.ts";
import { bareTileLines } from "./tile-lines.ts";

/** The text and buttons around the picture. With no `title`, the title says whose turn it is. */
export interface Frame {
  rows: Row[];
  title?: string;
  /** The game's name, shown after the title. */
  game?: string;
  notes?: (string | false)[];
  /** Fields to show before the player's tiles. */
  fields?: APIEmbedField[];
  footer?: string;
}

export function turnView(
  say: Say,
  screen: Screen,
  { rows, title, game, notes = [], fields = [], footer }: Frame,
): Reply {
  const { moves } = screen.position;
  const key = seatKey(say, screen);
  const standing = standingLine(say, screen);
  // A result leads with the scores, and its notes and fields say how it came about.
  const text = screen.winners ? [standing, ...notes] : [newsLine(say, screen), ...notes, `-# ${standing}`];
  const embed: Embed = {
    title: [title ?? turnTitle(say, screen), game].filter(Boolean).join(" · "),
    description: lines(...text, key && `-# ${key}`),
    color: moves.length > 0 ? COLOURS.win : COLOURS.even,
    fields: [...fields, handField(say, screen)],
    footer: footer ? { text: footer } : undefined,
  };
  return { embed, picture: screenPicture(say, screen), rows, isPrivate: true };
}

export function handField(say: Say, { position }: Screen): APIEmbedField {
  return wideField(say("hand.tiles"), bareTileLines(position.tiles.map(dominoOf)) || say("hand.tiles.none"));
}

function turnTitle(say: Say, { position, players, isOver }: Screen): string {
  const { moves, turn, layout, lastHand, earlierHands, hand } = position;
  if (isOver) return say("hand.title.ended", { hand });
  if (moves.length === 0) return say("hand.title.waiting", { name: seatName(players, turn) });
  if (layout) return say("hand.title.turn");
  return say((lastHand ?? earlierHands.at(-1))?.winner === turn ? "hand.title.free-lead" : "hand.title.opening");
}
