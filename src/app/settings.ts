import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { parse } from "dotenv";
import { backupFolderOf } from "../platform/backup/folder.ts";
import { asHostError, codeOf, HostError } from "../platform/runtime/host-error.ts";
import type { DatabaseAddress } from "../platform/store/database.ts";
import { allShards, type Shards } from "../platform/store/shards.ts";

const MOST_SHARDS = 4096;
const LONGEST_CONTACT = 300;

export type Environment = Record<string, string | undefined>;

export interface Settings {
  token: string;
  database: DatabaseAddress;
  backups: BackupSettings;
  apiUrl: string;
  /** Left out, this process runs all the shards that Discord advises. */
  shards: Shards | undefined;
  status: StatusAddress | undefined;
  /** Days from the bot's removal, or a direct message's last use, to the deletion of its data; 0 for never. */
  forgetServersAfter: number;
  /** How to reach the host, shown by `/help`. */
  contact: string | undefined;
}

export interface BackupSettings {
  folder: string;
  /** How many daily backups are kept. With 0, none is made. */
  keep: number;
}

export interface StatusAddress {
  host: string;
  port: number;
}

/** The environment over `.env`, trimmed, with empty values left out. */
export function loadEnvironment(file = ".env", environment: Environment = process.env): Environment {
  const saved = Object.entries(readDotenv(file)).map(([name, value]) => [name.toUpperCase(), value] as const);
  return Object.fromEntries(
    [...saved, ...Object.entries(environment)]
      .map(([name, value]) => [name, value?.trim()])
      .filter(([, value]) => value),
  );
}

function readDotenv(file: string): Record<string, string> {
  try {
    // The WHATWG decoder honours a byte-order mark, so PowerShell's UTF-16 reads like anything else.
    return parse(legacyHookDecode(readFileSync(file)));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return {};
    throw asHostError(error, `Cannot read ${resolve(file)}`, "Make it a file that this user can read.");
  }
}

export function readSettings(environment: Environment): Settings {
  const { STATUS_PORT: port, STATUS_HOST: host = "127.0.0.1" } = environment;
  return {
    token: readToken(environment),
    database: readDatabase(environment),
    backups: readBackups(environment),
    apiUrl: readApiUrl(environment),
    shards: readShards(environment),
    forgetServersAfter: readDays(environment),
    contact: readContact(environment),
    status: port ? { host, port: readPort("STATUS_PORT", port) } : undefined,
  };
}

function readToken({ DISCORD_TOKEN }: Environment): string {
  const token = DISCORD_TOKEN?.replace(/^Bot\s+/i, "");
  if (!token) {
    throw new HostError(
      `DISCORD_TOKEN is not set, and ${existsSync(".env") ? ".env gives it no value" : "this folder has no file named exactly .env"}.`,
      `Put DISCORD_TOKEN=your-token in ${resolve(".env")}. The token is on your application's Bot page at https://discord.com/developers/applications. To try Pips without one, run "npm run demo" or "pips demo".`,
    );
  }
  if (/^\d+$/.test(token)) {
    throw new HostError("DISCORD_TOKEN holds an id, not a token.", "Copy the token from the application's Bot page.");
  }
  if (!/^[!#-&(-~]+$/.test(token)) {
    throw new HostError(
      "DISCORD_TOKEN holds a space, a quotation mark or another character that no token has.",
      "Paste the token again, alone on its line after DISCORD_TOKEN=.",
    );
  }
  return token;
}

// No message here quotes a value: a mistyped address may hold a password.
export function readDatabase({ DATABASE_URL: url = "sqlite://data/pips.sqlite" }: Environment): DatabaseAddress {
  if (/^postgres(ql)?:\/\//i.test(url)) {
    // An "@" past the host means that a password's "/", "?" or "#" ended the host early.
    if (URL.canParse(url) && !/^[^/]*\/\/[^/?#]*[/?#].*@/.test(url)) return { kind: "postgres", url };
    throw new HostError(
      "DATABASE_URL is not a valid PostgreSQL address.",
      "Use postgres://USER:PASSWORD@HOST:PORT/DATABASE, and percent-encode any @, /, ? or # in the password.",
    );
  }
  const path = /^sqlite:\/\/(.+)$/i.exec(url)?.[1];
  if (path && !path.includes(":memory:")) {
    return { kind: "sqlite", path: fullPath(path.replace(/^\/(?=[a-z]:)/i, "")) };
  }
  throw new HostError(
    "DATABASE_URL is not a database that Pips can keep pots in.",
    "Use sqlite://PATH, such as sqlite://data/pips.sqlite, or postgres://USER:PASSWORD@HOST/DATABASE.",
  );
}

function fullPath(path: string): string {
  return resolve(path.replace(/^~(?=[/\\]|$)/, homedir()));
}

export function readBackups(environment: Environment): BackupSettings {
  const { BACKUP_DIR: folder, BACKUP_KEEP: keep = "14" } = environment;
  if (!/^\d{1,6}$/.test(keep)) {
    throw new HostError(
      "BACKUP_KEEP is not a whole number.",
      "Give how many daily backups to keep, or 0 to make none.",
    );
  }
  return { folder: folder ? fullPath(folder) : backupFolderOf(readDatabase(environment)), keep: Number(keep) };
}

function readApiUrl({ DISCORD_API_URL: text = "https://discord.com/api" }: Environment): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url.href.replace(/(\/v10)?\/*$/, "");
  throw new HostError(
    "DISCORD_API_URL is not an http or https address.",
    "Use one such as http://127.0.0.1:8080/api, or leave it unset to reach Discord.",
  );
}

function readDays({ FORGET_SERVERS_AFTER: text = "90" }: Environment): number {
  const days = /^(\d{1,5}) ?(d|days?)?$/i.exec(text)?.[1];
  if (days) return Number(days);
  throw new HostError("FORGET_SERVERS_AFTER is not a whole number of days.", "Give one such as 90, or 0 for never.");
}

function readContact({ CONTACT: text }: Environment): string | undefined {
  if (!text || [...text].length <= LONGEST_CONTACT) return text;
  throw new HostError(
    `CONTACT is longer than ${LONGEST_CONTACT} characters.`,
    "Shorten it to an address, a link or a Discord name.",
  );
}

function readShards({ SHARD_COUNT: countText, SHARD_IDS: idsText }: Environment): Shards | undefined {
  if (!countText && !idsText) return undefined;
  const count = /^\d+$/.test(countText ?? "") ? Number(countText) : 0;
  if (count < 1 || count > MOST_SHARDS) {
    throw new HostError(
      countText ? `SHARD_COUNT is not a whole number from 1 to ${MOST_SHARDS}.` : "SHARD_IDS needs SHARD_COUNT.",
      "Set it to the number of shards across all processes, such as 4.",
    );
  }
  if (!idsText) return allShards(count);
  const words = idsText.split(/[\s,;[\]]+/).filter(Boolean);
  if (words.length === 0 || !words.every((word) => /^\d+$/.test(word) && Number(word) < count)) {
    throw new HostError(
      `SHARD_IDS is not a list of numbers from 0 to ${count - 1}.`,
      "Write it with commas, as in 0,1.",
    );
  }
  return { count, ids: [...new Set(words.map(Number))].sort((one, other) => one - other) };
}

export function readPort(name: string, text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new HostError(`${name} is not a port.`, "Give a whole number from 0 to 65535.");
}
