import type { Say } from "../../../platform/languages/language.ts";
import type { Picture } from "../../../platform/pictures/picture.ts";
import type { ChartPoint, ChartScene } from "../pictures/scene.ts";
import { JUMPS } from "../rules/stats.ts";

/** `history` has a number for the pot after each bet, and names what made every other change. */
export function chartOf(say: Say, history: (number | ChartPoint)[], pot: number): Picture {
  const points = pointsOf(history, pot);
  const pots = points.map((point) => point.pot);
  const [low, high] = [say.money(Math.min(...pots)), say.money(Math.max(...pots))];
  const jumps = [...JUMPS, "other" as const]
    .map((by) => ({ by, times: points.filter((point) => point.by === by).length }))
    .filter(({ times }) => times > 0);
  const nets = points.flatMap((point, at) => (at > 0 && !point.by ? [point.pot - (pots[at - 1] ?? 0)] : []));
  const sentences = [
    say("chart.alt.bets", { wins: nets.filter((net) => net > 0).length, losses: nets.filter((net) => net < 0).length }),
    ...jumps.map(({ by, times }) => say(`chart.alt.${by}`, { times })),
    say("chart.alt", { first: say.money(pots[0] ?? 0), last: say.money(pot), low, high }),
  ];
  return {
    scene: {
      kind: "chart",
      drawnBy: "features/dice/pictures/chart",
      format: "png",
      points,
      words: { title: say("chart.title"), high: say("chart.high", { high }), low: say("chart.low", { low }) },
      legend: jumps.map(({ by }) => ({ by, label: say(`chart.${by}`) })),
    } as ChartScene,
    alt: sentences.join(" "),
  };
}

function pointsOf(history: (number | ChartPoint)[], pot: number): ChartPoint[] {
  const points: ChartPoint[] = [];
  for (const step of history) {
    if (typeof step !== "number") points.push(step);
    // Older records do not name their jumps, but no bet is made from $0.
    else points.push(points.at(-1)?.pot === 0 ? { pot: step, by: "other" } : { pot: step });
  }
  return points.at(-1)?.pot === pot ? points : [...points, { pot, by: "other" }];
}
