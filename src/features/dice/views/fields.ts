// The fields that several kinds of message share.

import type { APIEmbedField } from "discord.js";
import { sealOf } from "../../../platform/basics/secret.ts";
import type { Say } from "../../../platform/languages/language.ts";
import { field, wideField } from "../../../platform/views/reply.ts";

export function potField(say: Say, pot: number): APIEmbedField {
  return field(say("field.pot"), say.money(pot));
}

/** Use this only for a secret that may already be revealed. */
export function proofFields(say: Say, secret: string): APIEmbedField[] {
  return [wideField(say("field.seal"), sealOf(secret)), wideField(say("field.secret"), secret)];
}
