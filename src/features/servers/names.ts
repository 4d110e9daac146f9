import type { Person } from "../../platform/basics/person.ts";
import { Deadline } from "../../platform/store/deadline.ts";
import { ifDamaged, StoreError } from "../../platform/store/errors.ts";
import type { AnyKind, Kind } from "../../platform/store/kind.ts";
import type { Store } from "../../platform/store/store.ts";
/**
 * The name under which each person was last seen. All their records that hold a name have the same one, as each is made
 * with `toKeep`. So reading one record is enough, and a bet costs no extra read.
 */
export class Names {
  readonly #kinds: Kind<{ name: string }>[];

  constructor(
    private readonly store: Store,
    kinds: AnyKind[],
  ) {
    this.#kinds = kinds.filter(({ holdsName }) => holdsName);
  }

  /** Writes only when the name has changed, and makes no record for someone who has none. */
  async see(guildId: string, person: Person): Promise<void> {
    try {
      if ((await this.toKeep(guildId, person)) === person.name) return;
      const slots = this.#kinds.map((kind) => kind.at(guildId, person.id));
      await this.store.update(slots, new Deadline(), async (draft) => {
        for (const slot of slots) {
          const record = await draft.read(slot).catch(ifDamaged(undefined));
          if (record) draft.write(slot, { ...record, name: person.name });
        }
      });
    } catch (error) {
      // Their next command tries again. Other commands report a failing database.
      if (!(error instanceof StoreError)) throw error;
    }
  }

  /** Someone with no record keeps the name that they are given with. */
  lastSeen(guildId: string, people: Person[]): Promise<Person[]> {
    return Promise.all(people.map(async (one) => ({ id: one.id, name: await this.toKeep(guildId, one) })));
  }

  /** The name for a new record of theirs: the one that is stored or, if none is, the one given. */
  async toKeep(guildId: string, { id, name }: Person): Promise<string> {
    for (const kind of this.#kinds) {
      const record = await this.store.read(kind.at(guildId, id)).catch(ifDamaged(undefined));
      if (record) return record.name;
    }
    return name;
  }
}
