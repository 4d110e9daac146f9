// Turns the options that a table's opener chose into the table's rules.

import { type Rules, ruleSetOf } from "../match/rules.ts";
import { tableError } from "./table.ts";

export const MOST_TARGET = 500;

/** Whom the opener has named. */
export interface Named {
  hasPartner: boolean;
  opponents: number;
  computers?: number;
}

/** Fills in whatever was left out. */
export function chooseRules(asked: Partial<Rules>, { hasPartner, opponents, computers = 0 }: Named): Rules {
  const { game = "draw", target } = asked;
  const wantsPartners = asked.partners ?? hasPartner;
  const hasRoomForPartner = opponents <= 2;
  if (hasPartner && !wantsPartners) throw tableError("partner-without-partners");
  if (wantsPartners && !hasRoomForPartner) throw tableError("too-many-opponents");

  const { isUsuallyPartners } = ruleSetOf({ game });
  const usualSeats = wantsPartners || (isUsuallyPartners && opponents !== 1) ? 4 : 2;
  const seatsToFit = Math.min(4, 1 + opponents + computers);
  const seats = Math.max(asked.seats ?? Math.max(usualSeats, seatsToFit), 1 + opponents);
  if (wantsPartners && seats !== 4) throw tableError("partners-need-four");

  const isPartnersByCustom = isUsuallyPartners && seats === 4 && hasRoomForPartner;
  const partners = asked.partners ?? (hasPartner || isPartnersByCustom);
  return { game, seats, partners, ...(target !== undefined && { target }) };
}
