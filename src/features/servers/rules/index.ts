// The rules that later features' rules may use. Unlike the feature's own index, this loads nothing impure.

export { type Account, accountOf, afterBet, afterChange, afterUndo, newAccount, owed } from "./account.ts";
export type { Badge, Facts } from "./badges.ts";
export { type Day, dayAt, dayNumberAt, deadlineAfter, endOfDay, midnightMoved, offsetAt } from "./calendar.ts";
export { type LogEntry, type ModerationLog, type PotChange, type SeasonEnd, undosIn } from "./moderation-log.ts";
export { MAX_POT, withinLimits } from "./money.ts";
export { NEW_SERVER, type Server, type ServerSettings } from "./server.ts";
