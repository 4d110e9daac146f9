export const MAX_POT = 1_000_000_000_000;

/** The nearest sum that a pot can hold. */
export function withinLimits(dollars: number): number {
  return Math.min(MAX_POT, Math.max(0, dollars));
}
