// The seats, in two columns at the head of a table's picture.

import { box, INK, type Pen, sizeToFit, widthOf, write } from "../../../platform/pictures/canvas.ts";
import { drawTile } from "./pips.ts";
import type { SeatCard, TableScene } from "./scenes.ts";
import { drawSeatMark, seatInk } from "./seat-marks.ts";

const [GAP, PADDING, LINE] = [4, 9, 29];
const [NAME_SIZE, NOTE_SIZE] = [25, 23];
/** The offsets in a seat's card of its text, after the seat's mark, and of its notes, after the count of tiles. */
const [INDENT, NOTES_AT] = [28, 66];
const FACE_UP = { size: 27, across: 7 };
const SMALLEST_NEWS = 16;
const KNOWN_INK = "#ffb4a8";

/** Returns the height that the seats take up. */
export function drawSeats(pen: Pen, { seats, hasPartners }: TableScene, width: number): number {
  const column = (width - GAP) / 2;
  const room = column - 2 * PADDING;
  let top = 0;
  for (let first = 0; first < seats.length; first += 2) {
    const pair = seats.slice(first, first + 2);
    const height = Math.max(...pair.map((card) => heightOf(pen, card, room)));
    const join = hasPartners && first > 0 ? GAP : 0;
    for (const [at, card] of pair.entries()) {
      const left = at * (column + GAP);
      box(pen, left, top - join, column, height + join, 0, INK.slate);
      if (card.isTurn) box(pen, left, top, column, height, 0, "#434a5c");
      pen.save();
      pen.translate(left + PADDING, top + GAP);
      drawCard(pen, card, first + at, room);
      pen.restore();
    }
    top += height + GAP;
  }
  return top;
}

/** A seat's news gets its own line only when it must, since a taller card leaves less room for the board. */
function linesOf(pen: Pen, { known, news }: SeatCard, room: number): number {
  return known && news && widthOf(pen, `${known}  ${news}`, NOTE_SIZE) > room - NOTES_AT ? 3 : 2;
}

function heightOf(pen: Pen, card: SeatCard, room: number): number {
  const rows = Math.ceil(card.faceUp.length / FACE_UP.across);
  return 2 * GAP + (rows > 0 ? LINE + rows * 2 * FACE_UP.size : linesOf(pen, card, room) * LINE);
}

const middleOf = (line: number): number => (line - 0.5) * LINE;

function drawCard(pen: Pen, card: SeatCard, seat: number, room: number): void {
  drawSeatMark(pen, seat, 10, middleOf(1), 10);
  const nameRoom = room - INDENT - widthOf(pen, `${card.score} `, NAME_SIZE + 3);
  write(pen, cutToFit(pen, card.name, nameRoom), INDENT, middleOf(1), NAME_SIZE, seatInk(seat), "left");
  write(pen, card.score, room, middleOf(1), NAME_SIZE + 3, INK.light, "right");
  if (card.faceUp.length > 0) drawFaceUp(pen, card, room);
  else drawFaceDown(pen, card, room);
}

function drawFaceDown(pen: Pen, card: SeatCard, room: number): void {
  const { held, known, news } = card;
  const lines = linesOf(pen, card, room);
  // A small tile says what is being counted, in any language.
  box(pen, 4, middleOf(2) - 11, 12, 22, 3, INK.ivory);
  box(pen, 5, middleOf(2) - 1, 10, 2, 0, INK.divider);
  write(pen, String(held), INDENT, middleOf(2), NAME_SIZE, INK.light, "left");
  write(pen, known, NOTES_AT, middleOf(2), sizeToFit(pen, known, NOTE_SIZE, room - NOTES_AT), KNOWN_INK, "left");
  const newsSize = sizeToFit(pen, news, NOTE_SIZE, lines > 2 ? room : room - NOTES_AT);
  write(pen, news, room, middleOf(lines), newsSize, INK.light, "right");
}

/** The notes use the space beside the tiles. News that would be too small to read is only in the alt text. */
function drawFaceUp(pen: Pen, { faceUp, known, news }: SeatCard, room: number): void {
  const { size, across } = FACE_UP;
  for (const [at, halves] of faceUp.entries()) {
    const [x, y] = [(at % across) * size, LINE + Math.floor(at / across) * 2 * size];
    drawTile(pen, halves, { x, y, size, isUpright: true }, {});
  }
  const left = room - Math.min(faceUp.length, across) * size - GAP;
  write(pen, known, room, middleOf(2), sizeToFit(pen, known, NOTE_SIZE, left), KNOWN_INK, "right");
  const newsSize = sizeToFit(pen, news, NOTE_SIZE, left);
  if (newsSize >= SMALLEST_NEWS) write(pen, news, room, middleOf(3) - GAP, newsSize, INK.light, "right");
}

function cutToFit(pen: Pen, name: string, room: number): string {
  let text = name;
  for (let kept = name.length - 1; kept > 0 && widthOf(pen, text, NAME_SIZE) > room; kept--) {
    text = `${name.slice(0, kept).trimEnd()}…`;
  }
  return text;
}
