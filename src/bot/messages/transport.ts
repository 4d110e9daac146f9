import { STATUS_CODES } from "node:http";
import { DefaultRestOptions, type RESTOptions, type ResponseLike } from "discord.js";
import { Pool, util } from "undici";

/** Discord has given up on an answer long before this. */
const TIMEOUT_MS = 5000;

/**
 * How discord.js's REST client sends. Answers to interactions are nearly all that Pips sends, and come back empty, so
 * they skip the stream and the Headers object that cost a tenth of a bet. Retries and rate limits stay with discord.js.
 */
export function leanTransport(apiUrl: string): RESTOptions["makeRequest"] {
  const { origin } = new URL(apiUrl);
  const pool = new Pool(origin, { headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS, connectTimeout: TIMEOUT_MS });
  return (url, init) => {
    const { body, headers } = init;
    if (typeof body !== "string" || !url.endsWith("/callback")) return DefaultRestOptions.makeRequest(url, init);
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let head: [status: number, headers: Buffer[]];
      pool.dispatch(
        { path: url.slice(origin.length), method: "POST", headers: headers as Record<string, string>, body },
        {
          onConnect() {},
          onHeaders(status, raw) {
            head = [status, raw];
            return true;
          },
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete: () => resolve(responseOf(...head, chunks)),
          onError: reject,
        },
      );
    });
  };
}

function responseOf(status: number, raw: Buffer[], chunks: Buffer[]): ResponseLike {
  if (status === 204) return NO_CONTENT;
  const headers = util.parseHeaders(raw) as Record<string, string>;
  return new Response(Buffer.concat(chunks), { status, statusText: STATUS_CODES[status], headers }) as ResponseLike;
}

const NO_CONTENT = {
  status: 204,
  ok: true,
  headers: { get: () => null },
  arrayBuffer: async () => new ArrayBuffer(0),
} as unknown as ResponseLike;
