import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type PageServer, servePage } from "../../demo/server.ts";
import type { Member } from "../../demo/stand-in/model.ts";
import { StandIn } from "../../demo/stand-in/stand-in.ts";
import { formView } from "../../src/platform/views/form.ts";
import { button, row } from "../../src/platform/views/reply.ts";
import { ALICE, HATTER, PNG, post, QUEEN, REGISTERED } from "./fixtures.ts";

let discord: StandIn;
let page: PageServer;

beforeAll(async () => {
  discord = await StandIn.start();
  discord.commands = REGISTERED;
  page = await servePage(discord, 0);
});

afterAll(async () => {
  await page.stop();
  await discord.stop();
});

/** Not `fetch`, which would tidy the path and refuse to set Host. */
async function ask(path: string, headers: Record<string, string> = {}, body?: string): Promise<IncomingMessage> {
  const [response] = await once(
    request(page.url, { path, headers, method: body ? "POST" : "GET" }).end(body),
    "response",
  );
  return response;
}

async function status(...args: Parameters<typeof ask>): Promise<number | undefined> {
  return (await ask(...args)).resume().statusCode;
}

function act(name: string, member: Member, body: unknown, headers: Record<string, string> = {}) {
  const own = { origin: page.url, "content-type": "application/json" };
  const text = typeof body === "string" ? body : JSON.stringify(body);
  return status(`/api/${name}?as=${member.id}&in=${member.channelId}`, { ...own, ...headers }, text);
}

async function snapshot(member: Member): Promise<string> {
  let text = "";
  for await (const chunk of await ask(`/events?as=${member.id}&in=${member.channelId}`)) {
    text += chunk;
    if (text.includes("\n\n")) break;
  }
  return text;
}

test("the page is served under a policy that loads nothing from elsewhere", async () => {
  const response = (await ask("/")).resume();
  expect(response.statusCode).toBe(200);
  expect(response.headers["content-security-policy"]).toMatch(/^default-src 'none'/);
  expect(await status("/main.js", { host: `localhost:${new URL(page.url).port}` })).toBe(200);
});

test("another host name, origin or site is refused", async () => {
  const start = { path: "dice start", values: {} };
  expect(await status("/", { host: `other.test:${new URL(page.url).port}` })).toBe(403);
  expect(await status("/", { host: "127.0.0.1:1" })).toBe(403);
  expect(await status("/events", { "sec-fetch-site": "same-site" })).toBe(403);
  expect(await status("/events", { origin: "null" })).toBe(403);
  expect(await act("command", ALICE, start, { origin: "http://other.test" })).toBe(403);
  expect(await status("/api/command", { "content-type": "application/json" }, JSON.stringify(start))).toBe(403);
  expect(discord.exchanges.size).toBe(0);
});

test("a link from another site opens the page, but a frame does not", async () => {
  expect(await status("/", { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" })).toBe(200);
  expect(await status("/", { "sec-fetch-site": "cross-site", "sec-fetch-dest": "iframe" })).toBe(403);
});

test.each(["/../server.js", "/..%2fserver.js", "/..\\server.js", "/tsconfig.json", "/main.ts", "/no.js", "/emojis/1"])(
  "%s is not served",
  async (path) => {
    expect(await status(path)).toBe(404);
  },
);

test("a post must be small, well-formed JSON that Discord's app would send", async () => {
  expect(await act("command", ALICE, "{}", { "content-type": "text/plain" })).toBe(415);
  expect(await act("command", ALICE, " ".repeat(40_000))).toBe(413);
  expect(await act("command", ALICE, "{")).toBe(400);
  expect(await act("command", ALICE, { path: "dice bet", values: { amount: {} } })).toBe(400);
  expect(await act("command", ALICE, { path: "table", values: { seats: 9 } })).toBe(400);
  expect(await act("command", ALICE, { path: "pots set", values: { player: ALICE.id, amount: "1" } })).toBe(403);
  expect(await act("command", { ...ALICE, id: "1" }, { path: "dice start", values: {} })).toBe(400);
  expect(await status("/api/command")).toBe(405);
  expect(discord.exchanges.size).toBe(0);
});

test("a private message, its picture and its buttons reach only their owner", async () => {
  const { id, attachments } = post(
    discord,
    ALICE,
    { content: "a hand", flags: 64, components: [{ type: 1, components: [{ type: 2, style: 1, custom_id: "go" }] }] },
    [{ name: "hand.png", data: PNG }],
  );
  const picture = `/attachments/${id}/${attachments[0]?.id}?as=`;
  expect(await snapshot(ALICE)).toContain("a hand");
  expect(await status(picture + ALICE.id)).toBe(200);

  expect(await snapshot(HATTER)).not.toContain(id);
  expect(await status(picture + HATTER.id)).toBe(404);
  expect(await act("click", HATTER, { messageId: id, customId: "go" })).toBe(404);
  expect(await act("dismiss", HATTER, { messageId: id })).toBe(404);
});

const inTheirChat = (member) => ({ ...member, channelId: "500000000000000001" });
const told = async (member) => JSON.parse((await snapshot(member)).split("\n")[0].replace("data: ", ""));

test("the direct message, its pictures and its buttons reach only its two people", async () => {
  const components = [{ type: 1, components: [{ type: 5, custom_id: "who" }] }];
  const { id } = post(discord, inTheirChat(ALICE), { components }, [{ name: "table.png", data: PNG }]);
  const { messages, present } = await told(inTheirChat(HATTER));
  const [{ pictures, rows }] = messages;
  expect(present.map(({ name }) => name)).toEqual(["Alice", "Hatter"]);
  expect(rows[0][0].options.map(({ label }) => label)).toEqual(["Alice", "Hatter"]);
  expect(await status(pictures[0].url)).toBe(200);
  expect(await act("click", inTheirChat(HATTER), { messageId: id, customId: "who", values: [QUEEN.id] })).toBe(400);
  expect(await snapshot(HATTER)).not.toContain(id);

  const outside = await told(inTheirChat(QUEEN));
  expect([outside.placeId, outside.places.map(({ name }) => name)]).toEqual([QUEEN.channelId, ["games", "lounge"]]);
  expect(await status(pictures[0].url.replace(HATTER.id, QUEEN.id))).toBe(403);
  expect(await act("click", inTheirChat(QUEEN), { messageId: id, customId: "who", values: [ALICE.id] })).toBe(403);
});

test("a ping marks its place for that person, until they look there", async () => {
  const marked = async (member) => (await told(member)).places.filter((it) => it.isPinged).map(({ name }) => name);
  post(discord, inTheirChat(ALICE), { content: `<@${HATTER.id}> <@${QUEEN.id}>` });
  expect([await marked(HATTER), await marked(ALICE), await marked(QUEEN)]).toEqual([["Alice"], [], []]);
  expect([await marked(inTheirChat(HATTER)), await marked(HATTER)]).toEqual([[], []]);
});

test("the page is told neither the stand-in's token nor its address", async () => {
  const text = await snapshot(ALICE);
  expect(text).not.toContain(discord.token);
  expect(text).not.toContain(new URL(discord.apiUrl).host);
});

test("a port in use rejects", async () => {
  await expect(servePage(discord, Number(new URL(page.url).port))).rejects.toMatchObject({ code: "EADDRINUSE" });
});

test("a form is sent only by the person for whom it opened, and within its limits", async () => {
  const card = post(discord, ALICE, { content: "Table", components: [row(button("Report", ["open"])).toJSON()] });
  const press = discord.click(ALICE, card, "open");
  const { form } = formView({ title: "Score", action: ["score"], fields: [{ name: "a", label: "A", maxLength: 4 }] });
  await press.acknowledge({ type: 9, data: form }, []);
  const body = { formId: press.id, values: { a: "1" } };
  expect(await act("submit", HATTER, body)).toBe(400);
  expect(await act("submit", ALICE, { ...body, formId: "1" })).toBe(404);
  expect(await act("submit", ALICE, { ...body, values: { a: "12345" } })).toBe(400);
});
