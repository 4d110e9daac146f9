import { inspect } from "node:util";
import { expect, test, vi } from "vitest";
import { Router } from "../../../src/platform/discord/interactions/router.ts";
import { plain } from "../../../src/platform/views/text.ts";
import { apiThat } from "../../support/api.ts";
import { until } from "../../support/process.ts";

/** A router whose one command, /try, does `run`. */
function routerOf(run, api, log = {}) {
  const platform = { api, log, sender: { permissions: { note() {} } }, languages: { async of() {} } };
  return new Router([{ commands: [{ data: { name: "try" }, worksAnywhere: true, run }] }], platform);
}

/** Gives what the router sent and logged for one use of /try. */
async function route(run, overrides = {}) {
  const [sent, logged] = [[], []];
  const api = apiThat(async (_, { body }) => sent.push(body.data));
  const log = { error: (entry) => logged.push(entry), warn: (entry) => logged.push(entry) };
  const router = routerOf(run, api, log);
  const member = { user: { id: "1", username: "one" } };
  router.receive({ id: "9", type: 2, token: "t", guild_id: "2", member, data: { name: "try" }, ...overrides });
  await router.close();
  expect(sent).toHaveLength(1);
  return { words: sent[0].embeds[0].description, isPrivate: sent[0].flags === 64, logged };
}

test("a bug is logged, and the player is told without its details", async () => {
  const { words, isPrivate, logged } = await route(() => {
    throw new TypeError("x is not a function");
  });
  expect(words).toMatch(/hit a bug.*nothing changed/);
  expect([isPrivate, words.includes("function"), logged[0].error.message]).toEqual([
    true,
    false,
    "x is not a function",
  ]);
});

test("a bug after a write never says that nothing changed", async () => {
  const { words } = await route(({ deadline }) => {
    deadline.mayHaveWritten = true;
    throw new Error("late");
  });
  expect(words).toMatch(/may have gone through/);
});

const secret = (length) => "hush".repeat(length).slice(0, length);
const fieldsOf = (count, length) => Array(count).fill({ name: "n", value: secret(length) });

test.each([
  ["a title", { embed: { title: secret(257) } }, '"title":257'],
  ["a description", { embed: { description: secret(4097) } }, '"description":4097'],
  ["an author", { embed: { author: { name: secret(257) } } }, '"name":257'],
  ["a footer", { embed: { footer: { text: secret(2049) } } }, '"text":2049'],
  ["a field", { embed: { fields: fieldsOf(1, 1025) } }, '"value":1025'],
  ["the count of fields", { embed: { fields: fieldsOf(26, 4) } }, '"value":4'],
  ["a whole embed", { embed: { fields: fieldsOf(6, 1000) } }, '"value":1000'],
  ["a follow-up", { embed: { title: "fine" }, followUp: { embed: { title: secret(257) } } }, '"title":257'],
])("%s over its limit is a bug, logged by its lengths and not its text", async (_, reply, lengths) => {
  const chore = vi.fn(async () => {});
  const { words, isPrivate, logged } = await route((request) => {
    request.afterwards(chore);
    return reply;
  });
  expect([words, isPrivate]).toEqual([expect.stringContaining("hit a bug"), true]);
  expect(logged[0].error.message).toContain(lengths);
  expect(logged[0].error.stack).toContain("payload.ts");
  expect(inspect(logged, { depth: null })).not.toContain("hush");
  expect(chore.mock.calls).toEqual([[undefined]]);
});

test("an empty description is left out", async () => {
  const answer = await route(() => ({ embed: { title: "fine", description: "" } }));
  expect(answer).toEqual({ words: undefined, isPrivate: false, logged: [] });
});

test.each([
  ["an unknown command", { data: { name: "gone" } }, /does not know that command/],
  ["an unknown button", { type: 3, data: { custom_id: "constructor:1" } }, /does not know that button/],
  ["a direct message", { guild_id: undefined, member: undefined, user: { id: "1", username: "one" } }, /servers only/],
])("%s gets a private answer", async (_, interaction, words) => {
  const answer = await route(({ guildId }) => guildId, interaction);
  expect(answer).toEqual({ words: expect.stringMatching(words), isPrivate: true, logged: [] });
});

test.each([
  ["**a** _b_ ~~c~~ ||d|| `e`", String.raw`\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| ${"\\`e\\`"}`],
  ["<@1> @everyone <#2> :smile: :100:", String.raw`\<\@1\> \@everyone \<\#2\> \:smile\: \:100\:`],
  ["[x](https://a.example) discord.gg/x", String.raw`\[x\](https\://a.example) discord.gg\/x`],
  ["- a\n# b\u202e", String.raw`\- a \# b `],
  ["7-8 7|8 1.5", "7-8 7|8 1.5"],
])("a user's text stays text: %j", (typed, shown) => expect(plain(typed)).toBe(shown));

test("when Discord takes no answers, what is under way stays bounded and the rest is not played", async () => {
  let [played, unsent] = [0, 0];
  const run = async () => ({ embed: { title: String(++played) } });
  const router = routerOf(
    run,
    apiThat(() => new Promise(() => unsent++)),
  );
  const outcomes = [];
  router.on("answered", ({ outcome }) => outcomes.push(outcome));
  // A thousand at a time, each played before the next, so that only the unsent answers can be what holds the rest back.
  for (let id = 1; id <= 5010; id++) {
    router.receive({ id: String(id), type: 2, user: { id: String(id) }, data: { name: "try" } });
    if (id % 1000 === 0) await until(() => unsent === id);
  }
  expect([played, outcomes]).toEqual([5000, Array(10).fill("dropped")]);
});
