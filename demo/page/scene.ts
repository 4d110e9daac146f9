import type { Person, Place } from "./protocol.ts";

/** What a drawn message needs from the rest of the page. */
export interface Scene {
  person(id: string): Person | undefined;
  place(id: string): Place | undefined;
  /** Puts a command in the message box. */
  compose(path: string): void;
  /** Resolves when the bot has answered, or has failed to. */
  press(messageId: string, customId: string, values?: string[]): Promise<void>;
  dismiss(messageId: string): void;
}
