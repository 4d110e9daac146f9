// Reads a typed line such as `/dice bet amount:10`, and checks it as Discord's app would before sending.
import type { Choice, Command, CommandOption, Person, Values } from "./protocol.ts";
import { describe, locale, word } from "./words.ts";

/** The part of a line that gives one option. Offsets are into the line. */
export interface Slot {
  option: CommandOption;
  /** Where `name:` starts; the same as `valueStart` when the name was left out. */
  start: number;
  valueStart: number;
  end: number;
  text: string;
}

export interface Line {
  command: Command;
  /** Where the command's name ends. */
  nameEnd: number;
  slots: Slot[];
  /** Text that belongs to no option. */
  stray: string;
}

/** Something that Discord's app would not send. The message is for the person typing. */
export class LineError extends Error {}

const list = (items: string[]): string => new Intl.ListFormat(locale, { type: "disjunction" }).format(items);

function findCommand(text: string, commands: Command[]): { command: Command; nameEnd: number } | undefined {
  for (const firstWords of [/^\s*\/\S+\s+\S+/, /^\s*\/\S+/]) {
    const name = firstWords.exec(text)?.[0] ?? "";
    const path = name.trim().slice(1).toLowerCase().replace(/\s+/, " ");
    const command = commands.find((candidate) => candidate.path === path);
    if (command) return { command, nameEnd: name.length };
  }
  return undefined;
}

export function parseLine(text: string, commands: Command[]): Line | undefined {
  const found = findCommand(text, commands);
  if (!found) return undefined;
  const slot = (option: CommandOption, start: number, valueStart: number, end: number): Slot => {
    return { option, start, valueStart, end, text: text.slice(valueStart, end).trim() };
  };

  // Only an unused option's name starts a value, so `3:5` and `reason:note: rude` stay text.
  const unused = [...found.command.options];
  const labels: Pick<Slot, "option" | "start" | "valueStart">[] = [];
  for (const { 0: label, index } of text.matchAll(/(?<=\s)[^\s:]+:/g)) {
    const option = unused.find(({ name }) => `${name}:` === label.toLowerCase());
    if (!option) continue;
    unused.splice(unused.indexOf(option), 1);
    labels.push({ option, start: index, valueStart: index + label.length });
  }
  const named = labels.map(({ option, start, valueStart }, at) =>
    slot(option, start, valueStart, labels[at + 1]?.start ?? text.length),
  );

  // Text before the first name fills the other options in order: one word each, but free text takes all that is left.
  const unnamed: Slot[] = [];
  const limit = labels[0]?.start ?? text.length;
  let at = found.nameEnd;
  for (const option of unused) {
    const next = /\S+\s*/.exec(text.slice(at, limit));
    if (!next) break;
    const start = at + next.index;
    at = option.kind === "string" && !option.choices ? limit : start + next[0].length;
    unnamed.push(slot(option, start, start, at));
  }
  return { ...found, slots: [...unnamed, ...named], stray: text.slice(at, limit).trim() };
}

/** The only values that an option takes, or undefined when it takes whatever is typed. */
export function fixedChoices(
  option: CommandOption,
  people: Person[],
): { name: string; value: Values[string] }[] | undefined {
  if (option.kind === "user") return people.map(({ id, name }) => ({ name: `@${name}`, value: id }));
  if (option.kind === "boolean") return [true, false].map((value) => ({ name: word(`${value}`), value }));
  return option.choices?.map(({ name, name_localizations, value }) => ({
    name: name_localizations?.[locale] ?? name,
    value,
  }));
}

function wholeNumber({ option: { name, min, max }, text }: Slot): number {
  const value = /^[-+]?\d+$/.test(text) ? Number(text) : Number.NaN;
  if (Number.isSafeInteger(value) && value >= (min ?? -Infinity) && value <= (max ?? Infinity)) return value;
  throw new LineError(word("notWhole", { name, min: min ?? "-∞", max: max ?? "∞", text }));
}

export function slotValue(slot: Slot, people: Person[]): Values[string] {
  const { option, text } = slot;
  const choices = fixedChoices(option, people);
  if (choices) {
    const plain = (spelling: unknown) => `${spelling}`.toLowerCase().replace(/^<@!?(\d+)>$|^@/, "$1");
    const choice = choices.find(({ name, value }) => [plain(name), plain(value)].includes(plain(text)));
    if (choice) return choice.value;
    throw new LineError(word("notChoice", { name: option.name, choices: list(choices.map(({ name }) => name)), text }));
  }
  if (option.kind === "integer") return wholeNumber(slot);
  const { length } = [...text];
  const { min = 1, max = Infinity } = option;
  if (length >= min && length <= max) return text;
  throw new LineError(word(length < min ? "tooShort" : "tooLong", { name: option.name, min, max, length }));
}

export function isValid(slot: Slot, people: Person[]): boolean {
  try {
    slotValue(slot, people);
    return true;
  } catch {
    return false;
  }
}

/** What to type so that the option gets this choice. */
export function spellingOf(choice: Choice | { name: string; value: boolean }, option: CommandOption): string {
  return option.kind === "user" || option.kind === "boolean" ? choice.name : String(choice.value);
}

function whyUnknown(text: string, commands: Command[], people: Person[]): string {
  const [first = ""] = text.trim().toLowerCase().split(/\s+/);
  if (commands.length === 0) return word("notRegistered");
  if (!first.startsWith("/")) return word("onlyCommands");
  const family = commands.filter(({ path }) => `/${path}`.startsWith(`${first} `));
  if (family.length === 0) {
    const near = commands.filter(
      ({ path, allowed }) => allowed && `/${path.replace(" ", " /")}`.includes(first.slice(0, 6)),
    );
    const choices = list(near.slice(0, 3).map(({ path }) => `/${path}`));
    return word(near.length > 0 ? "nearCommand" : "noCommand", { name: first, choices });
  }
  if (!family.some(({ allowed }) => allowed)) return forModerators(first, people);
  return word("follow", { name: first, choices: list(family.map(({ path }) => path.slice(first.length))) });
}

function forModerators(name: string, people: Person[]): string {
  const moderator = people.find(({ role }) => role === "moderator")?.name ?? word("moderator");
  return word("forModerators", { name, moderator });
}

/** The command and values to send for a finished line. Throws a `LineError` where Discord's app would send nothing. */
export function readLine(text: string, commands: Command[], people: Person[]): { path: string; values: Values } {
  const line = parseLine(text, commands);
  if (!line) throw new LineError(whyUnknown(text, commands, people));
  const { path, options, allowed } = line.command;
  if (!allowed) throw new LineError(forModerators(`/${path}`, people));
  if (line.stray) {
    const choices = list(options.map(({ name }) => `${name}:`));
    const hint = options.length > 1 ? ` ${word("nameOption", { choices })}` : "";
    throw new LineError(word("stray", { path, text: line.stray }) + hint);
  }

  const filled = line.slots.filter((slot) => slot.text);
  const values = Object.fromEntries(filled.map((slot) => [slot.option.name, slotValue(slot, people)]));
  const missing = options.find(({ name, required }) => required && !Object.hasOwn(values, name));
  if (missing) throw new LineError(word("missing", { path, name: missing.name, description: describe(missing) }));
  return { path, values };
}
