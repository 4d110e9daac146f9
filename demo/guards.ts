import type { IncomingMessage } from "node:http";

const MAX_BODY_BYTES = 32 * 1024;

/** A request that the page's server turns down. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const SECURITY_HEADERS: Record<string, string> = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

/** Loopback alone is no guard: any site open in the same browser can send requests there. */
export function checkCaller({ headers, method, url, socket }: IncomingMessage): void {
  // A name that was re-pointed at 127.0.0.1 still shows in Host.
  const own = ["127.0.0.1", "localhost"]
    .map((name) => new URL(`http://${name}:${socket.localPort}`))
    .find(({ host }) => host === headers.host);
  if (!own) throw new HttpError(403, "Open the demo at the address that it printed.");

  const site = headers["sec-fetch-site"];
  const followsLink = method === "GET" && url === "/" && headers["sec-fetch-dest"] === "document";
  const siteFits = site === undefined || site === "same-origin" || site === "none" || followsLink;
  const originFits = headers.origin === own.origin || (headers.origin === undefined && method === "GET");
  if (!siteFits || !originFits) throw new HttpError(403, "The demo answers only its own page.");
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers["content-type"] ?? ""))
    throw new HttpError(415, "Send JSON.");
  const chunks: Buffer[] = [];
  let size = 0;
  // The socket has to outlive a refusal, or the caller would never read it.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw new HttpError(413, "That is too long to send.");
    chunks.push(chunk);
  }
  try {
    return JSON.parse(String(Buffer.concat(chunks)));
  } catch {
    throw new HttpError(400, "The body is not JSON.");
  }
}
