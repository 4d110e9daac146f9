import { PermissionFlagsBits as Can } from "discord.js";
import { BOT_PERMISSIONS } from "../../../demo/stand-in/model.ts";
import { position, rulesOf, tiles } from "../../support/matches.ts";
import { fields, textOf } from "../../support/messages.ts";
import { CHANNEL, GUILD, one, two } from "../../support/players.ts";
import { until } from "../../support/process.ts";
import { ladder, pressMove, publicTables, seatedAt } from "../../support/tables.ts";
import { startWorld } from "../../support/world.ts";

/** A match that goes on when the first player leaves: 1-2 must be led, and then the second has only 2-3. */
export const ladderOfThree = () =>
  position(rulesOf("block", 3), ["1-2 3-4", "2-3 4-5", "0-0 4-4"], "", { mustLead: tiles("1-2")[0] });

/** Waits until the one public table counts as many tiles for the first player as their `hand` lists. */
export function tableLevelWith(world, hand) {
  const held = fields(hand).Hand.match(/\d - \d/g).length;
  return until(() => {
    const [table, ...others] = publicTables(world);
    return others.length === 0 && table && new RegExp(`Player 1: .*, ${held} tiles?`).test(textOf(table)) && table;
  });
}

/** A table, without pictures, at which both players have a hand open. The calls so far are cleared. */
export async function tableWithHands(start = ladder(), more = {}) {
  const permissions = BOT_PERMISSIONS & ~Can.AttachFiles;
  const records = seatedAt(start, [one, two], more);
  records[0][1].display.permissions = String(permissions);
  const world = await startWorld(...records);
  world.discord.botPermissions.set(CHANNEL, permissions);
  await world.settle();
  const opened = new Map();
  for (const who of [two, one]) {
    const exchange = world.click(who, publicTables(world)[0], "My hand");
    opened.set(who, { id: (await exchange.answered).id, token: exchange.token });
  }
  await world.settle();
  world.calls.length = 0;
  const hand = (who) => world.discord.messages.get(opened.get(who).id);
  return {
    world,
    hand,
    tokenOf: (who) => opened.get(who).token,
    move: (who, shown = hand(who)) => pressMove(world, who, shown),
    read: async () => (await world.bot.context.tables.storage.read({ guildId: GUILD, tableId: "t1" })).table,
  };
}
