import { money } from "../core/money.ts";
import { COLOURS, field, type Reply } from "./reply.ts";
import { type Person, person } from "./text.ts";

export interface PotChange {
  action: "reset" | "set";
  target: Person;
  /** Null when the record was damaged. */
  from: number | null;
  to: number;
  endedGame: boolean;
}

export function potChangeView({ action, target, from, to, endedGame }: PotChange): Reply {
  const lines = [
    `${person(target)} ${from === null ? "had a damaged record, which is now mended" : `had ${money(from)}`}.`,
    endedGame && "Their running game has ended. They see its secret at their next `/dice start`.",
  ];
  return {
    embed: {
      title: `🛡️ Pot ${action}`,
      description: lines.filter(Boolean).join("\n"),
      color: COLOURS.neutral,
      fields: [field("Pot", money(to))],
    },
  };
}
