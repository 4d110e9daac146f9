import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { APIApplicationCommand } from "discord.js";
import type { Guild } from "../demo/stand-in/gateway.ts";
import { StandIn } from "../demo/stand-in/stand-in.ts";
import { FEATURES } from "../src/app/features.ts";
import { commandsOf } from "../src/platform/feature.ts";

/** One bot in a process of its own, logged in to a stand-in of its own. */
export class Subject {
  static pips(folder: string, databaseUrl: string, guilds: Guild[] = [], settings = {}): Promise<Subject> {
    return Subject.#start("../src/cli.js", [], folder, { DATABASE_URL: databaseUrl, ...settings }, guilds);
  }

  static baseline(folder: string, kind: "floor" | "plain", guilds: Guild[] = []): Promise<Subject> {
    return Subject.#start("./baseline.js", [kind], folder, {}, guilds);
  }

  static async #start(
    script: string,
    args: string[],
    cwd: string,
    settings: Record<string, string>,
    guilds: Guild[],
  ): Promise<Subject> {
    const discord = await StandIn.start();
    discord.commands = commandsOf(FEATURES).map(
      (command) => ({ ...command.data.toJSON(), id: "1" }) as APIApplicationCommand,
    );
    for (const guild of guilds) discord.gateway.createGuild(guild);
    const began = performance.now();
    const child = fork(new URL(script, import.meta.url), args, {
      cwd,
      env: { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, ...settings },
      execArgv: [...process.execArgv, "--expose-gc", "--import", new URL("./probe.js", import.meta.url).href],
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    const output: string[] = [];
    await new Promise<void>((resolve, reject) => {
      createInterface(child.stdout as Readable)
        .on("line", (line) => output.push(line))
        .on("line", (line) => line.includes("is ready") && resolve());
      child.once("exit", () => reject(new Error(`${script} ended before it was ready`)));
    });
    return new Subject(discord, child, performance.now() - began, output);
  }

  private constructor(
    readonly discord: StandIn,
    private readonly child: ChildProcess,
    readonly startMs: number,
    private readonly output: string[],
  ) {}

  hasLogged(words: string): boolean {
    return this.output.some((line) => line.includes(words));
  }

  async memory({ collectFirst = false } = {}): Promise<NodeJS.MemoryUsage> {
    this.child.send(collectFirst);
    return (await once(this.child, "message"))[0];
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, "exit");
    await this.discord.stop();
  }
}
