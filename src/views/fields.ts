// The fields that several kinds of message share.

import type { APIEmbedField } from "discord.js";
import { sealOf } from "../core/secret.ts";
import type { Say } from "../languages/language.ts";
import { field, wideField } from "./reply.ts";

export function potField(say: Say, pot: number): APIEmbedField {
  return field(say("field.pot"), say.money(pot));
}

/** Only for a secret that may be shown. */
export function proofFields(say: Say, secret: string): APIEmbedField[] {
  return [wideField(say("field.seal"), sealOf(secret)), wideField(say("field.secret"), secret)];
}
