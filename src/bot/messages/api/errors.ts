import { DiscordAPIError, HTTPError, RateLimitError, RESTJSONErrorCodes } from "discord.js";
import { codeOf, messageOf } from "../../../runtime/host-error.ts";

const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/;

/** Discord's own "no", which is final. */
export class ApiRefusal extends Error {
  constructor(
    readonly status: number,
    readonly code: number | undefined,
    message: string,
  ) {
    super(message);
  }

  /** Messages are deleted, tokens expire and answers are repeated every day, and the caller deals with those. */
  get isWorthLogging(): boolean {
    const everyday = [RESTJSONErrorCodes.InvalidWebhookToken, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged];
    return !(this.status === 404 && this.code) && !everyday.includes(this.code ?? 0);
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

/** What an error from REST means. Its request, which can hold a secret or a hand, is left behind. */
export function failureOf(error: unknown): ApiRefusal | Undelivered {
  const blocked = (block: Block): Undelivered => new Undelivered(describeBlock(block), false, block);
  if (error instanceof RateLimitError) {
    // A ban comes with none of a limit's headers.
    const kind = error.global || Number.isFinite(error.limit) ? "limit" : "ban";
    return blocked({ kind, forMs: error.retryAfter > 0 ? error.retryAfter : undefined });
  }
  if (error instanceof DiscordAPIError) {
    const code = typeof error.code === "number" ? error.code : undefined;
    if (error.status === 403 && (code === undefined || code === RESTJSONErrorCodes.CloudflareIsBlockingYourRequest))
      return blocked({ kind: "edge" });
    // Its message lists Discord's `errors`, some of which quote the value at fault.
    return new ApiRefusal(error.status, code, error.message.replace(/".*"/g, '"…"').replaceAll("\n", "; "));
  }
  if (error instanceof HTTPError) return new Undelivered(`Discord answered ${error.status} ${error.message}`, true);
  const cause = (error as Error).name === "AbortError" ? "Discord did not answer in time" : messageOf(error);
  return new Undelivered(cause, !NEVER_CONNECTED.test(String(codeOf(error))));
}

/** For the host. */
function describeBlock({ kind, forMs }: Block): string {
  if (kind === "edge") return "Discord's edge (Cloudflare) is blocking this host's address, with status 403";
  const end =
    forMs === undefined ? "and did not say until when" : `until ${new Date(Date.now() + forMs).toISOString()}`;
  if (kind === "limit") return `Discord has rate-limited Pips (status 429) ${end}`;
  return `Discord has put a rate-limit ban on this host's address (status 429) ${end}`;
}
