import { EventEmitter } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, type Upload } from "./model.ts";
import { RateLimiter } from "./rate-limits.ts";

export interface Call {
  method: string;
  path: string;
  query: URLSearchParams;
  body: unknown;
  uploads: Upload[];
}

/** Each `*` in the path is one segment, passed to the handler. No result means 204. */
export type Route = [method: string, path: string, handle: (call: Call, ...segments: string[]) => unknown];

/** Spoils the next `times` calls whose `METHOD /path` matches. */
export interface Fault {
  match: RegExp;
  times: number;
  delayMs?: number;
  status?: number;
  code?: number;
  /** For 50035: which part was wrong. */
  errors?: object;
  /** For a 429; null leaves the header out. */
  retryAfterSeconds?: number | null;
  /** The answer is a page, as from Discord's edge. */
  isHtml?: boolean;
  /** The connection closes with no answer. */
  hangsUp?: boolean;
  /** The call takes effect before it is delayed, or fails. */
  landsFirst?: boolean;
}

/** Discord's REST front: the token check, JSON and multipart bodies, rate limits, errors, and faults on demand. */
export class Rest extends EventEmitter<{ call: [Call]; refused: [Call, ApiError] }> {
  readonly faults: Fault[] = [];
  limiter = new RateLimiter();
  readonly #routes: [string, RegExp, Route[2]][];

  constructor(
    private readonly token: string,
    routes: Route[],
    public now: () => number,
  ) {
    super();
    this.#routes = routes.map(([method, path, handle]) => [
      method,
      new RegExp(`^${path.replaceAll("*", "([^/]+)")}$`),
      handle,
    ]);
  }

  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const send = (status: number, body: unknown): void => {
      if (body === undefined) response.writeHead(204).end();
      else response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    };
    let call: Call | undefined;
    try {
      call = await read(request);
      this.emit("call", call);
      const fault = this.#takeFault(call);
      const landed = fault?.landsFirst ? this.#route(call, request.headers.authorization) : undefined;
      // A spoiled call never tells how it ended.
      landed?.catch(() => {});
      if (fault?.delayMs) await sleep(fault.delayMs);
      response.setHeader("date", new Date(this.now()).toUTCString());
      if (fault?.status || fault?.hangsUp) return spoil(response, fault);
      if (fault?.landsFirst) return send(200, await landed);

      const { headers, refusal } = this.limiter.judge(call.method, call.path);
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
      if (refusal) send(429, refusal);
      else send(200, await this.#route(call, request.headers.authorization));
    } catch (cause) {
      const error = cause instanceof ApiError ? cause : new ApiError(400, 50035, `Invalid Form Body: ${cause}`);
      if (call) this.emit("refused", call, error);
      send(error.status, { code: error.code, message: error.message, errors: error.errors });
    }
  }

  #takeFault({ method, path }: Call): Fault | undefined {
    const fault = this.faults.find(({ match, times }) => times > 0 && match.test(`${method} ${path}`));
    if (fault) fault.times -= 1;
    return fault;
  }

  async #route(call: Call, authorization: string | undefined): Promise<unknown> {
    const carriesOwnToken = /^\/(interactions|webhooks)\//.test(call.path);
    if (!carriesOwnToken && authorization !== `Bot ${this.token}`) throw new ApiError(401, 0, "401: Unauthorized");
    for (const [method, pattern, handle] of this.#routes) {
      const match = method === call.method && pattern.exec(call.path);
      if (match) return handle(call, ...match.slice(1));
    }
    throw new ApiError(404, 0, "404: Not Found");
  }
}

function spoil(
  response: ServerResponse,
  { status = 500, code = 0, errors, retryAfterSeconds = 0.1, isHtml, hangsUp }: Fault,
): void {
  if (hangsUp) return void response.socket?.end();
  if (status === 429 && retryAfterSeconds !== null) response.setHeader("retry-after", retryAfterSeconds);
  response.writeHead(status, { "content-type": isHtml ? "text/html" : "application/json" });
  response.end(
    isHtml
      ? "<!DOCTYPE html><title>Access denied</title>"
      : JSON.stringify({ code, message: "Injected fault", errors }),
  );
}

async function read(request: IncomingMessage): Promise<Call> {
  const [path = "", query] = (request.url ?? "").split("?");
  const call: Call = {
    method: request.method ?? "GET",
    path: decodeURIComponent(path.replace("/api/v10", "")),
    query: new URLSearchParams(query),
    body: undefined,
    uploads: [],
  };
  const bytes = Buffer.concat(await request.toArray());
  const type = request.headers["content-type"] ?? "";
  if (!type.startsWith("multipart/")) return bytes.length > 0 ? { ...call, body: JSON.parse(String(bytes)) } : call;

  for (const [, part] of await new Response(bytes, { headers: { "content-type": type } }).formData()) {
    if (typeof part === "string") call.body = JSON.parse(part);
    else call.uploads.push({ name: part.name, data: Buffer.from(await part.arrayBuffer()) });
  }
  return call;
}
