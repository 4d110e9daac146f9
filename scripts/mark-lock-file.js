// better-sqlite3 13 ships its binaries, and says so with "gypfile": false. npm drops that mark whenever it saves the
// lock file, and the next install from that file runs node-gyp, which fails where there is no Python.
// So npm runs this after each install, to put the mark back. It is JavaScript because it runs before the build.
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const FILE = "package-lock.json";
const lock = existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : undefined;
const sqlite = lock?.packages["node_modules/better-sqlite3"];

if (sqlite && sqlite.gypfile !== false) {
  sqlite.gypfile = false;
  writeFileSync(FILE, `${JSON.stringify(lock, null, 2)}\n`);
}
