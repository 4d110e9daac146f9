import type { Person } from "../core/person.ts";
import { Deadline } from "../store/deadline.ts";
import { ifDamaged } from "../store/errors.ts";
import { careerRecords } from "../store/records/careers.ts";
import { playerRecords } from "../store/records/players.ts";
import type { Slot } from "../store/slot.ts";
import type { Store } from "../store/store.ts";

/** The name under which each person was last seen, which is kept with their pot and their domino career. */
export class Names {
  constructor(private readonly store: Store) {}

  /** Writes only when the name has changed, and makes no record for someone who has none. */
  async see(guildId: string, { id, name }: Person): Promise<void> {
    await this.#rename(playerRecords.at(guildId, id), name);
    await this.#rename(careerRecords.at(guildId, id), name);
  }

  /** Someone with no record keeps the name that they are given with. */
  lastSeen(guildId: string, people: Person[]): Promise<Person[]> {
    return Promise.all(
      people.map(async ({ id, name }) => {
        const record =
          (await this.#read(playerRecords.at(guildId, id))) ?? (await this.#read(careerRecords.at(guildId, id)));
        return { id, name: record?.name ?? name };
      }),
    );
  }

  async #rename<Named extends { name: string }>(slot: Slot<Named>, name: string): Promise<void> {
    const known = await this.#read(slot);
    if (!known || known.name === name) return;
    await this.store.update([slot], new Deadline(), async (draft) => {
      const record = await draft.read(slot);
      if (record) draft.write(slot, { ...record, name });
    });
  }

  #read<Value>(slot: Slot<Value>): Promise<Value | undefined> {
    return this.store.read(slot).catch(ifDamaged(undefined));
  }
}
