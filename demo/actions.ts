import { setTimeout as sleep } from "node:timers/promises";
import { InteractionResponseType as Callback } from "discord.js";
import { z } from "zod";
import type { Feed } from "./feed.ts";
import { HttpError } from "./guards.ts";
import type { Actions, Values } from "./page/protocol.ts";
import { presentCommands, presentControl } from "./present.ts";
import { memberIn } from "./rooms.ts";
import { ANSWER_WITHIN_MS, type Exchange } from "./stand-in/exchange.ts";
import type { Member } from "./stand-in/model.ts";
import type { OptionValues } from "./stand-in/options.ts";
import type { StandIn } from "./stand-in/stand-in.ts";

/** A press takes a moment to reach Discord. With none, the second tap of a double tap would land on the next buttons. */
const CLICK_TRIP_MS = 300;
const POLL_MS = 10;

const short = z.string().min(1).max(100);
const commandBody = z.strictObject({
  path: short,
  values: z.record(short, z.union([z.string().max(6000), z.number(), z.boolean()])),
});
const autocompleteBody = commandBody.extend({ focused: short });
const dismissBody = z.strictObject({ messageId: short });
const clickBody = dismissBody.extend({ customId: short, values: z.array(short).max(25).optional() });

const submitBody = z.strictObject({ formId: short, values: z.record(short, z.string()) });

type Handlers = { [Name in keyof Actions]: (member: Member, body: unknown) => Promise<Actions[Name]["response"]> };

/** Polls, because `exchange.answered` stays pending after a deferral, which is an answer too. */
async function outcome(exchange: Exchange): Promise<{ answered: boolean }> {
  while (!exchange.callback && performance.now() - exchange.sentAt <= ANSWER_WITHIN_MS) await sleep(POLL_MS);
  return { answered: exchange.callback !== undefined };
}

function optionValues(discord: StandIn, member: Member, path: string, values: Values): OptionValues {
  const command = presentCommands(discord.commandsFor(member), member).find((candidate) => candidate.path === path);
  if (!command) throw new HttpError(404, `/${path} is not registered.`);
  if (!command.allowed) throw new HttpError(403, `/${path} is for moderators.`);
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => {
      const isUser = command.options.some((option) => option.name === name && option.kind === "user");
      return [name, (isUser && memberIn(member.channelId, value)) || value];
    }),
  );
}

/** What a person can do in the page, each passed to the stand-in as Discord's app would send it. */
export function actions(discord: StandIn, feed: Feed): Handlers {
  return {
    async command(member, body) {
      const { path, values } = commandBody.parse(body);
      return outcome(discord.command(member, path, optionValues(discord, member, path, values)));
    },
    async autocomplete(member, body) {
      const { path, values, focused } = autocompleteBody.parse(body);
      const exchange = discord.autocomplete(member, path, optionValues(discord, member, path, values), focused);
      await exchange.answered;
      return { choices: exchange.choices };
    },
    async click(member, body) {
      const { messageId, customId, values } = clickBody.parse(body);
      const message = feed.find(member, messageId);
      const offered = message.components
        .flatMap((row) => row.components.flatMap((part) => presentControl(part, member)))
        .flatMap((part) => ("options" in part && part.custom_id === customId ? part.options : []));
      if (values?.some((value) => !offered.some((option) => option.value === value))) {
        throw new HttpError(400, "The menu has no such choice.");
      }
      await sleep(CLICK_TRIP_MS);
      const exchange = discord.click(
        member,
        message,
        customId,
        values?.map((value) => memberIn(member.channelId, value) ?? value),
      );
      const { answered } = await outcome(exchange);
      const { id, callback, form } = exchange;
      return {
        answered,
        isNewMessage: callback === Callback.ChannelMessageWithSource,
        form: form && { id, title: form.title, fields: form.fields },
      };
    },
    async submit(member, body) {
      const { formId, values } = submitBody.parse(body);
      const press = [...discord.exchanges.values()].find(({ id }) => id === formId);
      if (!press?.form || press.member.channelId !== member.channelId) throw new HttpError(404, "No such form.");
      return outcome(discord.submit(member, press.form, values));
    },
    async dismiss(member, body) {
      feed.dismiss(member, dismissBody.parse(body).messageId);
      return {};
    },
  };
}
