// A match's seal and secret, and the deals that follow from them.

import type { APIEmbedField } from "discord.js";
import { sealOf } from "../../../platform/basics/secret.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { type Button, button, COLOURS, type Reply, wideField } from "../../../platform/views/reply.ts";
import { lines, plain } from "../../../platform/views/text.ts";
import { sealedDeal } from "../rules/match/deal.ts";
import type { Proof } from "../rules/match/proof.ts";
import { dominoOf, type Tile } from "../rules/match/tile.ts";
import type { Seating } from "../rules/table/table.ts";
import type { TableView } from "../rules/table/table-view.ts";
import { type Player, playersAt } from "./names.ts";
import { tileLines } from "./tile-lines.ts";

const VERDICTS = {
  sound: { sign: "✅", color: COLOURS.win },
  unsound: { sign: "⚠️", color: COLOURS.loss },
  unstored: { sign: "🔎", color: COLOURS.neutral },
};

export type Verdict = keyof typeof VERDICTS;

export function sealLine(say: Say, { seal }: TableView): string | undefined {
  return seal && say("deal.seal", { seal });
}

export function secretField(say: Say, { proof }: TableView): APIEmbedField[] {
  return proof ? [wideField(say("field.secret"), proof.secret)] : [];
}

/**
 * The button's id holds the whole proof, so it still works after the table has closed. The secret is in base64, as hex
 * would leave no room for the rest.
 */
export function verifyButton(say: Say, tableId: string, { proof }: TableView): Button[] {
  if (!proof) return [];
  const { game, seats, partners } = proof.rules;
  const packed = Buffer.from(proof.secret, "hex").toString("base64url");
  return [button(say("button.verify"), ["verify-deal", tableId, packed, proof.hand, game, seats, Number(partners)])];
}

/** `isAssumed` means that the caller named no game, so the default one was used. */
export function dealView(say: Say, { rules, secret, hand }: Proof, isAssumed = false, players: Player[] = []): Reply {
  const { hands, boneyard } = sealedDeal(rules, secret, hand);
  const { seats, partners } = rules;
  const game = say(`table.game.${rules.game}`);
  return {
    embed: {
      title: `🔎 ${say("deal.title", { hand })}`,
      description: lines(
        say(partners ? "deal.terms.partners" : "deal.terms", { game, seats }),
        isAssumed && say("deal.other-terms"),
      ),
      color: COLOURS.neutral,
      fields: [
        ...hands.map((tiles, at) => wideField(seatHeading(say, at + 1, players[at]), listed(tiles))),
        ...(boneyard.length > 0 ? [wideField(say("table.boneyard"), listed(boneyard))] : []),
        wideField(say("field.seal"), sealOf(secret)),
      ],
      footer: { text: say("deal.compare") },
    },
  };
}

export function verdictView(say: Say, proof: Proof, verdict: Verdict, seating?: Seating): Reply {
  // Drop the footer, which would push the verdict off the top of a phone's screen.
  const { footer: _, ...embed } = dealView(say, proof, false, seating && playersAt(say, seating)).embed;
  const { sign, color } = VERDICTS[verdict];
  const title = `${sign} ${say(`deal.${verdict}`, { hand: proof.hand })}`;
  return { embed: { ...embed, title, description: say("deal.as-sealed"), color }, isPrivate: true };
}

/** The tiles were dealt to whoever sat down, though they may have left since. */
function seatHeading(say: Say, seat: number, player?: Player): string {
  return player
    ? say("deal.seat.named", { seat, name: plain(player.leaver ?? player.name) })
    : say("deal.seat", { seat });
}

/** Five to a line, so that four hands and the boneyard fit a phone's screen. */
function listed(tiles: Tile[]): string {
  return tileLines(tiles.map(dominoOf), 5);
}
