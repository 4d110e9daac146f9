import { english } from "../src/platform/languages/language.ts";
import { percentile, type Round } from "./load.ts";

export function table(heading: string[], rows: (string | number)[][]): void {
  const lines = [heading, heading.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${lines.join("\n")}\n`);
}

export function megabytes(bytes: number): string {
  return `${(bytes / 2 ** 20).toFixed(1)} MB`;
}

export function milliseconds(ms: number): string {
  return `${ms < 10 ? ms.toFixed(1) : english.count(Math.round(ms))} ms`;
}

export function roundsTable(rounds: [string, Round][]): void {
  table(
    ["Bot", "Bets a second", "p50", "p99", "Resident memory"],
    rounds.map(([name, { perSecond, latencies, rss }]) => [
      name,
      english.count(Math.round(perSecond)),
      milliseconds(percentile(latencies, 0.5)),
      milliseconds(percentile(latencies, 0.99)),
      megabytes(rss),
    ]),
  );
}

/** A figure that has no target. */
export function ratio(figure: string, value: number): void {
  console.log(`${figure}: ${value.toFixed(2)}×`);
}

export function target(figure: string, value: number, bound: "at least" | "at most", limit: number, unit = "×"): void {
  const isMet = bound === "at least" ? value >= limit : value <= limit;
  console.log(`${figure}: ${value.toFixed(2)}${unit} (${bound} ${limit}${unit}: ${isMet ? "met" : "MISSED"})`);
}
