import type { Command } from "../../src/bot/interactions/command.ts";
import { confirmButtons, type Handler } from "../../src/bot/interactions/command.ts";
import { refillWait } from "../../src/core/dice/player.ts";
import { withoutTarget } from "../../src/core/pots/moderation-log.ts";
import { readLog } from "../../src/services/moderation.ts";
import { readPlayer } from "../../src/services/players.ts";
import { ifDamaged } from "../../src/store/errors.ts";
import { logRecords, playerRecords, waitRecords } from "../../src/store/records/pots.ts";
import { forgetQuestion, forgottenView } from "../../src/views/dice/forget.ts";

/** Safe to repeat: the pot goes last, so a failure part of the way leaves a player who can ask again. */
const erase: Handler = async (request, { store, tables, announcer }) => {
  const { guildId, user, deadline } = request;
  for await (const left of tables.forget(guildId, user.id, deadline)) announcer.after(request, left);

  const slots = {
    log: logRecords.at(guildId),
    wait: waitRecords.at(guildId, user.id),
    player: playerRecords.at(guildId, user.id),
  };
  return store.update(Object.values(slots), deadline, async (draft) => {
    const log = await readLog(draft, guildId);
    draft.write(slots.log, withoutTarget(log, user.id));

    const player = await draft.read(slots.player).catch(ifDamaged(undefined));
    const until = player && refillWait(player, log.server.settings, Date.now());
    if (until) draft.write(slots.wait, { until });
    draft.delete(slots.player);
    return forgottenView((player?.game ?? player?.lastGame)?.secret, until);
  });
};

export const forget: Command = {
  name: "forget",
  description: "command.dice.forget",
  async run(request, { store, confirmations }) {
    const held = await readPlayer(store, request.guildId, request.user.id).catch(ifDamaged(undefined));
    return forgetQuestion(
      confirmations.ask(request),
      held?.player && refillWait(held.player, held.server.settings, Date.now()),
    );
  },
  buttons: confirmButtons("forget", erase),
};
