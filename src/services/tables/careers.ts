import type { Match } from "../../core/dominoes/match/state.ts";
import type { Career, RatedPerson } from "../../core/dominoes/records/career.ts";
import { careerAfter, isRated, NEW_CAREER, ratingChange } from "../../core/dominoes/records/career.ts";
import { placings } from "../../core/dominoes/records/placing.ts";
import { ratingOf } from "../../core/dominoes/records/skill.ts";
import type { Table } from "../../core/dominoes/table.ts";
import { peopleAt } from "../../core/dominoes/table.ts";
import { careerRecords } from "../../store/records/careers.ts";
import { idsOf } from "../../store/records/kind.ts";
import type { Slot } from "../../store/slot.ts";
import type { Draft, Store } from "../../store/store.ts";
import { nameToKeep } from "../names.ts";

/** Everyone's domino results. */
export class Careers {
  constructor(private readonly store: Store) {}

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
}

/** What an update must hold, if it may end this table's match. */
export function careerSlots(guildId: string, table: Table): Slot<Career>[] {
  return [...peopleAt(table), ...table.departed].filter(({ id }) => id).map(({ id }) => careerRecords.at(guildId, id));
}

/** Adds a match to its players' careers, in the write that ends it. Gives the table with what that did to their ratings. */
export async function recordResult(draft: Draft, guildId: string, table: Table): Promise<Table> {
  const entrants = await Promise.all(
    placings(table, table.match as Match).map(async (placing) => {
      // The computer has no career, and someone forgotten must not get a new one.
      if (!placing.person?.id) return { ...placing, slot: undefined, career: NEW_CAREER };
      const slot = careerRecords.at(guildId, placing.person.id);
      const career = (await draft.read(slot)) ?? {
        ...NEW_CAREER,
        name: await nameToKeep(draft, guildId, placing.person),
      };
      return { ...placing, slot, career };
    }),
  );
  const changes = entrants.flatMap((entrant, seat) => {
    if (!entrant.slot) return [];
    const after = careerAfter(entrant, entrants, table.level);
    draft.write(entrant.slot, after);
    return [ratingChange(entrant, after, seat)];
  });
  return isRated(entrants) ? { ...table, ratings: changes } : table;
}
