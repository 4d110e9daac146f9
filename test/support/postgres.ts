import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { freePort } from "./port.ts";

const DEBIAN = "/usr/lib/postgresql";
const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
const bin = [...(process.env.PATH ?? "").split(delimiter), ...versions].find((path) =>
  existsSync(join(path, "initdb")),
);

export const hasPostgres = bin !== undefined;

/** Runs one statement on a connection of its own. */
export async function sqlAt(url: string, text: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** For `skipIf`. It says why, since a skip alone is easy to miss. */
export function lacksPostgres(suite: string): boolean {
  if (!bin) process.stderr.write(`Skipping ${suite}: PostgreSQL was not found. Put its initdb on PATH.\n`);
  return !bin;
}

/** Neither PostgreSQL nor PgBouncer will run as root. */
export function account(): { uid?: number; gid?: number } {
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  return process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : {};
}

/** A real server on a scratch folder and a loopback port. */
export class Postgres {
  port = 0;
  readonly #folder = mkdtempSync(join(tmpdir(), "pips-postgres-"));
  readonly #options = { ...account(), cwd: this.#folder, stdio: "ignore" as const };
  readonly #flags: string[];
  #ownSettings = "";
  #server: ChildProcess | undefined;

  static async create(flags: string[] = []): Promise<Postgres> {
    const postgres = new Postgres(flags);
    // Only now: while initdb ran, another test could have taken the port.
    postgres.port = await freePort();
    await postgres.start();
    return postgres;
  }

  get url(): string {
    return `postgres://pips:hunter2@127.0.0.1:${this.port}/postgres`;
  }

  private constructor(flags: string[]) {
    this.#flags = flags;
    const { uid, gid } = this.#options;
    if (uid && gid) chownSync(this.#folder, uid, gid);
    execFileSync(
      `${bin}/initdb`,
      ["-D", ".", "-U", "pips", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
      this.#options,
    );
  }

  async start(): Promise<void> {
    this.#server = spawn(
      `${bin}/postgres`,
      ["-D", ".", "-p", String(this.port), "-h", "127.0.0.1", "-k", "", ...this.#flags],
      this.#options,
    );
    for (let tries = 0; tries < 400; tries++) {
      if (await this.sql("SELECT 1").catch(() => false)) return;
      await sleep(50);
    }
    throw new Error("PostgreSQL did not start");
  }

  /** From now on it takes only TLS, with a certificate for `name`. Gives its CA's file. */
  async requireTls(name = "IP:127.0.0.1"): Promise<string> {
    const certify = (rest: string) =>
      execFileSync(
        "openssl",
        `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes ${rest}`.split(" "),
        this.#options,
      );
    certify("-subj /CN=provider -keyout ca.key -out ca.pem");
    certify(
      `-subj /CN=database -keyout server.key -out server.crt -CA ca.pem -CAkey ca.key -addext subjectAltName=${name}`,
    );
    await this.sql("ALTER SYSTEM SET ssl = on");
    await this.stop();
    writeFileSync(join(this.#folder, "pg_hba.conf"), "hostssl all all 127.0.0.1/32 trust\n");
    this.#ownSettings = "?sslmode=no-verify";
    await this.start();
    return join(this.#folder, "ca.pem");
  }

  /** Stops it at once, as a crash would. */
  async stop(): Promise<void> {
    if (this.#server?.kill("SIGQUIT")) await once(this.#server, "exit");
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  sql(text: string): Promise<Record<string, unknown>[]> {
    return sqlAt(this.url + this.#ownSettings, text);
  }
}
