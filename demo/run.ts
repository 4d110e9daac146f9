import { EventEmitter, once } from "node:events";
import { readPort, readSettings } from "../src/app/settings.ts";
import { type Running, startBot } from "../src/app/start.ts";
import { asHostError, codeOf } from "../src/platform/runtime/host-error.ts";
import { createLogger } from "../src/platform/runtime/logger.ts";
import { servePage } from "./server.ts";
import { StandIn } from "./stand-in/stand-in.ts";

const USUAL_PORT = 4216;
const POTS = "data/demo/pips.sqlite";

async function listen(
  discord: StandIn,
  port: string | undefined,
  botReady: Promise<unknown>,
): ReturnType<typeof servePage> {
  const wanted = port === undefined ? USUAL_PORT : readPort("--port", port);
  try {
    return await servePage(discord, wanted, botReady);
  } catch (error) {
    if (port === undefined && codeOf(error) === "EADDRINUSE") return servePage(discord, 0, botReady);
    throw asHostError(error, `Cannot serve the demo on port ${wanted}`, "Give another with --port.");
  }
}

/** The real bot against the stand-in. It reads neither the environment nor `.env`, so it cannot touch real pots. */
export async function startDemo(port: string | undefined): Promise<Running> {
  const discord = await StandIn.start();
  const settings = readSettings({
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    FORGET_SERVERS_AFTER: "0",
    DATABASE_URL: `sqlite://${POTS}`,
    BACKUP_KEEP: "0",
  });
  const news = new EventEmitter();
  const page = await listen(discord, port, once(news, "ready"));
  const bot = await startBot(settings, await createLogger("error"));
  news.emit("ready");
  console.log(`The Pips demo is at ${page.url}\nIts pots are kept in ${bot.place}. Press Ctrl-C to stop.`);
  return {
    failure: bot.failure,
    async stop() {
      await bot.stop();
      await page.stop();
      await discord.stop();
    },
  };
}
