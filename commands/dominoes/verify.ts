import type { DominoesContext } from "../../src/features/dominoes/context.ts";
import { gameOption, partnersOption, rulesOf, seatsOption } from "../../src/features/dominoes/options.ts";
import { positionOf } from "../../src/features/dominoes/rules/match/log.ts";
import { followsFromSecret } from "../../src/features/dominoes/rules/match/proof.ts";
import type { DominoGame } from "../../src/features/dominoes/rules/match/rules.ts";
import { tableError } from "../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import { dealView, verdictView } from "../../src/features/dominoes/views/verify.ts";
import { parseSecret } from "../../src/platform/basics/secret.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { integerOption, subcommand, textOption } from "../../src/platform/discord/interactions/definition.ts";

export const verify: Subcommand<DominoesContext> = {
  data: subcommand(
    "verify",
    "command.domino-table.verify",
    textOption("secret", "command.domino-table.verify.secret").setRequired(true),
    integerOption("hand", "command.domino-table.verify.hand").setMinValue(1).setMaxValue(1e15),
    gameOption,
    seatsOption,
    partnersOption,
  ),

  async run(request, { tables }) {
    const secret = parseSecret(request.string("secret") ?? "");
    const own = await tables.storage.of(request.guildId, request.user.id);
    if (own.some(({ table }) => viewOfTable(table).seal === secret)) throw tableError("seal-for-secret");
    return dealView(
      await request.sayAloud(),
      { rules: rulesOf(request), secret, hand: request.integer("hand") ?? 1 },
      !request.string("game"),
    );
  },

  buttons: {
    // Anyone may check any match.
    async "verify-deal"(
      { say, guildId },
      { tables, history },
      [tableId = "", packed = "", hand, game, seats, partners],
    ) {
      const secret = parseSecret(Buffer.from(packed, "base64url").toString("hex"));
      const rules = { game: game as DominoGame, seats: Number(seats), partners: partners === "1" };
      const proof = { rules, secret, hand: Number(hand) };
      // A match that was won before the upgrade to format 3 is only at its table.
      const { table } =
        (await history.withSecret(guildId, tableId, secret)) ?? (await tables.storage.read({ guildId, tableId })) ?? {};
      const view = table && viewOfTable(table);
      if (!table?.match || view?.proof?.secret !== secret) return verdictView(say, proof, "unstored");
      return verdictView(say, proof, followsFromSecret(positionOf(table.match)) ? "sound" : "unsound", view);
    },
  },
};
