import {
  type APIEmbed,
  ComponentType,
  Locale,
  type LocalizationMap,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { ApiError, type MessageBody, type Row, type Upload } from "./model.ts";

export function invalid(why: string): ApiError {
  return new ApiError(400, 50035, `Invalid Form Body: ${why}`, { _errors: [{ code: "INVALID", message: why }] });
}

export function within(
  what: string,
  value: { length: number } | null | undefined,
  least: number,
  most: number,
): number {
  const size = value?.length ?? 0;
  if (size < least || size > most) throw invalid(`${what} has length ${size}, outside ${least} to ${most}`);
  return size;
}

function embedSize(embed: APIEmbed): number {
  within("embed fields", embed.fields, 0, 25);
  let size =
    within("embed title", embed.title, 0, 256) +
    within("embed description", embed.description, 0, 4096) +
    within("embed footer", embed.footer?.text, 0, 2048) +
    within("embed author", embed.author?.name, 0, 256);
  for (const field of embed.fields ?? []) {
    size += within("field name", field.name, 1, 256) + within("field value", field.value, 1, 1024);
  }
  return size;
}

function checkRows(rows: Row[]): void {
  within("components", rows, 0, 5);
  const ids = new Set<string>();
  for (const { components } of rows) {
    within("row", components, 1, components.every((part) => part.type === ComponentType.Button) ? 5 : 1);
    for (const part of components) {
      if ("label" in part) within("button label", part.label, 1, 80);
      if (part.type === ComponentType.StringSelect) {
        within("placeholder", part.placeholder, 0, 150);
        within("menu options", part.options, 1, 25);
        for (const option of part.options) {
          within("option label", option.label, 1, 100);
          within("option value", option.value, 1, 100);
          within("option description", option.description, 0, 100);
        }
      }
      if (!("custom_id" in part)) continue;
      within("custom_id", part.custom_id, 1, 100);
      if (ids.has(part.custom_id)) throw invalid(`custom_id ${part.custom_id} is used twice`);
      ids.add(part.custom_id);
    }
  }
}

export function checkMessage(body: MessageBody, uploads: Upload[]): void {
  within("content", body.content, 0, 2000);
  within("embeds", body.embeds, 0, 10);
  const total = (body.embeds ?? []).reduce((sum, embed) => sum + embedSize(embed), 0);
  if (total > 6000) throw invalid(`embeds hold ${total} characters, over 6000`);
  checkRows(body.components ?? []);
  within("files", uploads, 0, 10);
  for (const attachment of body.attachments ?? []) within("alt text", attachment.description, 0, 1024);
  if (uploads.some((file) => file.data.length > 10 * 2 ** 20)) throw new ApiError(413, 40005, "Request too large");
}

interface Choice {
  name: string;
  name_localizations?: LocalizationMap | null | undefined;
  value: unknown;
}

/** Returns the characters of each that count towards a command's total. */
export function checkChoices(choices: Choice[]): number[] {
  within("choices", choices, 0, 25);
  return choices.map(
    ({ name, name_localizations, value }) =>
      checkTranslated("choice name", name, name_localizations) + within("choice value", String(value), 0, 100),
  );
}

interface Definition {
  name: string;
  description: string;
  description_localizations?: LocalizationMap | null | undefined;
  required?: boolean | undefined;
  autocomplete?: boolean | undefined;
  options?: Definition[] | undefined;
  choices?: Choice[] | undefined;
}

/** Returns the length of the longest translation, which alone counts towards a command's total. */
function checkTranslated(what: string, english: string, localizations: LocalizationMap | null | undefined): number {
  const translations = Object.entries(localizations ?? {}).map(([locale, text]) => {
    if (!Object.values<string>(Locale).includes(locale)) throw invalid(`${locale} is not a locale`);
    return within(`${locale} ${what}`, text, 1, 100);
  });
  return Math.max(within(what, english, 1, 100), ...translations);
}

/** Returns the characters that count towards a command's total. */
function checkDefinition(definition: Definition): number {
  const { name, description, description_localizations, autocomplete, options = [], choices = [] } = definition;
  if (!/^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u.test(name)) throw invalid(`${name} is not a valid name`);
  within(`options of ${name}`, options, 0, 25);
  if (autocomplete && choices.length > 0) throw invalid(`${name} has both choices and autocomplete`);
  if (new Set(options.map((option) => option.name)).size < options.length) throw invalid(`${name} repeats an option`);
  if (options.some((option, at) => option.required && at > 0 && !options[at - 1]?.required)) {
    throw invalid(`required options of ${name} must come first`);
  }
  const parts = [...options.map(checkDefinition), ...checkChoices(choices)];
  return parts.reduce(
    (sum, size) => sum + size,
    name.length + checkTranslated(`description of ${name}`, description, description_localizations),
  );
}

export function checkCommands(commands: RESTPostAPIChatInputApplicationCommandsJSONBody[]): void {
  within("commands", commands, 0, 100);
  for (const command of commands.filter(({ type = 1 }) => type === 1)) {
    if (checkDefinition(command) > 8000) throw invalid(`${command.name} is over 8000 characters`);
  }
}
