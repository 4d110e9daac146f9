import type { Say } from "../languages/language.ts";
import { button, type Row, row } from "./reply.ts";

export interface Page<Item> {
  items: Item[];
  number: number;
  label: string;
  rows: Row[];
}

/** One page of `all`, the nearest that exists to `wanted`. Its buttons carry `action` and then a page number. */
export function pageOf<Item>(
  say: Say,
  all: { length: number; slice(start: number, end: number): Item[] },
  size: number,
  wanted: number,
  ...action: [string, ...string[]]
): Page<Item> {
  const last = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(last, Math.max(1, wanted || 1));
  const turns = row(
    button(say("button.previous"), [...action, page - 1]).setDisabled(page === 1),
    button(say("button.next"), [...action, page + 1]).setDisabled(page === last),
  );
  return {
    items: all.slice((page - 1) * size, page * size),
    number: page,
    label: say("page", { page, last }),
    rows: last > 1 ? [turns] : [],
  };
}

/** A footer with this text and, if there are several pages, the page number. */
export function footerOf(text: string, { label, rows }: Page<unknown>): { text: string } {
  return { text: rows.length > 0 ? `${text} · ${label}` : text };
}
