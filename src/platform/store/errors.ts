/** The database failed a read or a write. `Deadline.mayHaveWritten` says whether anything may have changed. */
export class StoreError extends Error {}

/** A record is there and cannot be understood. It is never taken for a missing one. */
export class DamagedRecord extends Error {
  constructor(readonly key: string) {
    super(`The record ${key} is damaged`);
  }
}

/** A request's deadline ran out before its write began. */
export class TooSlow extends Error {}

/**
 * A `catch` handler for code that repairs records. It returns `substitute` for a damaged record, and rethrows any other
 * error.
 */
export function ifDamaged<Substitute>(substitute: Substitute): (error: unknown) => Substitute {
  return (error) => {
    if (error instanceof DamagedRecord) return substitute;
    throw error;
  };
}

/** This process does not hold its shards now, so it reads and writes nothing. */
export class ShardLockLost extends StoreError {
  constructor() {
    super("The connection to the database was lost");
  }
}
