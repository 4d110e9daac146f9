import { confirmButtons, type Handler, type Subcommand, subcommand } from "../../src/bot/command.ts";
import { withoutTarget } from "../../src/core/log.ts";
import { refillWait } from "../../src/core/player.ts";
import { ifDamaged } from "../../src/store/errors.ts";
import { readLog } from "../../src/store/moderation.ts";
import { readPlayer } from "../../src/store/players.ts";
import { logSlot, playerSlot, waitSlot } from "../../src/store/records.ts";
import { forgetQuestion, forgottenView } from "../../src/views/forget.ts";

/** Safe to repeat: the pot goes last, so a failure part of the way leaves a player who can ask again. */
const erase: Handler = async (request, { store, tables, announcer }) => {
  const { guildId, user, ticket } = request;
  for await (const left of tables.forget(guildId, user.id, ticket)) announcer.after(request, left);

  const slots = { log: logSlot(guildId), wait: waitSlot(guildId, user.id), player: playerSlot(guildId, user.id) };
  return store.update(Object.values(slots), ticket, async (draft) => {
    const log = await readLog(draft, guildId);
    draft.write(slots.log, withoutTarget(log, user.id));

    const player = await draft.read(slots.player).catch(ifDamaged(undefined));
    const until = player && refillWait(player, log.server.settings, Date.now());
    if (until) draft.write(slots.wait, { until });
    draft.delete(slots.player);
    return forgottenView((player?.game ?? player?.lastGame)?.secret, until);
  });
};

export const forget: Subcommand = {
  definition: subcommand("forget", "Delete your pot, stats and name from this server"),
  async run(request, { store, confirmations }) {
    const held = await readPlayer(store, request.guildId, request.user.id).catch(ifDamaged(undefined));
    return forgetQuestion(
      confirmations.ask(request),
      held?.player && refillWait(held.player, held.server.settings, Date.now()),
    );
  },
  buttons: confirmButtons("forget", erase),
};
