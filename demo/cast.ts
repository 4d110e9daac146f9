import { BOT_PERMISSIONS, BOT_USER, MANAGER_PERMISSIONS, type Member, PLAYER_PERMISSIONS } from "./stand-in/model.ts";

// Every id is fixed, so that pots are found again after a restart.
export const GUILD_ID = "200000000000000001";
export const CHANNEL_ID = "300000000000000001";

function member(id: string, name: string, permissions: bigint): Member {
  return { id, name, guildId: GUILD_ID, channelId: CHANNEL_ID, permissions: String(permissions), roles: [] };
}

/** The people whom a visitor can play: enough for five pairs and an organiser. */
export const CAST: Member[] = [
  member("400000000000000001", "Alice", PLAYER_PERMISSIONS),
  member("400000000000000002", "Hatter", PLAYER_PERMISSIONS),
  member("400000000000000003", "Dodo", PLAYER_PERMISSIONS),
  member("400000000000000004", "Queen", MANAGER_PERMISSIONS),
  member("400000000000000005", "Rabbit", PLAYER_PERMISSIONS),
  member("400000000000000006", "Cheshire", PLAYER_PERMISSIONS),
  member("400000000000000007", "Gryphon", PLAYER_PERMISSIONS),
  member("400000000000000008", "Turtle", PLAYER_PERMISSIONS),
  member("400000000000000009", "Bill", PLAYER_PERMISSIONS),
  member("400000000000000010", "Knave", PLAYER_PERMISSIONS),
  member("400000000000000011", "Unicorn", PLAYER_PERMISSIONS),
];

/** Everyone whom a user option can name in the server. Discord's picker offers bots too. */
export const MEMBERS: Member[] = [...CAST, { ...member(BOT_USER.id, BOT_USER.username, BOT_PERMISSIONS), bot: true }];
