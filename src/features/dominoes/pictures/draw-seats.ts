// A seat's plate: its name, its score, its tiles and its news, in as many lines as its place at the table needs.

import { box, INK, line, type Pen, sizeToFit, widthOf, write } from "../../../platform/pictures/canvas.ts";
import { drawCrown } from "./draw-win.ts";
import { drawPips, drawTile } from "./pips.ts";
import type { SeatCard } from "./scenes.ts";
import { drawSeatMark, seatInk } from "./seat-marks.ts";

const [PADDING, GAP] = [6, 12];
const [NAME_SIZE, SMALLEST_NAME, SCORE_SIZE, NOTE_SIZE] = [25, 20, 28, 21];
const LONGEST_NAME = 180;
const FACE = 30;
/** Narrower than this, a plate stands beside the board. */
const NARROW = 200;
const [KNOWN_INK, BACK_INK] = ["#ffc9c0", "#ddd5bf"];

/** Something that is never split between lines. It is drawn from its left, about the middle of its line. */
interface Part {
  width: number;
  height: number;
  /** Follows the part before it with no gap. */
  isJoined?: boolean;
  startsLine?: boolean;
  draw(x: number, y: number): void;
}

export interface Plate {
  height: number;
  draw(middle: number, top: number): void;
}

export function plateOf(pen: Pen, card: SeatCard, most: number): Plate {
  const room = most - 2 * PADDING;
  const rows = inRows(partsOf(pen, card, room), room);
  const width = most < NARROW ? most : Math.min(most, Math.max(...rows.map((row) => row.width)) + 4 * PADDING);
  const height = rows.reduce((total, row) => total + row.height, PADDING);
  const isLit = card.isTurn || card.hasWon;
  const draw = (middle: number, top: number): void => {
    const [left, edge] = [middle - width / 2, isLit ? 3 : 1];
    box(
      pen,
      left - edge,
      top - edge,
      width + 2 * edge,
      height + 2 * edge,
      12 + edge,
      isLit ? seatInk(card) : "#4a5060",
    );
    box(pen, left, top, width, height, 12, isLit ? "#343a49" : INK.slate);
    let y = top + PADDING / 2;
    for (const row of rows) {
      for (const { part, x } of row.parts) part.draw(middle - row.width / 2 + x, y + row.height / 2);
      y += row.height;
    }
  };
  return { height, draw };
}

interface Row {
  parts: { part: Part; x: number }[];
  width: number;
  height: number;
}

function inRows(parts: Part[], room: number): Row[] {
  const rows: Row[] = [];
  for (const part of parts) {
    const row = rows.at(-1);
    const x = (row?.width ?? 0) + (part.isJoined ? 0 : GAP);
    if (!row || part.startsLine || x + part.width > room)
      rows.push({ parts: [{ part, x: 0 }], width: part.width, height: part.height });
    else {
      row.parts.push({ part, x });
      Object.assign(row, { width: x + part.width, height: Math.max(row.height, part.height) });
    }
  }
  return rows;
}

function partsOf(pen: Pen, card: SeatCard, room: number): Part[] {
  const note = (text: string, ink: string): Part[] =>
    text ? [textPart(pen, text, sizeToFit(pen, text, NOTE_SIZE, room), ink)] : [];
  return [
    namePart(pen, card, Math.min(room, LONGEST_NAME)),
    scorePart(pen, card, room),
    ...(card.faceDown > 0 ? [backsPart(pen, card.faceDown, room < NARROW ? 4 : 7)] : []),
    ...faceUpParts(pen, card, room),
    ...note(card.known, KNOWN_INK).map((part) => ({ ...part, startsLine: room < NARROW })),
    ...card.lacks.map((pips, at) => ({ ...lackPart(pen, pips), isJoined: at > 0 })),
    ...card.news.flatMap((text) => note(text, INK.light)),
  ];
}

function textPart(pen: Pen, text: string, size: number, ink: string): Part {
  return {
    width: widthOf(pen, text, size),
    height: size + 3,
    draw: (x, y) => write(pen, text, x, y, size, ink, "left"),
  };
}

/** A long name is made a little smaller before it is cut. */
function namePart(pen: Pen, card: SeatCard, room: number): Part {
  const size = Math.max(SMALLEST_NAME, sizeToFit(pen, card.name, NAME_SIZE, room));
  let text = card.name;
  for (let kept = text.length - 1; kept > 0 && widthOf(pen, text, size) > room; kept--) {
    text = `${card.name.slice(0, kept).trimEnd()}…`;
  }
  return textPart(pen, text, size, seatInk(card));
}

function scorePart(pen: Pen, card: SeatCard, room: number): Part {
  const indent = 30;
  const score = textPart(pen, card.score, sizeToFit(pen, card.score, SCORE_SIZE, room - indent), INK.light);
  const draw = (x: number, y: number): void => {
    if (card.hasWon) drawCrown(pen, x + 12, y, 13);
    else drawSeatMark(pen, card, x + 12, y, 10);
    score.draw(x + indent, y);
  };
  return { width: indent + score.width, height: 34, draw };
}

/** The backs of at most `most` tiles, and how many there really are. */
function backsPart(pen: Pen, count: number, most: number): Part {
  const [shown, pitch] = [Math.min(count, most), 14];
  const number = textPart(pen, `×${count}`, NOTE_SIZE + 1, INK.light);
  const draw = (x: number, y: number): void => {
    for (let at = 0; at < shown; at++) box(pen, x + at * pitch, y - 12, pitch - 2, 24, 3, BACK_INK);
    number.draw(x + shown * pitch + 2, y);
  };
  return { width: shown * pitch + 2 + number.width, height: 30, draw };
}

function faceUpParts(pen: Pen, { faceUp }: SeatCard, room: number): Part[] {
  const size = room > NARROW ? 28 : Math.floor(room / (faceUp.length > 8 ? 5 : 4));
  return faceUp.map((halves, at) => ({
    width: size,
    height: 2 * size,
    isJoined: at > 0,
    startsLine: at === 0 && room < NARROW,
    draw: (x, y) => drawTile(pen, halves, { x, y: y - size, size, isUpright: true }, {}),
  }));
}

/** Half a tile, struck out. The stroke goes under the pips, so that they can still be counted. */
function lackPart(pen: Pen, pips: number): Part {
  const draw = (x: number, middle: number): void => {
    const y = middle - FACE / 2;
    box(pen, x + 1, y, FACE, FACE, 5, INK.ivory);
    line(pen, x + 3, y + 2, x + FACE - 1, y + FACE - 2, 3.5, "#f2555a");
    drawPips(pen, pips, x + 1, y, FACE);
  };
  return { width: FACE + 3, height: FACE + 3, draw };
}
