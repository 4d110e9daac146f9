/** A place that a server can choose for its time zone. */
export interface Place {
  /** Such as "Miami, United States". */
  name: string;
  zone: string;
}

/** A zone as a place of its own: `America/New_York` is New York. */
export function placeOf(zone: string): Place {
  // The end of `Etc/GMT-5` alone would read as the opposite of what it is.
  return { name: zone.replace(/^(?!Etc\/).*\//, "").replaceAll("_", " "), zone };
}

/** The problem of a name that fits several time zones. */
export interface WhichZone {
  kind: "which-time-zone";
  typed: string;
  choices: Place[];
  now: number;
}
