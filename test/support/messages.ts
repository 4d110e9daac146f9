import { expect } from "vitest";

/** A message's embed fields by name, without a trailing emoji. */
export function fields(message) {
  const all = message.embeds.flatMap((embed) => embed.fields ?? []);
  return Object.fromEntries(
    all.map(({ name, value }) => [name, value.replace(/ \p{Extended_Pictographic}\ufe0f?$/u, "")]),
  );
}

export function textOf({ content, embeds }) {
  const parts = embeds.flatMap((embed) => [
    embed.author?.name,
    embed.title,
    embed.description,
    ...(embed.fields ?? []).flatMap(({ name, value }) => [name, value]),
    embed.footer?.text,
  ]);
  return [content, ...parts].filter(Boolean).join("\n");
}

export const dollars = (text) => Number(/^[-+]?\$[\d,]+/.exec(text)[0].replace(/[$,]/g, ""));
export const potOf = (message) => dollars(fields(message).Pot);

/** What a roll's message says, with its sums as numbers. Undefined for any other message. */
export function rollOf(message) {
  const said = /(\d and \d and \d).* roll (\d+)\n\*\*(\S+)\*\* on (\S+)/.exec(message.embeds[0]?.description ?? "");
  if (!said) return undefined;
  const [, dice, number, net, bet] = said;
  return { dice, number: Number(number), bet: dollars(bet), net: dollars(net), pot: potOf(message) };
}

export const buttons = (message) => message.components.flatMap((row) => row.components);
export const labels = (message) => buttons(message).map(({ label }) => label);

export function expectRefusal(message, words) {
  expect(textOf(message)).toMatch(words);
  expect(message.onlyFor).not.toBeNull();
}

/** What its picture says to someone who cannot see it. */
export const altOf = (message) => message.attachments[0]?.description;
