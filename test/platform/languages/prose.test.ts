import { expect, test } from "vitest";
import { en } from "../../../src/platform/languages/en.ts";
import { english } from "../../../src/platform/languages/language.ts";
import { longestReplies } from "../../support/longest-replies.ts";
import { textOf } from "../../support/messages.ts";
import { literalsIn } from "../../support/source.ts";

/** Written like prose, but read only by code. */
const CODE = [
  "ABCD",
  "at the foot",
  "in a direct message",
  "in place",
  "no pot",
  "px ",
  "text/csv; charset=utf-8",
  "under each",
];
const COMMAND_PATH = /^(dice|pots|domino-table|domino-tournament) [a-z-]+$/;

test("no string in a view, picture or command is written like prose", () => {
  const found = literalsIn(["src", "commands"])
    .filter(({ file }) => /^commands\/|\/(views|pictures)\//.test(file))
    .flatMap(({ file, parts }) => parts.map((text) => ({ file, text })))
    .filter(({ text }) => /\p{L}{2}[,.:!?]? | \p{L}{2}|^\p{Lu}\p{Ll}+\W*$/u.test(text))
    .filter(({ text }) => !CODE.includes(text) && !COMMAND_PATH.test(text));
  expect(found).toEqual([]);
});

/** What is the same in every language: mentions and times, digests,
 * time zones, languages' and months' names, which Node gives, and the ends' letters. */
const UNIVERSAL = /<[^<>]+>|[0-9a-f]{64}|America\S+|UTC|October|Portuguese \(pt\)|\b[A-D]\b/g;

test("in a language with no words, a reply has no word, colon or # of its own", () => {
  const onlyTexts = (key, values = {}) =>
    ["…", ...[...en[key].matchAll(/\{(\w+)\}/g)].map(([, name]) => values[name])].join(" ");
  const silent = Object.assign(onlyTexts, english, { list: (items) => items.join(" ") });
  const shown = longestReplies(silent).flatMap(({ embed, rows = [], picture }) => [
    textOf({ embeds: [{ fields: picture?.standIns ?? [] }] }),
    textOf({ embeds: [embed] }),
    ...rows.flatMap(({ components }) => components.map(({ data }) => data.label)),
    picture?.alt ?? "",
    ...(JSON.stringify(picture?.scene ?? {}).match(/(?<="(label|status|known|banner|title|high|low)":")[^"]+/g) ?? []),
  ]);
  const left = shown
    .join("\n")
    .replace(UNIVERSAL, "")
    .match(/\p{L}+|[:%]|#(?! )/gu);
  expect([...new Set(left)]).toEqual([]);
});
