/** The id that Discord gave each command, by its name. */
export type CommandIds = ReadonlyMap<string, string>;

/** A command that can be tapped. `path` is its name and its subcommand's, as in "dice start". */
export function commandMention(ids: CommandIds, path: string): string {
  const id = ids.get(path.split(" ")[0] ?? "");
  return id ? `</${path}:${id}>` : `\`/${path}\``;
}
