import { DiceRefusal } from "../../../src/features/dice/rules/refusal.ts";
import type { Person } from "../../../src/platform/basics/person.ts";
import { userOption } from "../../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../../src/platform/discord/interactions/request.ts";

export const playerOption = userOption("player", "command.pots.player").setRequired(true);

/** Whom the `player` option names. */
export function targetOf(request: Request): Person {
  const chosen = request.person("player");
  if (!chosen || chosen.isBot) throw new DiceRefusal({ kind: "bot-has-no-pot" });
  return { id: chosen.id, name: chosen.name };
}
