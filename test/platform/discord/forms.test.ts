import { setTimeout as sleep } from "node:timers/promises";
import { InteractionResponseType as Callback } from "discord.js";
import { expect, test } from "vitest";
import { FEATURES } from "../../../src/app/features.ts";
import { slashCommand } from "../../../src/platform/discord/interactions/definition.ts";
import { PATIENCE_MS } from "../../../src/platform/discord/interactions/router.ts";
import { formView } from "../../../src/platform/views/form.ts";
import { button, row } from "../../../src/platform/views/reply.ts";
import { textOf } from "../../support/messages.ts";
import { one, two } from "../../support/players.ts";
import { createWorld } from "../../support/world.ts";

const FIELDS = [
  { name: "ours", label: "Our score", maxLength: 4 },
  { name: "theirs", label: "Their score", maxLength: 4 },
];
const SCORES = { ours: "100", theirs: " 42 " };

/** A card whose button opens a form. `onOpen` and `onSubmit` run in the handlers, and the second adds to its reply. */
async function startScores({ onOpen = () => {}, onSubmit = () => {} } = {}) {
  const scores = {
    data: slashCommand("scores", "command.pots.export"),
    run: async () => ({ embed: { title: "Table 7" }, rows: [row(button("Report", ["score-open", 7]))] }),
    buttons: {
      async "score-open"(request, _, [table]) {
        await onOpen(request);
        return formView({ title: "Report score", action: ["score-sent", table], fields: FIELDS });
      },
      "score-sent": async (request, context, [table]) => ({
        embed: { description: `Table ${table}: ${request.string("ours")} to ${request.string("theirs")}` },
        ...(await onSubmit(request, context)),
      }),
    },
  };
  const world = await createWorld({}, { features: [...FEATURES, { records: [], commands: [scores] }] });
  await world.start();
  return [world, await world.say(one, "scores")];
}

function dawdle(request) {
  request.takeTime();
  return sleep(PATIENCE_MS + 100);
}

test("what is typed in a button's form reaches its handler straight after the press, and gets a new message", async () => {
  const [world, card] = await startScores({ onSubmit: () => ({ pings: [two.id] }) });
  const answer = await world.fill(one, card, "Report", SCORES);
  expect(textOf(answer)).toContain("Table 7: 100 to 42");
  expect([answer.id === card.id, answer.onlyFor, answer.pings]).toEqual([false, null, [two.id]]);
});

test.each([
  ["public", { pings: [two.id] }, null, [two.id]],
  ["private", { isPrivate: true }, one.id, []],
])("a slow %s answer to a form is a new message too", async (_, more, onlyFor, pings) => {
  const [world, card] = await startScores({ onSubmit: (request) => dawdle(request).then(() => more) });
  const answer = await world.fill(one, card, "Report", SCORES);
  expect([answer.id === card.id, answer.onlyFor, answer.pings]).toEqual([false, onlyFor, pings]);
});

test("the answer to a form can take over as a live message", async () => {
  const shown = { channelId: one.channelId, permissions: "-1", revision: 1 };
  const live = {
    key: `scores:${one.guildId}`,
    name: "scores",
    read: async () => ({ shown }),
    save: async (change) => Object.assign(shown, change),
  };
  const [world, card] = await startScores({
    onSubmit: (request, { liveMessages }) => liveMessages.adoptAnswer(request, live, 2, "new"),
  });
  shown.messageId = card.id;
  const answer = await world.fill(one, card, "Report", SCORES);
  await world.settle();
  expect(shown).toMatchObject({ messageId: answer.id, revision: 2 });
  expect(world.discord.messages.all().map(({ id }) => id)).toEqual([answer.id]);
});

test("a form that is too late to open asks for another try", async () => {
  const [world, card] = await startScores({ onOpen: dawdle });
  const press = world.click(one, card, "Report");
  const answer = await press.answered;
  expect([press.callback, answer.onlyFor]).toEqual([Callback.DeferredMessageUpdate, one.id]);
  expect(textOf(answer)).toMatch(/again/);
});

test("a long title or label is shortened, and no emoji is cut in half", () => {
  const { form } = formView({
    title: "a".repeat(46),
    action: ["a"],
    fields: [{ ...FIELDS[0], label: "🎲".repeat(32) }],
  });
  expect([form.title, form.components[0].label]).toEqual([`${"a".repeat(44)}…`, `${"🎲".repeat(22)}…`]);
});

test("the stand-in sends only what Discord's app would", async () => {
  const [world, card] = await startScores();
  const press = world.click(one, card, "Report");
  await press.answered;
  const submit = (who, values) => () => world.discord.submit(who, press.form, values);
  expect(submit(one, { ours: "1" })).toThrow("theirs has length 0");
  expect(submit(one, { ...SCORES, ours: "12345" })).toThrow("ours has length 5");
  expect(submit(one, { ...SCORES, mine: "1" })).toThrow("no field mine");
  expect(submit(two, SCORES)).toThrow("did not open");
});
