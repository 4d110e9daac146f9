import { money } from "../core/money.ts";
import { COLOURS, field, type Reply } from "./reply.ts";
import { type Person, person } from "./text.ts";

export interface PotChange {
  action: "reset" | "set";
  target: Person;
  from: number | "none" | "damaged";
  to: number;
  endedGame: boolean;
}

const HAD = { none: "no pot yet", damaged: "a damaged record, which is now mended" };

export function potChangeView({ action, target, from, to, endedGame }: PotChange): Reply {
  const lines = [
    `${person(target)} had ${typeof from === "number" ? money(from) : HAD[from]}.`,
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
