import { expect, test } from "vitest";
import { textOf } from "../../support/messages.ts";
import { manager, one, playing } from "../../support/players.ts";
import { startWorld } from "../../support/world.ts";

test("amounts are read in the typist's language, never the server's", async () => {
  const world = await startWorld([one, playing(50)]);
  const brazilian = { ...manager, locale: "pt-BR" };
  const settings = await world.say(brazilian, "pots settings", {
    language: "en",
    "starting-pot": "1.000",
    "max-bet": "3 mil",
  });
  expect(JSON.stringify(settings.embeds)).toMatch(/\$1[.,]000\b.*\$3[.,]000(?![.,]\d)/);
  await world.say(brazilian, "pots set", { player: one, amount: "cinco mil" });
  const spaniard = { ...one, locale: "es-ES" };
  await world.say(spaniard, "dice start");
  expect(textOf(await world.say(spaniard, "dice bet", { amount: "2 mil" }))).toContain("$2,000");
});
