// What Discord is told about a command. Each description is a key of the catalogue.
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as Kind,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { EVERY_SAY } from "../../languages/index.ts";
import { english } from "../../languages/language.ts";
import type { PlainKey } from "../../languages/messages.ts";

export interface Option {
  type: Kind;
  name: string;
  description: PlainKey;
  options?: Option[];
  required?: boolean;
  autocomplete?: boolean;
  choices?: { name: string; value: string }[];
  min_value?: number;
  max_value?: number;
  max_length?: number;
}

export interface Definition {
  name: string;
  description: PlainKey;
  options?: Option[];
  /** What a member needs to be offered it, unless an admin says otherwise. */
  permission?: bigint;
  worksInDirectMessages?: boolean;
}

function optionMaker(type: Kind, usual: Partial<Option> = {}) {
  return (name: string, description: PlainKey, more?: Partial<Option>): Option => ({
    type,
    name,
    description,
    ...usual,
    ...more,
  });
}

export const textOption = optionMaker(Kind.String, { max_length: 100 });
export const integerOption = optionMaker(Kind.Integer);
export const booleanOption = optionMaker(Kind.Boolean);
export const userOption = optionMaker(Kind.User);
export const subcommandOption = optionMaker(Kind.Subcommand);

export function choiceOption(name: string, description: PlainKey, values: readonly string[]): Option {
  return textOption(name, description, { choices: values.map((value) => ({ name: value, value })) });
}

function inWords({ description, options = [], ...rest }: Omit<Option, "type">): object {
  const translations = EVERY_SAY.filter(({ locale }) => locale !== english.locale).map((say) => [
    say.locale,
    say(description),
  ]);
  return {
    ...rest,
    description: english(description),
    description_localizations: Object.fromEntries(translations),
    ...(options.length > 0 && { options: options.map(inWords) }),
  };
}

/** The command as it is registered. */
export function toJson(command: Definition): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const { name, description, options, permission, worksInDirectMessages } = command;
  return {
    ...(inWords({ name, description, options }) as RESTPostAPIChatInputApplicationCommandsJSONBody),
    type: ApplicationCommandType.ChatInput,
    default_member_permissions: permission?.toString(),
    contexts: [InteractionContextType.Guild, ...(worksInDirectMessages ? [InteractionContextType.BotDM] : [])],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}
