import { FormData, Pool, util } from "undici";

export interface Upload {
  name: string;
  data: Buffer;
  contentType: string;
}

export interface Call {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  route: string;
  body?: object;
  files?: Upload[];
  /** How long one try waits to hear back. */
  timeoutMs?: number;
}

export interface HttpAnswer {
  status: number;
  headers: Record<string, string | undefined>;
  /** Undefined unless the body is JSON, which a page from Discord's edge is not. */
  json: { code?: number; message?: string; retry_after?: number; global?: boolean } | undefined;
}

const TIMEOUT_MS = 5000;
/** Longer than a player's pause between bets, and shorter than routers remember an idle connection. */
const KEEP_ALIVE_MS = 120_000;

/** An interaction's token is its own authority, and Discord leaves its calls out of the bot's global limit. */
export function usesToken(route: string): boolean {
  return route.startsWith("/interactions/") || route.startsWith("/webhooks/");
}

/** One try at one call, on connections that are kept open. */
export class Connection {
  readonly #pool: Pool;
  readonly #base: string;
  readonly #userAgent: string;

  constructor(
    apiUrl: string,
    private readonly token: string,
    version: string,
  ) {
    const { origin } = new URL(apiUrl);
    this.#base = `${apiUrl.slice(origin.length)}/v10`;
    this.#userAgent = `DiscordBot (https://discord.js.org, ${version}) Pips`;
    this.#pool = new Pool(origin, {
      connectTimeout: TIMEOUT_MS,
      headersTimeout: TIMEOUT_MS,
      bodyTimeout: TIMEOUT_MS,
      keepAliveTimeout: KEEP_ALIVE_MS,
    });
  }

  // `dispatch`, not `request`: most answers are empty, and a stream for each would cost a tenth of a bet.
  send({ method, route, body, files = [], timeoutMs }: Call): Promise<HttpAnswer> {
    const headers: Record<string, string> = { "user-agent": this.#userAgent };
    if (!usesToken(route)) headers.authorization = `Bot ${this.token}`;
    if (body && files.length === 0) headers["content-type"] = "application/json";
    const json = body && JSON.stringify(body);

    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let head: Omit<HttpAnswer, "json">;
      this.#pool.dispatch(
        {
          method,
          headersTimeout: timeoutMs,
          path: this.#base + route,
          headers,
          body: files.length > 0 ? formOf(json, files) : json,
        },
        {
          onConnect() {},
          onHeaders(status, raw) {
            head = { status, headers: util.parseHeaders(raw) as HttpAnswer["headers"] };
            return true;
          },
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete: () => resolve({ ...head, json: chunks.length > 0 ? parse(chunks) : undefined }),
          onError: reject,
        },
      );
    });
  }
}

function formOf(json: string | undefined, files: Upload[]): FormData {
  const form = new FormData();
  form.append("payload_json", json);
  for (const [at, { name, data, contentType }] of files.entries()) {
    form.append(`files[${at}]`, new Blob([data], { type: contentType }), name);
  }
  return form;
}

function parse(chunks: Buffer[]): HttpAnswer["json"] {
  try {
    return JSON.parse(String(Buffer.concat(chunks)));
  } catch {
    return undefined;
  }
}
