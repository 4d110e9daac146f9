import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { FEATURES } from "../../../src/app/features.ts";
import { MAX_POT } from "../../../src/features/servers/rules/money.ts";
import { commandsOf } from "../../../src/platform/feature.ts";
import { en } from "../../../src/platform/languages/en.ts";
import { LANGUAGES, speaking } from "../../../src/platform/languages/index.ts";
import { literalsIn } from "../../support/source.ts";

/** By the type of an ICU element. A language may need a plural where English has a bare number. */
const KINDS = { 1: "text", 2: "number", 3: "date", 4: "time", 5: "select", 6: "number" };

const keysLike = (pattern) => Object.keys(en).filter((key) => pattern.test(key));
const parsed = (text, locale) => new IntlMessageFormat(text, locale, undefined, { ignoreTag: true }).getAst();
const distinct = (items) => [...new Set(items)].sort();
const boldIn = (text) => [...text.matchAll(/\*\*(.+?)\*\*/g)].map(([, words]) => words);

function argumentsIn(elements) {
  return elements.flatMap(({ type, value, options = {} }) => [
    ...(type in KINDS ? [`${value}: ${KINDS[type]}`] : []),
    ...Object.values(options).flatMap((branch) => argumentsIn(branch.value)),
  ]);
}

const namesIn = ({ name, value = name, options = [], choices = [] }) => [
  value,
  ...[...options, ...choices].flatMap(namesIn),
];
const OPTIONS = new Set(commandsOf(FEATURES).flatMap(({ data }) => namesIn(data.toJSON())));

/** The commands and options that a message says to type. Its examples of amounts may differ by language. */
function typedIn(text) {
  const quoted = [...text.matchAll(/`(.+?)`/g)].map(([, code]) => code.replace(/\{(\w+).*?\}/g, "{$1}"));
  return distinct(quoted.filter((code) => /^\/|:/.test(code) || OPTIONS.has(code)));
}

describe.each(Object.entries(LANGUAGES))("%s", (_, { catalogue, locales: [locale] }) => {
  const say = speaking(locale);
  const eachMessage = (read, from) => Object.fromEntries(Object.keys(en).map((key) => [key, read(from[key])]));

  test("has the keys that English has, and no others", () => {
    expect(Object.keys(catalogue).sort()).toEqual(Object.keys(en).sort());
  });

  test("each message is valid ICU, with the arguments of the English one", () => {
    const read = (text) => distinct(argumentsIn(parsed(text, locale)));
    expect(eachMessage(read, catalogue)).toEqual(eachMessage(read, en));
  });

  test("no apostrophe is taken for ICU's quoting, and no bold or code is left open", () => {
    const isOpen = (text, mark) => text.split(mark).length % 2 === 0;
    const isFaulty = (text) => /'['{}#]/.test(text) || isOpen(text, "**") || isOpen(text, "`");
    expect(Object.values(catalogue).filter(isFaulty)).toEqual([]);
  });

  test("commands and options are spelled as in English", () => {
    expect(eachMessage(typedIn, catalogue)).toEqual(eachMessage(typedIn, en));
  });

  test("a button or field that a message names in bold has that label", () => {
    const labels = keysLike(/^(button|field)\./);
    for (const [key, text] of Object.entries(en)) {
      const named = labels.filter((label) => boldIn(text).includes(en[label]));
      for (const label of named) expect.soft(boldIn(catalogue[key]), key).toContain(catalogue[label]);
    }
  });

  if (say.notation.knowsDecimalComma) {
    test("no comma stands between numbers, where it could be a decimal one", () => {
      const numbers = (text) => text.replace(/\d-\d/g, "").replace(/\{(triple|double|back)\}, /g, "0, 0");
      expect(keysLike(/^(?!typed)/).filter((key) => /\dk?, \d/.test(numbers(catalogue[key])))).toEqual([]);
    });
  }

  test("descriptions and labels are within Discord's limits", () => {
    const values = { bet: say.money(MAX_POT), pots: 1e6, side: 2, tile: "6 - 6", points: 35, pips: 6, end: "A" };
    const descriptions = keysLike(/^command\./).map((key) => say(key));
    const labels = keysLike(/^button\./).map((key) => say(key, values));
    expect(descriptions.filter(({ length }) => length < 1 || length > 100)).toEqual([]);
    expect(labels.filter(({ length }) => length < 1 || length > 80)).toEqual([]);
  });
});

test("every key is used", () => {
  const literals = literalsIn(["src", "commands"], { withKeys: true }).filter(
    ({ file }) => !/languages\/[a-z]{2}\.ts$/.test(file),
  );
  const strings = new Set(literals.filter(({ parts }) => parts.length === 1).map(({ parts }) => parts[0]));
  const templates = literals
    .filter(({ parts }) => parts.length > 1 && /^(?=.*[a-z])(?=.*\.)[\w.-]+$/.test(parts.join("")))
    .map(({ parts }) => new RegExp(`^${parts.map((part) => part.replaceAll(".", "\\.")).join("(.+)")}$`));
  const fills = (key, template) =>
    template
      .exec(key)
      ?.slice(1)
      .every((hole) => strings.has(hole));
  const isUsed = (key) => strings.has(key) || templates.some((template) => fills(key, template));
  expect(Object.keys(en).filter((key) => !isUsed(key))).toEqual([]);
});
