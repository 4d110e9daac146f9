import { expect, test } from "vitest";
import { setLocale, WORDS, word } from "../../demo/page/words.ts";

test("the page keeps to English for a language that only the bot speaks", () => {
  const topics = ["es-ES", "pt-BR", "ja"].map((locale) => {
    setLocale(locale);
    return word("topic");
  });
  expect(topics).toEqual(["Dados y dominó", "Dados e dominó", "Dice and dominoes"]);
});

test("each of the page's words has the same blanks and commands in every language", () => {
  const blanks = (text) => text.match(/\{\w+\}|\[[a-z -]+\]/g)?.sort();
  for (const [key, [english, ...others]] of Object.entries(WORDS)) {
    for (const text of others) expect(blanks(text), key).toEqual(blanks(english));
  }
});
