/** Discord's own "no", which is final. */
export class ApiRefusal extends Error {
  constructor(
    readonly status: number,
    readonly code: number | undefined,
    message: string,
  ) {
    super(message);
  }
}

/** A call that was given up, and may be worth another try later. */
export class Undelivered extends Error {
  constructor(
    message: string,
    readonly mayHaveLanded: boolean,
    /** Set when Discord is there, and is turning this host away. */
    readonly block?: Block,
  ) {
    super(message);
  }
}

export interface Block {
  /** A "limit" is one route's, or the bot's. The others are for the whole address. */
  kind: "limit" | "ban" | "edge";
  /** How long it lasts, if Discord said. */
  forMs?: number;
}

/** For the host. */
export function describeBlock({ kind, forMs }: Block): string {
  if (kind === "edge") return "Discord's edge (Cloudflare) is blocking this host's address, with status 403";
  const end =
    forMs === undefined ? "and did not say until when" : `until ${new Date(Date.now() + forMs).toISOString()}`;
  if (kind === "limit") return `Discord has rate-limited Pips (status 429) ${end}`;
  return `Discord has put a rate-limit ban on this host's address (status 429) ${end}`;
}
