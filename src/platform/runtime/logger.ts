import { type Level, type Logger, pino } from "pino";
import { codeOf, messageOf } from "./host-error.ts";

export type { Logger };

/** Only these parts of an error are logged. The rest can hold a request's body or a row, and so a secret or a hand. */
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: messageOf(error) };
  const { stack, cause } = error;
  return { message: messageOf(error), code: codeOf(error), stack, cause: cause ? describe(cause) : undefined };
}

/** JSON lines for a machine, and plain lines in a terminal. */
export async function createLogger(level: Level = "info"): Promise<Logger> {
  const options = { level, base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers: { error: describe } };
  if (!process.stdout.isTTY) return pino(options);
  const { default: pretty } = await import("pino-pretty");
  return pino(options, pretty({ sync: true, singleLine: true, translateTime: "SYS:HH:MM:ss" }));
}
