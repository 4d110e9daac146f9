// Works out what to offer for the line as typed so far.
import { fixedChoices, isValid, type Line, parseLine, type Slot, slotValue, spellingOf } from "./command-line.ts";
import type { Actions, Choice, Command, CommandOption, Person } from "./protocol.ts";
import { describe, word } from "./words.ts";

export interface Suggestion {
  label: string;
  /** Short notes beside the label, such as a command's required options. */
  tags: string[];
  detail: string;
  /** The whole line once this is picked. */
  line: string;
}

export interface Offer {
  title: string;
  detail: string;
  items: Suggestion[];
  /** Whether Enter takes the first item, because the line cannot be sent as it stands. */
  preselect: boolean;
  /** The line after Tab, when no item is selected. */
  next?: string;
  /** What to ask the bot, when the option under the caret autocompletes. */
  query?: Actions["autocomplete"]["request"];
}

export interface Typing {
  text: string;
  caret: number;
  commands: Command[];
  people: Person[];
}

function withOption(text: string, option: CommandOption | undefined): string {
  return `${text.trimEnd()} ${option ? `${option.name}:` : ""}`;
}

function offerCommands({ text, commands }: Typing, exact: Command | undefined): Offer {
  const typed = text.trim().slice(1).toLowerCase().replace(/\s+/g, " ");
  const rank = ({ path }: Command) => (path === typed ? 0 : path.startsWith(typed) ? 1 : 2);
  const items = commands
    .filter(({ path, allowed }) => allowed && typed.split(" ").every((part) => path.includes(part)))
    .sort((a, b) => rank(a) - rank(b))
    .map((command) => {
      const { path, options } = command;
      const required = options.filter((option) => option.required);
      const optional = options.length - required.length;
      const tags = [
        ...required.map(({ name }) => name),
        ...(optional > 0 ? [word("moreOptions", { count: optional })] : []),
      ];
      return { label: `/${path}`, tags, detail: describe(command), line: withOption(`/${path}`, required[0]) };
    });
  const canBeSent = exact !== undefined && !exact.options.some(({ required }) => required);
  const title = items.length > 0 ? word("commands") : "";
  return { title, detail: "", items, preselect: !canBeSent, next: items[0]?.line };
}

function optionItem(text: string, option: CommandOption): Suggestion {
  const tags = [word(option.required ? "required" : "optional")];
  return { label: `${option.name}:`, tags, detail: describe(option), line: withOption(text, option) };
}

function autocompleteQuery({ command, slots }: Line, focused: Slot, people: Person[]): Offer["query"] {
  if (!focused.option.autocomplete) return undefined;
  const others = slots.filter((slot) => slot !== focused && isValid(slot, people));
  const values = Object.fromEntries(others.map((slot) => [slot.option.name, slotValue(slot, people)]));
  const { name } = focused.option;
  return { path: command.path, values: { ...values, [name]: focused.text }, focused: name };
}

function offerOptions({ text, caret, people }: Typing, line: Line, botChoices: Choice[]): Offer {
  const { command, slots } = line;
  const unused = command.options.filter((option) => !slots.some((slot) => slot.option === option));
  const slot = slots.findLast(({ start }) => start <= caret);
  const overview = { title: `/${command.path}`, detail: describe(command), preselect: false };

  // A last word such as `luc` may be the start of an option's name.
  const lastWord = /\S*$/.exec(text)?.[0] ?? "";
  const before = text.slice(0, text.length - lastWord.length);
  const begun = command.options.filter(
    (option) =>
      lastWord.length > 0 &&
      option.name.startsWith(lastWord.toLowerCase()) &&
      !slots.some((other) => other.option === option && other.start < before.length),
  );
  const names = begun.length > 0 ? begun.map((it) => optionItem(before, it)) : unused.map((it) => optionItem(text, it));
  if (!slot) return { ...overview, items: names, next: names[0]?.line };

  const { option } = slot;
  const fixed = fixedChoices(option, people);
  const valid = isValid(slot, people);
  const typed = slot.text.toLowerCase().replace(/^@/, "");
  const matching = fixed?.filter((it) => `${it.name} ${spellingOf(it, option)}`.toLowerCase().includes(typed));
  const isFinished = valid && caret === text.length && lastWord === "";
  const nextRequired = unused.find(({ required }) => required);
  const values = (isFinished ? [] : (matching ?? botChoices)).map((choice) => {
    const filled = `${text.slice(0, slot.start)}${option.name}:${spellingOf(choice, option)} ${text.slice(slot.end)}`;
    return { label: choice.name, tags: [], detail: "", line: withOption(filled, nextRequired) };
  });
  const items = [...values, ...(valid || begun.length > 0 ? names : [])];
  if (isFinished) return { ...overview, items, next: names[0]?.line };
  return {
    title: option.name,
    detail: describe(option),
    items,
    preselect: fixed !== undefined && !valid && values.length > 0 && (option.required || slot.text !== ""),
    next: (valid || begun.length > 0 ? names : values)[0]?.line,
    query: autocompleteQuery(line, slot, people),
  };
}

/** `botChoices` is the bot's answer to the offer's `query`, once it has come. */
export function suggest(typing: Typing, botChoices: Choice[] = []): Offer {
  const { text, commands } = typing;
  const line = parseLine(text, commands);
  if (!text.trimStart().startsWith("/") || line?.command.allowed === false) {
    return { title: "", detail: "", items: [], preselect: false };
  }
  if (!line || line.nameEnd === text.length) return offerCommands(typing, line?.command);
  return offerOptions(typing, line, botChoices);
}
