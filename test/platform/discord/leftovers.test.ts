import { expect, test } from "vitest";
import { one } from "../../support/players.ts";
import { startWorld } from "../../support/world.ts";

test("a command that an earlier bot left in a server is told how to remove it, unless it reads as ours", async () => {
  const { discord } = await startWorld();
  const deliver = discord.deliver.bind(discord);
  async function answerTo(name, options) {
    discord.deliver = (exchange) => {
      exchange.payload.data = { id: "7", type: 1, guild_id: one.guildId, name, options };
      deliver(exchange);
    };
    return JSON.stringify((await discord.command(one, "dice rules").answered).embeds);
  }
  const bet = (...options) => [{ type: 1, name: "bet", options }];
  for (const [name, options] of [
    ["ping"],
    ["dice"],
    ["dice", [{ type: 4, name: "sides", value: 6 }]],
    ["dice", [{ type: 1, name: "roll" }]],
    ["dice", bet()],
    ["dice", bet({ type: 4, name: "amount", value: 5 })],
  ]) {
    expect(await answerTo(name, options)).toMatch(new RegExp(`earlier bot.*Leftover commands.*${one.guildId}`));
  }
  expect(await answerTo("dice", bet({ type: 3, name: "amount", value: "5" }))).not.toContain("earlier bot");
});
