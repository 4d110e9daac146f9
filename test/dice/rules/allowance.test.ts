import { expect, test } from "vitest";
import { rollsLeft, spendRoll } from "../../../src/features/dice/rules/allowance.ts";
import { NEW_SERVER } from "../../../src/features/servers/rules/server.ts";

test("a clock that steps back over midnight gives no rolls back", () => {
  const server = { ...NEW_SERVER, settings: { ...NEW_SERVER.settings, rollsADay: 5 } };
  const midnight = Date.UTC(2027, 0, 7);
  const first = spendRoll({ potGivenAt: 0, rolled: null }, server, midnight + 1000);
  const second = spendRoll(first, server, midnight - 1000);
  expect(rollsLeft(second, server, midnight + 2000).left).toBe(3);
});
