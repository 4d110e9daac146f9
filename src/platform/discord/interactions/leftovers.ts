import { ApplicationCommandOptionType, InteractionType } from "discord.js";
import { Refusal } from "../../basics/refusal.ts";
import type { Command } from "./command.ts";
import type { Interaction } from "./request.ts";

interface Option {
  name: string;
  type: ApplicationCommandOptionType;
  required?: boolean | undefined;
  options?: Option[] | undefined;
}

/** Whether Discord could have sent these options for a command that is defined with ours. */
function fits(given: Option[] = [], ours: Option[] = []): boolean {
  const lacksSubcommand = given.length === 0 && ours[0]?.type === ApplicationCommandOptionType.Subcommand;
  const lacksRequired = ours.some(({ name, required }) => required && !given.some((option) => option.name === name));
  if (lacksSubcommand || lacksRequired) return false;
  return given.every(({ name, type, options }) =>
    ours.some((own) => own.name === name && own.type === type && fits(options, own.options)),
  );
}

/** Our commands are global, so a server's own was left by an earlier bot. It runs only if its options match ours. */
export function refuseLeftover({ type, data, application_id }: Interaction, ours: Command<never> | undefined): void {
  if (type !== InteractionType.ApplicationCommand || !data.guild_id) return;
  if (ours && fits(data.options, ours.data.toJSON().options)) return;
  throw new Refusal({ kind: "leftover-command", application: application_id, server: data.guild_id });
}
