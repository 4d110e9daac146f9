import { MANAGER_PERMISSIONS, MODERATOR_PERMISSIONS, PLAYER_PERMISSIONS } from "../../demo/stand-in/model.ts";
import { newPlayer } from "../../src/features/dice/rules/player.ts";
import { NEW_SERVER } from "../../src/features/servers/rules/server.ts";
import { directMessageId } from "../../src/platform/store/shards.ts";

export const GUILD = "200000000000000001";
export const CHANNEL = "300000000000000001";

export function member(number, overrides = {}) {
  return {
    id: String(400000000000000000n + BigInt(number)),
    name: `Player ${number}`,
    guildId: GUILD,
    channelId: CHANNEL,
    permissions: String(PLAYER_PERMISSIONS),
    roles: [],
    ...overrides,
  };
}

export const [one, two, three, four] = [1, 2, 3, 4].map((number) => member(number));
/** The first player, in another channel. */
export const away = member(1, { channelId: "300000000000000002" });
/** The same person in a direct message. */
export const inDirect = (who, channelId = "500000000000000001") => ({
  ...who,
  guildId: directMessageId(channelId),
  channelId,
  where: "direct message",
});

export const moderator = member(8, { name: "Moderator", permissions: String(MODERATOR_PERMISSIONS) });
export const manager = member(9, { name: "Manager", permissions: String(MANAGER_PERMISSIONS) });

/** With no phrase this rolls 6 1 3 (a loss), then 1 1 2 and 4 4 2 (both doubles). */
export const SECRET = "0123456789abcdef".repeat(4);
export const SEAL = "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e";

/** `world.seed` puts the member's own name in its place. */
export const UNNAMED = "Player";

export const resting = (pot, name = UNNAMED) => ({ ...newPlayer(name, NEW_SERVER), pot, bestPot: pot, part: "bet" });
export const playing = (pot, name) => ({ ...resting(pot, name), game: { secret: SECRET, rolls: [] } });
