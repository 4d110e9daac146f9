import {
  type APIApplicationCommand,
  type APIApplicationCommandOption,
  type APIUser,
  InteractionContextType,
  ApplicationCommandOptionType as Kind,
} from "discord.js";
import { invalid } from "./limits.ts";
import { contextOf, type Member } from "./model.ts";

export type OptionValues = Record<string, string | number | boolean | Member>;

export function wireUser({ id, name, bot }: Member): APIUser {
  return { id, username: `user${id.slice(-4)}`, global_name: name, discriminator: "0", avatar: null, bot };
}

export function wireMember({ roles, permissions }: Member): object {
  return { roles, permissions, nick: null, joined_at: "2024-01-01T00:00:00.000Z", flags: 0 };
}

/** What Discord tells of the people among an interaction's values. Outside a server they are users, but not members. */
export function resolvedAmong(values: OptionValues[string][], sender: Member): object | undefined {
  const people = values.filter((value) => typeof value === "object");
  const byId = (wire: (member: Member) => object) => Object.fromEntries(people.map((one) => [one.id, wire(one)]));
  if (people.length === 0) return undefined;
  const isInServer = contextOf(sender) === InteractionContextType.Guild;
  return { users: byId(wireUser), ...(isInServer && { members: byId(wireMember) }) };
}

function fits(option: APIApplicationCommandOption, value: OptionValues[string]): boolean {
  if ("choices" in option && option.choices && !option.choices.some((choice) => choice.value === value)) return false;
  switch (option.type) {
    case Kind.String: {
      const length = typeof value === "string" ? [...value].length : -1;
      return length >= (option.min_length ?? 1) && length <= (option.max_length ?? 6000);
    }
    case Kind.Integer:
      return (
        Number.isSafeInteger(value) &&
        Number(value) >= (option.min_value ?? -Infinity) &&
        Number(value) <= (option.max_value ?? Infinity)
      );
    case Kind.Boolean:
      return typeof value === "boolean";
    default:
      return option.type === Kind.User && typeof value === "object";
  }
}

/** An interaction's `data` for a command such as `dice bet`. Throws where Discord's app would not send it. */
export function commandData(
  registered: APIApplicationCommand[],
  sender: Member,
  path: string,
  values: OptionValues,
  focused?: string,
): object {
  const [name, subName] = path.split(" ");
  const command = registered.find((candidate) => candidate.name === name);
  const subcommands = command?.options?.filter((option) => option.type === Kind.Subcommand) ?? [];
  const leaf = subName || subcommands.length > 0 ? subcommands.find((sub) => sub.name === subName) : command;
  if (!command || !leaf) throw invalid(`/${path} is not registered`);

  const defined: APIApplicationCommandOption[] = leaf.options ?? [];
  const missing = defined.find((option) => option.required && !(option.name in values));
  if (missing && !focused) throw invalid(`${missing.name} is required`);

  const options = Object.entries(values).map(([key, value]) => {
    const option = defined.find((candidate) => candidate.name === key);
    if (!option) throw invalid(`/${path} has no option ${key}`);
    const isFocused = key === focused;
    const allowed = isFocused ? "autocomplete" in option && option.autocomplete : fits(option, value);
    if (!allowed) throw invalid(`${key} does not take that value`);
    const sent = typeof value === "object" ? value.id : value;
    return { name: key, type: option.type, value: sent, focused: isFocused || undefined };
  });

  return {
    id: command.id,
    name,
    type: 1,
    options: subName ? [{ name: subName, type: Kind.Subcommand, options }] : options,
    resolved: resolvedAmong(Object.values(values), sender),
  };
}
