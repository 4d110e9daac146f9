// The two baselines. "floor" answers with a fixed embed. "plain" reads, changes and writes a pot at keyv's defaults.
import { randomInt } from "node:crypto";
import { createRequire } from "node:module";
import {
  ActionRowBuilder,
  ButtonBuilder,
  ButtonStyle,
  Client,
  EmbedBuilder,
  Events,
  GatewayIntentBits,
} from "discord.js";
import type Keyv from "keyv";
import { rollThree } from "../src/features/dice/rules/die.ts";
import { netOf } from "../src/features/dice/rules/payout.ts";

async function defaultKeyv(): Promise<Keyv> {
  const { createKeyv } = await import("@keyv/sqlite");
  const uri = "sqlite://plain.sqlite";
  if (Number.parseInt(process.versions.node, 10) >= 22) return createKeyv(uri);
  // The adapter's own driver crashes Node 20. This one does as it does: no WAL, and no statement cache.
  const database = createRequire(import.meta.url)("better-sqlite3-node20")("plain.sqlite");
  const query = async (sql: string, ...values: unknown[]): Promise<unknown[]> => {
    const statement = database.prepare(sql);
    return statement.reader ? statement.all(values) : statement.run(values) && [];
  };
  return createKeyv({ uri, driver: { name: "custom", connect: async () => ({ query, close: async () => {} }) } });
}

const pots = process.argv[2] === "plain" ? await defaultKeyv() : undefined;
const embed = new EmbedBuilder()
  .setTitle("You WIN double your bet")
  .addFields(["Dice", "Total", "Bet", "Net", "Pot", "Roll"].map((name) => ({ name, value: "10", inline: true })))
  .toJSON();
const buttons = ["Again", "Quit"].map((label) =>
  new ButtonBuilder().setCustomId(label).setLabel(label).setStyle(ButtonStyle.Primary),
);
const row = new ActionRowBuilder<ButtonBuilder>().addComponents(buttons).toJSON();

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL ?? "" } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  if (pots) {
    const key = `${interaction.guildId}:${interaction.user.id}`;
    await pots.set(key, ((await pots.get<number>(key)) ?? 1_000_000) + netOf(rollThree(randomInt), 1));
  }
  await interaction.reply({ embeds: [embed], components: [row] });
});
client.once(Events.ClientReady, () => console.log("The baseline is ready"));
await client.login(process.env.DISCORD_TOKEN);
