import { expect, test } from "vitest";
import { LOCALES, WORDS } from "../../demo/page/words.ts";
import { EVERY_SAY } from "../../src/languages/index.ts";

test("the page offers every language that the bot speaks", () => {
  expect(Object.keys(LOCALES)).toEqual(expect.arrayContaining(EVERY_SAY.map(({ locale }) => locale)));
});

test("each of the page's words has the same blanks and commands in every language", () => {
  const blanks = (text) => text.match(/\{\w+\}|\[[a-z -]+\]/g)?.sort();
  for (const [key, [english, ...others]] of Object.entries(WORDS)) {
    for (const text of others) expect(blanks(text), key).toEqual(blanks(english));
  }
});
