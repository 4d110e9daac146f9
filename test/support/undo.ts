import { entryToUndo } from "../../src/features/dice/rules/pots/undo.ts";

/** The log entry that `/pots undo` would choose. */
export const findUndo = async (moderation, act, number) => entryToUndo(await moderation.logToChange(act), number);
