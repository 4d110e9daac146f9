import { EmbedBuilder } from "@discordjs/builders";
import { expect, test } from "vitest";
import { checked } from "../../../src/platform/discord/messages/payload.ts";

const text = (length) => "x".repeat(length);
const field = (name, value) => ({ name: text(name), value: text(value) });

const PARTS = [
  ["title", "setTitle", 256, text],
  ["description", "setDescription", 4096, text],
  ["author", "setAuthor", 256, (length) => ({ name: text(length) })],
  ["footer", "setFooter", 2048, (length) => ({ text: text(length) })],
  ["fields", "addFields", 256, (length) => [field(length, 1)]],
  ["fields", "addFields", 1024, (length) => [field(1, length)]],
  ["fields", "addFields", 25, (length) => Array(length).fill(field(1, 1))],
];

test.each(PARTS)("an embed's %s is held to the same limit as by %s: %i", (part, setter, limit, make) => {
  for (const build of [(made) => checked({ embed: { [part]: made } }), (made) => new EmbedBuilder()[setter](made)]) {
    expect(() => build(make(limit))).not.toThrow();
    expect(() => build(make(limit + 1))).toThrow();
  }
});

test("an empty field is caught, and so are parts that are too long only together", () => {
  const together = (length) => ({ embed: { description: text(4000), footer: { text: text(length - 4000) } } });
  expect(() => checked({ embed: { fields: [field(1, 0)] } })).toThrow(RangeError);
  expect(() => checked(together(6000))).not.toThrow();
  expect(() => checked(together(6001))).toThrow(RangeError);
});
