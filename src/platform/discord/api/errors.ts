import { RESTJSONErrorCodes as Code, DiscordAPIError, HTTPError, RateLimitError } from "discord.js";
import { codeOf, messageOf } from "../../runtime/host-error.ts";

const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/;
const EVERYDAY: unknown[] = [
  Code.InvalidWebhookToken,
  Code.InteractionHasAlreadyBeenAcknowledged,
  Code.InvalidActionOnArchivedThread,
];
export const GIVE_PERMISSIONS = "in that channel, give Pips the permissions that its invite link asks for";
/** Explanations for the error codes whose own messages leave a host guessing. */
const HINTS: Record<number, string> = {
  [Code.UnknownInteraction]: "the answer reached Discord after its 3 seconds",
  [Code.MissingAccess]: GIVE_PERMISSIONS,
  [Code.MissingPermissions]: GIVE_PERMISSIONS,
  [Code.MaximumDailyApplicationCommandCreatesReached]: "this passes within a day",
};

/** Discord refused the call, and trying again would not help. */
export class ApiRefusal extends Error {
  constructor(
    readonly status: number,
    readonly code: number | undefined,
    message: string,
  ) {
    super(message);
  }

  /**
   * Deleted messages, expired tokens and repeated answers are routine, and the caller deals with them, so they are not
   * logged.
   */
  get isWorthLogging(): boolean {
    return !(this.status === 404 && this.code) && !EVERYDAY.includes(this.code);
  }
}

/** A call that was given up, and may be worth another try later. */
export class Undelivered extends Error {
  constructor(
    message: string,
    readonly mayHaveLanded: boolean,
    /** Set when Discord is reachable but is turning this host away. */
    readonly block?: Block,
  ) {
    super(message);
  }
}

export interface Block {
  /**
   * A "limit" applies to one route or to the bot. A "ban" or an "edge" block applies to the host's whole IP address.
   */
  kind: "limit" | "ban" | "edge";
  /** How long the block lasts, if Discord said. */
  forMs?: number;
}

/** Translates an error from REST. The error's request is dropped, as it can hold a secret or a hand. */
export function failureOf(error: unknown): ApiRefusal | Undelivered {
  const blocked = (block: Block): Undelivered => new Undelivered(describeBlock(block), false, block);
  if (error instanceof RateLimitError) {
    // A ban has none of a rate limit's headers. REST does not read those headers for an interaction's callback, so a
    // 429 there is never taken for a ban.
    const isLimit = error.global || error.scope === "shared" || Number.isFinite(error.limit);
    const kind = isLimit || error.route.endsWith("/callback") ? "limit" : "ban";
    return blocked({ kind, forMs: error.retryAfter > 0 ? error.retryAfter : undefined });
  }
  if (error instanceof DiscordAPIError) {
    const code = typeof error.code === "number" ? error.code : undefined;
    if (error.status === 403 && (code === undefined || code === Code.CloudflareIsBlockingYourRequest))
      return blocked({ kind: "edge" });
    // The message lists Discord's `errors`, some of which quote the value at fault, so quoted text is removed.
    const words = error.message.replace(/".*"/s, '"…"').split("\n");
    return new ApiRefusal(error.status, code, words.concat(HINTS[code ?? 0] ?? []).join("; "));
  }
  if (error instanceof HTTPError) return new Undelivered(`Discord answered ${error.status} ${error.message}`, true);
  const cause = (error as Error).name === "AbortError" ? "Discord did not answer in time" : messageOf(error);
  return new Undelivered(cause, !NEVER_CONNECTED.test(String(codeOf(error))));
}

/** Describes a block in words for the host. */
function describeBlock({ kind, forMs }: Block): string {
  if (kind === "edge") return "Discord's edge (Cloudflare) is blocking this host's address, with status 403";
  const end =
    forMs === undefined ? "and did not say until when" : `until ${new Date(Date.now() + forMs).toISOString()}`;
  if (kind === "limit") return `Discord has rate-limited Pips (status 429) ${end}`;
  return `Discord has put a rate-limit ban on this host's address (status 429) ${end}`;
}
