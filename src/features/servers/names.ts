import type { Person } from "../../platform/basics/person.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import { ifDamaged, StoreError } from "../../platform/store/errors.ts";
import type { Slot } from "../../platform/store/slot.ts";
import type { Reader, Store } from "../../platform/store/store.ts";
import { playerRecords } from "../dice/records/players.ts";
import { careerRecords } from "../dominoes/records/careers.ts";

/**
 * The name under which each person was last seen, which only this changes. Their pot and their domino career have the
 * same one, as each is made with `nameToKeep`. So a pot answers for both, and a bet needs no look for a career.
 */
export class Names {
  constructor(private readonly store: Store) {}

  /** Writes only when the name has changed, and makes no record for someone who has none. */
  async see(guildId: string, person: Person): Promise<void> {
    try {
      if ((await nameToKeep(this.store, guildId, person)) === person.name) return;
      const slots = namedSlots(guildId, person.id);
      await this.store.update(slots, new Deadline(), async (draft) => {
        for (const slot of slots) {
          const record = await draft.read(slot).catch(ifDamaged(undefined));
          if (record) draft.write(slot, { ...record, name: person.name });
        }
      });
    } catch (error) {
      // Their next command tries again, and a database that is failing is reported by what cannot do without it.
      if (!(error instanceof StoreError)) throw error;
    }
  }

  /** Someone with no record keeps the name that they are given with. */
  lastSeen(guildId: string, people: Person[]): Promise<Person[]> {
    return Promise.all(people.map(async (one) => ({ id: one.id, name: await nameToKeep(this.store, guildId, one) })));
  }
}

/** The name for a new record of theirs: the one that is stored or, if none is, the one given. */
export async function nameToKeep(reader: Reader, guildId: string, { id, name }: Person): Promise<string> {
  for (const slot of namedSlots(guildId, id)) {
    const record = await reader.read(slot).catch(ifDamaged(undefined));
    if (record) return record.name;
  }
  return name;
}

function namedSlots(guildId: string, userId: string): Slot<{ name: string }>[] {
  return [playerRecords.at(guildId, userId), careerRecords.at(guildId, userId)];
}
