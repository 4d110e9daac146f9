import { isDeepStrictEqual } from "node:util";
import { type APIApplicationCommand, ApplicationCommandType, Locale, Routes } from "discord.js";
import { AT_START } from "../gateway/sign-in.ts";
import type { DiscordApi } from "../messages/api.ts";
import type { Command } from "./command.ts";
import { toJson } from "./definition.ts";

/** What we define. Discord adds ids and versions of its own, and leaves out what is false or empty. */
const COMPARED = [
  ...["name", "description", "type", "options", "choices", "value", "required", "autocomplete"],
  ...["min_value", "max_value", "min_length", "max_length"],
  ...["default_member_permissions", "contexts", "integration_types"],
  ...["description_localizations", ...Object.values(Locale)],
];

function essence(commands: { name: string }[]): unknown {
  const sorted = commands.toSorted((one, other) => one.name.localeCompare(other.name));
  return JSON.parse(JSON.stringify(sorted, COMPARED), (_, value) =>
    value === false || value === null || value?.length === 0 ? undefined : value,
  );
}

/** Registers the commands globally, unless Discord already has them as they are. */
export async function registerCommands(
  api: DiscordApi,
  applicationId: string,
  commands: Command[],
): Promise<{ registered: APIApplicationCommand[]; changed: boolean }> {
  const route = Routes.applicationCommands(applicationId);
  const wanted = commands.map(toJson);
  // Discord leaves the translations out unless it is asked for them.
  const existing = (await api.get(`${route}?with_localizations=true`, AT_START)) as APIApplicationCommand[];
  // Discord makes this command for an app with Activities, and refuses an overwrite that leaves it out.
  const entryPoints = existing.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const body = [...wanted, ...entryPoints];
  if (isDeepStrictEqual(essence(existing), essence(body))) return { registered: existing, changed: false };
  return { registered: (await api.put(route, { body, ...AT_START })) as APIApplicationCommand[], changed: true };
}
