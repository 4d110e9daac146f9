// Builders for what Discord is told about a command. Each description is a key of the catalogue.
import {
  type ApplicationCommandOptionBase as Option,
  type SharedNameAndDescription,
  SlashCommandBooleanOption,
  SlashCommandBuilder,
  SlashCommandIntegerOption,
  SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
  SlashCommandUserOption,
} from "@discordjs/builders";
import { ApplicationIntegrationType, InteractionContextType } from "discord.js";
import { EVERY_SAY } from "../../languages/index.ts";
import { english, type Say } from "../../languages/language.ts";
import type { PlainKey } from "../../languages/messages.ts";

const TRANSLATIONS = EVERY_SAY.filter(({ locale }) => locale !== english.locale);

function translations(text: (say: Say) => string): Record<string, string> {
  return Object.fromEntries(TRANSLATIONS.map((say) => [say.locale, text(say)]));
}

function described<Builder extends SharedNameAndDescription>(builder: Builder, name: string, key: PlainKey): Builder {
  return builder
    .setName(name)
    .setDescription(english(key))
    .setDescriptionLocalizations(translations((say) => say(key)));
}

/** It is offered in servers and direct messages, and to people who add Pips to their accounts. */
export function slashCommand(name: string, key: PlainKey, ...options: Option[]): SlashCommandBuilder {
  const builder = described(new SlashCommandBuilder(), name, key);
  builder.options.push(...options);
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return builder.setContexts(Guild, BotDM, PrivateChannel).setIntegrationTypes(GuildInstall, UserInstall);
}

/** It is offered only in servers that have added Pips. */
export function serverCommand(name: string, key: PlainKey): SlashCommandBuilder {
  return slashCommand(name, key)
    .setContexts(InteractionContextType.Guild)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
}

export function subcommand(name: string, key: PlainKey, ...options: Option[]): SlashCommandSubcommandBuilder {
  const builder = described(new SlashCommandSubcommandBuilder(), name, key);
  builder.options.push(...options);
  return builder;
}

function optionMaker<Builder extends Option>(make: () => Builder): (name: string, key: PlainKey) => Builder {
  return (name, key) => described(make(), name, key);
}

export const textOption = optionMaker(() => new SlashCommandStringOption().setMaxLength(100));
export const integerOption = optionMaker(() => new SlashCommandIntegerOption());
export const booleanOption = optionMaker(() => new SlashCommandBooleanOption());
export const userOption = optionMaker(() => new SlashCommandUserOption());

/** `nameOf` gives what each language calls a value. A handler gets the value, whatever the language. */
export function choiceOption<Value extends string>(
  name: string,
  key: PlainKey,
  values: readonly Value[],
  nameOf: (say: Say, value: Value) => string,
): SlashCommandStringOption {
  return textOption(name, key).addChoices(
    values.map((value) => ({
      name: nameOf(english, value),
      name_localizations: translations((say) => nameOf(say, value)),
      value,
    })),
  );
}
