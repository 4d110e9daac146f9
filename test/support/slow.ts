// `npm run test:slow` runs what would make `npm test` slow: PostgreSQL, the browser, kills, upgrades and the full seeds.
import { test } from "vitest";

export const IS_SLOW = process.env.PIPS_SLOW === "1";

/** How many seeds or cases to try. */
export const seeds = (quick, full) => (IS_SLOW ? full : quick);

const leftOut = Object.assign(() => {}, { each: () => () => {} });

/** A test that only the slow run has. */
export const slowTest = IS_SLOW ? test : leftOut;
