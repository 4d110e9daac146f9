import type { Person } from "../../platform/basics/person.ts";
import { Refusal } from "../../platform/basics/refusal.ts";
import { idsOf } from "../../platform/store/kind.ts";
import type { Slot } from "../../platform/store/slot.ts";
import type { Draft, Store } from "../../platform/store/store.ts";
import type { Act, Moderation, Names } from "../servers/index.ts";
import { awardBadges, badgeRecords } from "../servers/index.ts";
import { careerRecords } from "./records/careers.ts";
import type { TableRef } from "./records/tables.ts";
import type { Career, RatedPerson } from "./rules/ratings/career.ts";
import { careerAfter, isRated, NEW_CAREER, ratingChange, withoutRating } from "./rules/ratings/career.ts";
import { careerFacts, featsAt, withGameWon } from "./rules/ratings/feats.ts";
import { placings } from "./rules/ratings/placing.ts";
import { ratingOf } from "./rules/ratings/skill.ts";
import type { RatingChange, Result, Table } from "./rules/table/table.ts";
import type { EndListener } from "./tables/storage.ts";

/** Everyone's domino results. */
export class Careers implements EndListener {
  constructor(
    private readonly store: Store,
    private readonly moderation: Moderation,
    private readonly names: Names,
  ) {}

  async of(guildId: string, userId: string): Promise<Career> {
    return (await this.store.read(careerRecords.at(guildId, userId))) ?? NEW_CAREER;
  }

  async inServer(guildId: string): Promise<RatedPerson[]> {
    const people = [];
    for await (const { key, value } of this.store.scan(careerRecords.range(guildId))) {
      if (value) people.push({ id: idsOf(key)[1], name: value.name, rating: ratingOf(value.skill), ...value.rated });
    }
    return people;
  }

  /** Takes someone's rating and rated record back to a newcomer's, and logs that. */
  async clearRating(act: Act, target: Person): Promise<{ number: number; from: number; to: number }> {
    const slot = careerRecords.at(act.guildId, target.id);
    const { number, change } = await this.moderation.apply(act, [slot], async (_log, _number, draft) => {
      const career = await draft.read(slot);
      if (!career?.rated.matches) throw new Refusal({ kind: "no-rating" });
      draft.write(slot, withoutRating(career));
      const [from, to] = [ratingOf(career.skill), ratingOf(NEW_CAREER.skill)];
      return { change: { action: "clear-rating", target, from, to } as const };
    });
    return { number, ...change };
  }

  slots({ guildId }: TableRef, table: Table): Slot<unknown>[] {
    return placings(table).flatMap(({ person }) =>
      person?.id ? [careerRecords.at(guildId, person.id), badgeRecords.at(guildId, person.id)] : [],
    );
  }

  /** Adds a match to its players' careers and badges, and to its result what they gained or lost by it. */
  async hear(draft: Draft, { guildId }: TableRef, table: Table): Promise<Table> {
    const entrants = await Promise.all(
      placings(table).map(async (placing) => {
        // The computer has no career, and someone forgotten must not get a new one.
        if (!placing.person?.id) return { ...placing, slot: undefined, career: NEW_CAREER };
        const slot = careerRecords.at(guildId, placing.person.id);
        const career = (await draft.read(slot)) ?? {
          ...NEW_CAREER,
          name: await this.names.toKeep(guildId, placing.person),
        };
        return { ...placing, slot, career };
      }),
    );
    const feats = featsAt(table);
    const ratings: RatingChange[] = [];
    const badges: Result["badges"] = [];
    for (const [seat, entrant] of entrants.entries()) {
      if (!entrant.slot || !entrant.person) continue;
      const own = feats[seat];
      let { career } = entrant;
      if (!entrant.isSpared) {
        career = careerAfter(entrant, entrants, table.level);
        if (own?.wonByPlay) career = withGameWon(career, table.rules.game);
        draft.write(entrant.slot, career);
        ratings.push(ratingChange(entrant, career, seat));
      }
      const earned = own
        ? await awardBadges(draft, guildId, entrant.person.id, { ...own, ...careerFacts(career) })
        : [];
      if (earned.length > 0) badges.push({ seat, earned });
    }
    if (!table.result?.ranks) return table;
    const result = { ...table.result, ...(isRated(entrants) && { ratings }), ...(badges.length > 0 && { badges }) };
    return { ...table, result };
  }
}
