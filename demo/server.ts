import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Locale } from "discord.js";
import { ZodError, z } from "zod";
import { actions } from "./actions.ts";
import { type Asset, pageFile, uploadedFile } from "./assets.ts";
import { CAST } from "./cast.ts";
import { Feed } from "./feed.ts";
import { checkCaller, HttpError, readJson, SECURITY_HEADERS } from "./guards.ts";
import { memberIn } from "./rooms.ts";
import { ApiError, type Member } from "./stand-in/model.ts";
import type { StandIn } from "./stand-in/stand-in.ts";

export interface PageServer {
  url: string;
  stop(): Promise<void>;
}

/** Someone who asks to look at a place that is closed to them is shown the first channel. Anything else is refused. */
function viewerOf(query: URLSearchParams, isLooking: boolean): Member {
  const id = query.get("as");
  const person = id ? CAST.find((member) => member.id === id) : CAST[0];
  if (!person) throw new HttpError(400, "Nobody in the demo has that id.");
  const viewer = memberIn(query.get("in") || person.channelId, person.id) ?? (isLooking ? person : undefined);
  if (!viewer) throw new HttpError(403, `${person.name} is not in that place.`);
  return { ...viewer, locale: z.enum(Locale).parse(query.get("locale") ?? Locale.EnglishUS) };
}

function json(body: object): Asset {
  return { type: "application/json", data: Buffer.from(JSON.stringify(body)) };
}

function send(response: ServerResponse, status: number, { type, data }: Asset): void {
  response.writeHead(status, { "content-type": type }).end(data);
}

function asRefusal(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof ApiError) return new HttpError(error.status, error.message);
  if (error instanceof ZodError) return new HttpError(400, z.prettifyError(error));
  console.error("The demo's page server failed:", error);
  return new HttpError(500, "The demo hit a bug. Its terminal has the details.");
}

/** Serves the page in which people play the bot that is logged in to `discord`. Port 0 takes any free port. */
export async function servePage(
  discord: StandIn,
  port: number,
  botReady: Promise<unknown> = Promise.resolve(),
): Promise<PageServer> {
  const http = createServer().listen(port, "127.0.0.1");
  await once(http, "listening");
  const feed = new Feed(discord, botReady);
  const handlers = new Map(Object.entries(actions(discord, feed)).map(([name, handle]) => [`/api/${name}`, handle]));

  async function file(path: string, viewer: Member): Promise<Asset> {
    const [, folder, id = "", fileId] = path.split("/");
    if (folder === "emojis") return uploadedFile(discord.emojis.find((emoji) => emoji.id === id));
    if (folder === "attachments") return uploadedFile(feed.find(viewer, id).attachments.find((it) => it.id === fileId));
    return pageFile(path);
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    checkCaller(request);
    const [path = "", query] = (request.url ?? "").split("?");
    const viewer = viewerOf(new URLSearchParams(query), path === "/events");
    const handle = handlers.get(path);
    if (request.method !== (handle ? "POST" : "GET")) throw new HttpError(405, "That method is not served here.");

    if (handle) send(response, 200, json(await handle(viewer, await readJson(request))));
    else if (path === "/events") await feed.subscribe(viewer, response);
    else send(response, 200, await file(path, viewer));
  }

  http.on("request", (request, response) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    route(request, response).catch((error: unknown) => {
      if (response.headersSent || response.destroyed) return void response.destroy();
      const { status, message } = asRefusal(error);
      // A body left half read would spoil the next request on this connection.
      response.setHeader("connection", "close");
      send(response, status, json({ error: message }));
    });
  });

  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    async stop() {
      feed.stop();
      http.close().closeAllConnections();
      await once(http, "close");
    },
  };
}
