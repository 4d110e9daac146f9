import { isDeepStrictEqual } from "node:util";
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from "discord.js";
import type { DiscordApi } from "../api/api.ts";
import { AT_START } from "../gateway/sign-in.ts";
import type { Command } from "./command.ts";

/** What we define. Discord adds ids and versions of its own, and leaves out what is false or empty. */
const COMPARED = [
  ...[
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "type",
    "options",
    "choices",
    "value",
    "required",
    "autocomplete",
  ],
  ...["min_value", "max_value", "min_length", "max_length"],
  ...["default_member_permissions", "contexts", "integration_types"],
];

function isLeftOut(value: unknown): boolean {
  return (value ?? false) === false || isDeepStrictEqual(value, []);
}

function essence(part: object): object {
  const defined = Object.entries(part).filter(([key, value]) => COMPARED.includes(key) && !isLeftOut(value));
  return Object.fromEntries(
    defined.map(([key, value]) => [key, key === "options" || key === "choices" ? value.map(essence) : value]),
  );
}

function essences(commands: { name: string }[]): object[] {
  return commands.toSorted((one, other) => one.name.localeCompare(other.name)).map(essence);
}

/** Discord refuses a command that is offered to accounts, if the application is not. */
function forServersOnly({ data, worksAnywhere }: Command<never>): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const { Guild, BotDM } = InteractionContextType;
  const contexts = worksAnywhere ? [Guild, BotDM] : [Guild];
  return { ...data.toJSON(), contexts, integration_types: [ApplicationIntegrationType.GuildInstall] };
}

/** Registers the commands globally, unless Discord already has them as they are. */
export async function registerCommands(
  api: DiscordApi,
  applicationId: string,
  commands: Command<never>[],
  isOpenToAccounts: boolean,
): Promise<{ registered: APIApplicationCommand[]; changed: boolean }> {
  const route = Routes.applicationCommands(applicationId);
  const wanted = commands.map((command) => (isOpenToAccounts ? command.data.toJSON() : forServersOnly(command)));
  // Discord leaves the translations out unless it is asked for them.
  const existing = (await api.get(`${route}?with_localizations=true`, AT_START)) as APIApplicationCommand[];
  // Discord makes this command for an app with Activities, and refuses an overwrite that leaves it out.
  const entryPoints = existing.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const body = [...wanted, ...entryPoints];
  if (isDeepStrictEqual(essences(existing), essences(body))) return { registered: existing, changed: false };
  return { registered: (await api.put(route, { body, ...AT_START })) as APIApplicationCommand[], changed: true };
}
