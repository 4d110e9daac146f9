import { expect, onTestFinished, test, vi } from "vitest";
import { APPLICATION_ID } from "../../../demo/stand-in/model.ts";
import { RateLimiter } from "../../../demo/stand-in/rate-limits.ts";
import { StandIn } from "../../../demo/stand-in/stand-in.ts";
import { DiscordApi } from "../../../src/platform/discord/api/api.ts";
import { HeldChannels, MOST_CHANNELS } from "../../../src/platform/discord/api/held-channels.ts";
import { one } from "../../support/players.ts";
import { slowTest } from "../../support/slow.ts";

async function connect(processes = 1) {
  const discord = await StandIn.start();
  onTestFinished(() => discord.stop());
  const apis = Array.from(
    { length: processes },
    () => new DiscordApi(discord.apiUrl, discord.token, { error() {}, warn() {}, info() {} }),
  );
  for (const api of apis) api.globalLimit.share = 1 / processes;
  const post = (channel, options, api = apis[0]) =>
    api.post(`/channels/${10n ** 17n + BigInt(channel)}/messages`, { body: { content: "x" }, ...options });
  return { discord, apis, post };
}

slowTest("processes share the global limit and earn no 429, even if the wall clock steps back an hour", async () => {
  const { discord, apis, post } = await connect(2);
  const posts = apis.flatMap((api, at) =>
    Array.from({ length: 60 }, (_, channel) => post(100 * at + channel, {}, api)),
  );
  await posts[0];
  const stepped = vi.spyOn(Date, "now").mockReturnValue(Date.now() - 3_600_000);
  onTestFinished(() => stepped.mockRestore());
  await Promise.all(posts);
  expect([discord.messages.all().length, discord.rest.limiter.exceeded]).toEqual([120, []]);
});

slowTest("a channel's limit holds back that channel only, and a call that cannot wait is given up unsent", async () => {
  const { discord, post } = await connect();
  await Promise.all(Array.from({ length: 5 }, () => post(1)));
  await expect(post(1, { withinMs: 100 })).rejects.toMatchObject({ mayHaveLanded: false });
  const sixth = post(1);
  await post(2, { withinMs: 0 });
  expect(discord.messages.all()).toHaveLength(6);
  await sixth;
  expect(discord.rest.limiter.exceeded).toEqual([]);
});

test("a step back of the wall clock keeps no channel shut", async () => {
  const { discord, post } = await connect();
  await Promise.all(Array.from({ length: 5 }, () => post(1)));
  discord.rest.limiter = new RateLimiter();
  const stepped = vi.spyOn(Date, "now").mockReturnValue(Date.now() - 3_600_000);
  onTestFinished(() => stepped.mockRestore());
  await post(1);
  expect(discord.messages.all()).toHaveLength(6);
});

test("calls with a token are not held to the global limit", async () => {
  const { apis } = await connect();
  const calls = Array.from({ length: 200 }, (_, token) =>
    apis[0].get(`/webhooks/${APPLICATION_ID}/t${token}/messages/1`, { withinMs: 500 }).catch(({ status }) => status),
  );
  expect(new Set(await Promise.all(calls))).toEqual(new Set([404]));
});

test("a 502 after a post or a follow-up that landed makes no second message", async () => {
  const { discord, apis, post } = await connect();
  discord.commands = [{ id: "1", name: "try" }];
  const { id, token } = discord.command(one, "try");
  await apis[0].answer({ id, token }, { body: { type: 4, data: { content: "answer" } } });
  discord.rest.faults.push(
    ...[/channels/, /webhooks/].map((match) => ({ match, status: 502, landsFirst: true, times: 1 })),
  );
  await post(1);
  await expect(
    apis[0].post(`/webhooks/${APPLICATION_ID}/${token}`, { body: { content: "more" } }),
  ).rejects.toMatchObject({ mayHaveLanded: true });
  expect(discord.messages.all().map(({ content }) => content)).toEqual(["answer", "x", "more"]);
});

function losing(times, channelId, held = new HeldChannels({ warn() {}, info() {} })) {
  for (let lost = 0; lost < times; lost++) held.answerLost(channelId, "refused");
  return held;
}

test("a channel whose hold has just ended is held again by one loss, unless another answer landed first", () => {
  const held = losing(3, "1");
  held.answerLanded("1");
  expect([held.has("1"), losing(1, "1", held).has("1")]).toEqual([false, true]);
  held.answerLanded("1");
  held.answerLanded("1");
  expect(losing(2, "1", held).has("1")).toBe(false);
});

test("past the most channels, the one whose trouble is oldest is forgotten", () => {
  const held = losing(3, "old", losing(3, "lasting"));
  losing(1, "lasting", held);
  for (let other = 1; other < MOST_CHANNELS; other++) losing(1, String(other), held);
  expect([held.has("old"), held.has("lasting")]).toEqual([false, true]);
});
