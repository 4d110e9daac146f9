import { keptRows, MOST_MEDALLISTS } from "./past-season.ts";
import type { SeasonPot } from "./seasons.ts";
import type { FullStanding, Placed, Standing } from "./standings.ts";
import { Ranking, seasonRanking, takesPart } from "./standings.ts";

export type Entry = Standing & Pick<SeasonPot, "part"> & { bets: number };

/** All of a server's players in one season, and the ranking of those who take part in it. */
export class Leaderboard {
  readonly ranking: Ranking<Entry>;

  constructor(private readonly entries: Map<string, Entry>) {
    this.ranking = seasonRanking([...entries.values()]);
  }

  /** With those that have no place. */
  get pots(): number {
    return this.entries.size;
  }

  get hasBets(): boolean {
    for (const { part } of this.entries.values()) if (part === "bet") return true;
    return false;
  }

  entryOf(id: string): Entry | undefined {
    return this.entries.get(id);
  }

  placeOf(id: string): Placed<Entry> | undefined {
    return this.ranking.placeOf(ifTakingPart(this.entries.get(id)));
  }

  /** With no entry, the player is gone. */
  set(id: string, entry: Entry | undefined): void {
    this.ranking.replace(ifTakingPart(this.entries.get(id)), ifTakingPart(entry));
    if (entry) this.entries.set(id, entry);
    else this.entries.delete(id);
  }

  /** What is kept if the season ends now. A place that only an upgrade gave does not count. */
  final(): { players: number; rows: FullStanding[] } {
    const earned = this.ranking.inOrder.filter(({ part }) => part !== "listed");
    const top = new Ranking(earned.slice(0, MOST_MEDALLISTS)).slice(0, MOST_MEDALLISTS);
    return { players: earned.length, rows: keptRows(top.map(({ isTied: _, part: __, ...row }) => row)) };
  }
}

function ifTakingPart(entry: Entry | undefined): Entry | undefined {
  return entry && takesPart(entry) ? entry : undefined;
}
