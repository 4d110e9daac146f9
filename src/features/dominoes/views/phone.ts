// How tall a picture can be, and still share a 360×640 phone with its text and buttons. All is in the phone's pixels.

import { sum } from "../../../platform/basics/sum.ts";
import type { Embed, Row } from "../../../platform/views/reply.ts";

/** The channel's window, less a private message's margins and its "Only you can see this". */
const WINDOW = 390;
const WIDTH = { text: 262, buttons: 290 };
/** How many of the picture's pixels make one of the phone's. */
const SCALE = 600 / WIDTH.text;
/**
 * A board in a picture below the least height could not be read, so the message's title scrolls out of view instead.
 */
const PICTURE = { least: 420, most: 560 };

export function pictureHeight({ title, description, fields = [], footer }: Embed, rows: Row[]): number {
  const taken = sum([
    textHeight(title, 8.4, 22),
    textHeight(description, 8, 18),
    ...fields.map(({ value }) => 20 + textHeight(value, 6.6, 20)),
    textHeight(footer?.text, 6, 17),
    ...rows.map((row) => 48 * buttonLines(row)),
  ]);
  return Math.max(PICTURE.least, Math.min(PICTURE.most, Math.floor((WINDOW - taken) * SCALE)));
}

function textHeight(text: string | undefined, letterWidth: number, lineHeight: number): number {
  if (!text) return 0;
  const lines = text.replace(/[`*\\]/g, "").split("\n");
  return 8 + lineHeight * sum(lines.map(({ length }) => Math.ceil((length * letterWidth) / WIDTH.text)));
}

/** A row wraps where its labels are long. */
function buttonLines({ components }: Row): number {
  let [count, used] = [1, 0];
  for (const { data } of components) {
    const width = Math.max(60, 24 + 6.6 * ("label" in data ? (data.label?.length ?? 0) : 0));
    if (used + width > WIDTH.buttons) [count, used] = [count + 1, 0];
    used += width + 8;
  }
  return count;
}
