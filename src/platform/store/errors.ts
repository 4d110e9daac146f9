/** The database failed a read or a write. Whether anything changed is on the deadline. */
export class StoreError extends Error {}

/** A record is there and cannot be understood. It is never taken for a missing one. */
export class DamagedRecord extends Error {
  constructor(readonly key: string) {
    super(`The record ${key} is damaged`);
  }
}

/** The deadline ran out before its write began. */
export class TooSlow extends Error {}

/** For `catch`, by the few readers whose job is to mend: stands `substitute` in for a damaged record only. */
export function ifDamaged<Substitute>(substitute: Substitute): (error: unknown) => Substitute {
  return (error) => {
    if (error instanceof DamagedRecord) return substitute;
    throw error;
  };
}

/** This process does not hold its shards now, so it reads and writes nothing. */
export class ClaimLost extends StoreError {
  constructor() {
    super("The connection to the database was lost");
  }
}
