import { PermissionFlagsBits as Can } from "discord.js";
import { expect, onTestFinished, test } from "vitest";
import { checkCommands } from "../../demo/stand-in/limits.ts";
import { APPLICATION_ID, BOT_PERMISSIONS } from "../../demo/stand-in/model.ts";
import { StandIn } from "../../demo/stand-in/stand-in.ts";
import { departures, hasOpenApi } from "../support/openapi.ts";
import { inDirect, one, two } from "../support/players.ts";

async function standIn() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.stop());
  discord.commands = [{ id: "1", name: "try", options: [{ type: 3, name: "text", max_length: 3 }] }];
  const answer = async ({ id, token }, body) => {
    const url = `${discord.apiUrl}/v10/interactions/${id}/${token}/callback`;
    const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
    return response.ok ? "accepted" : (await response.json()).code;
  };
  return { discord, answer };
}

test("it holds translations to the limits, and counts only the longest towards a command's size", () => {
  const described = (name, length, more) => {
    const text = "x".repeat(length);
    return { name, description: "x", description_localizations: { fr: text, "pt-BR": text }, ...more };
  };
  const many = (count, make) => Array.from({ length: count }, (_, at) => make(`n${at}`));
  const big = (count) =>
    described("big", 1, {
      options: many(count, (name) => described(name, 100, { options: many(9, (it) => described(it, 100)) })),
    });
  expect(() => checkCommands([big(7)])).not.toThrow();
  expect(() => checkCommands([big(8)])).toThrow("over 8000");
  const choices = many(25, (name) => ({ name, name_localizations: { fr: "x".repeat(100) }, value: name }));
  const chosen = described("chosen", 1, { options: many(4, (name) => described(name, 1, { choices })) });
  expect(() => checkCommands([chosen])).toThrow("over 8000");
  expect(() => checkCommands([described("long", 101)])).toThrow("fr description of long");
  expect(() => checkCommands([described("odd", 1, { description_localizations: { es: "x" } })])).toThrow(
    "not a locale",
  );
});

const hello = { type: 4, data: { content: "hello" } };
const row = (...ids) => ({ type: 1, components: ids.map((id) => ({ type: 2, style: 1, label: "x", custom_id: id })) });

test("it refuses a second acknowledgement and a late one", async () => {
  const { discord, answer } = await standIn();
  const [prompt, late] = [discord.command(one, "try"), discord.command(one, "try")];
  late.sentAt -= 3001;
  expect([await answer(prompt, hello), await answer(prompt, hello), await answer(late, hello)]).toEqual([
    "accepted",
    40060,
    10062,
  ]);
});

test("a copy of a slow callback is refused before the message exists", async () => {
  const { discord, answer } = await standIn();
  discord.slowCallbackMs = 500;
  const exchange = discord.command(one, "try");
  const both = [answer(exchange, hello), answer(exchange, hello)];
  expect([await Promise.race(both), discord.messages.all().length]).toEqual([40060, 0]);
  expect(await Promise.all(both)).toContain("accepted");
  expect(discord.messages.all()).toHaveLength(1);
});

test.each([
  ["long content", { content: "x".repeat(2001) }, 50035],
  ["a long field", { embeds: [{ fields: [{ name: "a", value: "x".repeat(1025) }] }] }, 50035],
  ["over 6000 in all", { embeds: Array(2).fill({ description: "x".repeat(3001) }) }, 50035],
  ["six buttons in a row", { components: [row(..."abcdef")] }, 50035],
  ["a repeated id", { components: [row("a"), row("a")] }, 50035],
  ["an empty message", {}, 50006],
])("it refuses %s", async (_, data, code) => {
  const { discord, answer } = await standIn();
  expect(await answer(discord.command(one, "try"), { type: 4, data })).toBe(code);
});

test("it sends only what was registered", async () => {
  const { discord } = await standIn();
  expect(() => discord.command(one, "other")).toThrow(/not registered/);
  expect(() => discord.command(one, "try", { other: "x" })).toThrow(/no option/);
  expect(() => discord.command(one, "try", { text: "four" })).toThrow(/does not take/);
});

const TABLE = { name: "Table 1", type: 11, auto_archive_duration: 60 };

/** Channel 1 allows public threads. `call` gives the id of what was made or changed, or the error's code. */
async function withThreads() {
  const { discord, answer } = await standIn();
  discord.botPermissions.set("1", BOT_PERMISSIONS | Can.CreatePublicThreads);
  const call = async (method, path, body) => {
    const request = { method, headers: { authorization: `Bot ${discord.token}` }, body: JSON.stringify(body) };
    const { id, code } = await (await fetch(`${discord.apiUrl}/v10/channels/${path}`, request)).json();
    return id ?? code;
  };
  return { discord, answer, call, thread: await call("POST", "1/threads", TABLE) };
}

test.each([
  ["without the permission", "2", {}, 50013],
  ["of no type, which is private", "1", { type: undefined }, 50013],
  ["with no name", "1", { name: "" }, 50035],
  ["with a long name", "1", { name: "x".repeat(101) }, 50035],
  ["with an odd duration", "1", { auto_archive_duration: 61 }, 50035],
  ["in a thread", null, {}, 50024],
  ["beyond the most", "1", {}, 160006],
])("it refuses a thread %s", async (_, channel, change, code) => {
  const { discord, call, thread } = await withThreads();
  discord.mostActiveThreads = 1;
  expect(await call("POST", `${channel ?? thread}/threads`, { ...TABLE, ...change })).toBe(code);
});

test("a thread follows its parent, and can be archived and deleted", async () => {
  const { discord, call, thread } = await withThreads();
  const post = () => call("POST", `${thread}/messages`, hello.data);
  expect([...discord.madeThreads]).toEqual([[thread, { parentId: "1", name: "Table 1" }]]);
  const { payload } = discord.command({ ...one, channelId: thread }, "try");
  expect(payload.channel).toMatchObject({ type: 11, parent_id: "1" });
  const message = await post();
  expect(await call("PATCH", thread, { archived: true })).toBe(thread);
  expect(await call("PATCH", `${thread}/messages/${message}`, hello.data)).toBe(50083);
  discord.botPermissions.set("1", Can.SendMessagesInThreads);
  expect(await post()).toBe(50001);
  discord.deleteThread(thread);
  expect([await post(), await call("PATCH", thread, { archived: true })]).toEqual([10003, 10003]);
});

test("a new thread posts a notice in its parent", async () => {
  const { discord, thread } = await withThreads();
  expect(discord.messages.all()).toMatchObject([{ channelId: "1", content: "Table 1", startedThreadId: thread }]);
});

test("a locked thread takes no answer, post or edit until it is unlocked", async () => {
  const { discord, call, thread, answer } = await withThreads();
  const message = await call("POST", `${thread}/messages`, hello.data);
  const tryAll = async () => [
    await answer(discord.command({ ...one, channelId: thread }, "try"), hello),
    await call("POST", `${thread}/messages`, hello.data),
    await call("PATCH", `${thread}/messages/${message}`, hello.data),
    await call("PATCH", thread, { archived: false }),
  ];
  discord.lockedThreads.add(thread);
  expect(await tryAll()).toEqual([50083, 50083, 50083, 50083]);
  discord.lockedThreads.clear();
  expect(await tryAll()).toEqual(["accepted", expect.any(String), message, thread]);
});

const adder = { ...inDirect(one), addedBy: one.id };
const guest = { ...inDirect(two), addedBy: one.id };

/** `/try` is offered everywhere. `hook` calls an interaction's webhook, and gives "accepted" or the error's code. */
async function withAccounts() {
  const { discord, answer, call } = await withThreads();
  discord.commands = [
    { id: "1", name: "try", contexts: [0, 1, 2], integration_types: [0, 1], options: [{ type: 6, name: "who" }] },
    { id: "2", name: "servers", contexts: [0], integration_types: [0, 1] },
    { id: "3", name: "bots", contexts: [0, 1, 2], integration_types: [0] },
  ];
  discord.rest.limiter.judge = () => ({ headers: {} });
  const hook = async ({ token }, method, path = "") => {
    const url = `${discord.apiUrl}/v10/webhooks/${APPLICATION_ID}/${token}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(hello.data) });
    return response.ok ? "accepted" : (await response.json()).code;
  };
  const answered = async (who) => {
    const exchange = discord.command(who, "try");
    await answer(exchange, { type: 4, data: { components: [row("go")] } });
    return exchange;
  };
  return { discord, call, hook, answered };
}

test("in a direct message, commands come from one's own account, and anyone may press a button", async () => {
  const { discord, answered } = await withAccounts();
  const offered = (who) => discord.commandsFor(who).map(({ name }) => name);
  expect([one, adder, guest, inDirect(two)].map(offered)).toEqual([["try", "servers", "bots"], ["try"], [], ["try"]]);
  expect(() => discord.command(guest, "try")).toThrow(/not registered/);
  const { payload } = discord.click(guest, (await answered(adder)).shown[0], "go");
  expect([payload.user.id, payload.authorizing_integration_owners]).toEqual([two.id, { 1: one.id }]);
});

test("a direct message has users, but no server and no members", async () => {
  const { discord } = await withAccounts();
  const { payload } = discord.command(adder, "try", { who: guest });
  expect([payload.context, payload.guild_id, payload.member]).toEqual([2, undefined, undefined]);
  expect(Object.keys(payload.data.resolved)).toEqual(["users"]);
  expect(Object.keys(discord.command(one, "try", { who: two }).payload.data.resolved)).toEqual(["users", "members"]);
});

test("only the chat with the bot allows emojis from elsewhere", async () => {
  const { discord } = await withAccounts();
  const held = (who) => BigInt(discord.command(who, "try").payload.app_permissions);
  const usual = Can.AttachFiles | Can.EmbedLinks | Can.MentionEveryone;
  expect([adder, { ...adder, where: "chat with the bot" }].map(held)).toEqual([usual, usual | Can.UseExternalEmojis]);
});

test("it refuses a channel's routes in a direct message", async () => {
  const { call, answered } = await withAccounts();
  const { id, channelId } = (await answered(adder)).shown[0];
  expect([
    await call("POST", `${channelId}/messages`, hello.data),
    await call("PATCH", `${channelId}/messages/${id}`, hello.data),
    await call("DELETE", `${channelId}/messages/${id}`),
    await call("POST", `${channelId}/threads`, TABLE),
  ]).toEqual([50001, 50001, 50001, 50001]);
});

test.each([
  ["is refused in a direct message", adder, 40094],
  ["is accepted in a server", one, "accepted"],
])("a sixth follow-up %s", async (_, who, sixth) => {
  const { hook, answered } = await withAccounts();
  const exchange = await answered(who);
  for (let sent = 0; sent < 5; sent++) expect(await hook(exchange, "POST")).toBe("accepted");
  expect(await hook(exchange, "POST")).toBe(sixth);
  expect(await hook(exchange, "PATCH", "/messages/@original")).toBe("accepted");
});

test("a token lasts 15 minutes", async () => {
  const { discord, hook, answered } = await withAccounts();
  const exchange = await answered(adder);
  const tryBoth = async () => [await hook(exchange, "POST"), await hook(exchange, "PATCH", "/messages/@original")];
  discord.clockAheadMs = 14.5 * 60_000;
  expect(await tryBoth()).toEqual(["accepted", "accepted"]);
  discord.clockAheadMs = 15 * 60_000 + 1;
  expect(await tryBoth()).toEqual([50027, 50027]);
});

if (hasOpenApi) {
  test.each([
    ["POST", "/channels/1/threads", TABLE, { ...TABLE, type: 0 }],
    ["PATCH", "/channels/1", { archived: true }, { archived: "yes" }],
  ])("the OpenAPI check knows %s %s", (method, path, good, bad) => {
    expect([good, bad].map((body) => departures({ method, path, body }).length)).toEqual([0, 1]);
  });

  test("the OpenAPI check tells a bad body from a good one", () => {
    const call = (body) => ({ method: "POST", path: "/interactions/1/t/callback", body });
    expect(departures(call(hello))).toEqual([]);
    expect(departures(call({ type: 4, data: { embeds: [{ color: "red" }] } }))).toHaveLength(1);
  });
} else {
  console.info("Discord's OpenAPI description is not beside this clone, so bodies are checked by the stand-in alone.");
}
