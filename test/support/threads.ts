import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The settings of a bot whose threads `breakThread` can reach. */
export const BREAKABLE = { NODE_OPTIONS: `--import=${new URL("thread-faults.mjs", import.meta.url)}` };

/** `fault` is "computer" or "pictures", and then "-dies" or "-hangs". It strikes each question until it is mended. */
export function breakThread(world, fault) {
  const file = join(world.folder, fault);
  rmSync(`${file}.struck`, { force: true });
  writeFileSync(file, "");
  return { hasStruck: () => existsSync(`${file}.struck`), mend: () => rmSync(file) };
}
