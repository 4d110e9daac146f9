// Rolls and deals follow from a secret, whose seal is shown before play. docs/fairness.md has both schemes.
import { createHash, createHmac } from "node:crypto";
import type { Random } from "./random.ts";
import { Refusal } from "./refusal.ts";
import { foldTyped } from "./typed.ts";

export function newSecret(random: Random): string {
  return Buffer.from(Array.from({ length: 32 }, () => random(256))).toString("hex");
}

export function sealOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** 64 hex digits that nobody can foresee without the secret. */
export function digestOf(secret: string, message: string): string {
  return createHmac("sha256", secret).update(message).digest("hex");
}

/** A secret as it is pasted: in any letter case, split by spaces, or with its field's name or quotes around it. */
export function parseSecret(typed: string): string {
  const digits = foldTyped(typed)
    .toLowerCase()
    .replace(/^secret:?|[ `"'.]/g, "");
  if (!/^[0-9a-f]{64}$/.test(digits)) throw new Refusal({ kind: "not-a-secret", length: digits.length });
  return digits;
}
