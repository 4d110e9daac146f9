import { once } from "node:events";
import { createServer } from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { BackupHealth } from "../platform/backup/schedule.ts";
import type { Answered } from "../platform/discord/interactions/router.ts";
import { asHostError } from "../platform/runtime/host-error.ts";
import type { StatusAddress } from "./settings.ts";

export interface Health {
  gateway: boolean;
  store: boolean;
  /** Why answers cannot go out, while they cannot. */
  outage: string | undefined;
}

export interface StatusServer {
  record(answered: Answered): void;
  close(): void;
}

function addBackupGauges(registry: Registry, health: () => Promise<BackupHealth>): void {
  new Gauge({
    name: "pips_backup_failing",
    help: "1 while the last try at a daily backup has failed",
    registers: [registry],
    async collect() {
      this.set(Number((await health()).isFailing));
    },
  });
  new Gauge({
    name: "pips_backup_age_seconds",
    help: "The age of the last good daily backup, or +Inf if there is none",
    registers: [registry],
    async collect() {
      this.set((await health()).ageSeconds ?? Number.POSITIVE_INFINITY);
    },
  });
}

/** Serves `/healthz` and `/metrics`. */
export async function serveStatus(
  { host, port }: StatusAddress,
  health: () => Promise<Health>,
  backups?: { health(): Promise<BackupHealth> },
): Promise<StatusServer> {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const interactions = new Counter({
    name: "pips_interactions_total",
    help: "Interactions, by command and outcome",
    labelNames: ["command", "outcome"],
    registers,
  });
  const answerTime = new Histogram({
    name: "pips_answer_seconds",
    help: "From an interaction's arrival until Discord took its answer",
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10],
    registers,
  });
  const up = new Gauge({ name: "pips_up", help: "1 while the part is working", labelNames: ["part"], registers });
  if (backups) addBackupGauges(registry, () => backups.health());

  const server = createServer(async ({ url = "" }, response) => {
    const [path] = url.split("?");
    if (path !== "/healthz" && path !== "/metrics")
      return void response.writeHead(404).end("Try /healthz or /metrics\n");
    const report = await health();
    const parts = { gateway: report.gateway, store: report.store, answers: !report.outage };
    if (path === "/healthz") {
      const status = Object.values(parts).every(Boolean) ? 200 : 503;
      return void response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(report));
    }
    for (const [part, isUp] of Object.entries(parts)) up.set({ part }, Number(isUp));
    response.writeHead(200, { "content-type": registry.contentType }).end(await registry.metrics());
  });
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw asHostError(error, `Cannot serve status on ${host}:${port}`, "Change STATUS_PORT or STATUS_HOST.");
  });

  return {
    record({ command, outcome, seconds }) {
      interactions.inc({ command, outcome });
      if (outcome !== "dropped") answerTime.observe(seconds);
    },
    close: () => server.close().closeAllConnections(),
  };
}
