// The calls that Pips makes before it joins the gateway, and what a host is told when one fails.

import { type APIApplication, type APIGatewayBotInfo, Routes } from "discord.js";
import { asHostError, HostError } from "../../runtime/host-error.ts";
import { within } from "../../runtime/within.ts";
import type { DiscordApi } from "../api/api.ts";
import { ApiRefusal, Undelivered } from "../api/errors.ts";

const START_STEP_MS = 8000;
/** Short enough for a call to give its own cause before its step is given up. */
export const AT_START = { withinMs: 2000 };
const PROXY_VARIABLES = ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"].flatMap((name) => [name, name.toLowerCase()]);

export function rejectedToken(): HostError {
  return new HostError(
    "Discord rejected DISCORD_TOKEN.",
    "On your application's Bot page at https://discord.com/developers/applications, press Reset Token and put the new one in .env.",
  );
}

/** Runs one step of start-up with a time limit, so that a host learns within seconds that it failed, and why. */
export async function startStep<Result>(
  apiUrl: string,
  purpose: string,
  step: Promise<Result>,
  extraMs = 0,
): Promise<Result> {
  try {
    return await within(START_STEP_MS + extraMs, step);
  } catch (error) {
    throw explain(error, apiUrl, purpose);
  }
}

function explain(error: unknown, apiUrl: string, purpose: string): HostError {
  if (error instanceof ApiRefusal) {
    // After the first step, the token is known to work.
    const isFirst = purpose === "sign in";
    if (error.status === 401 && isFirst) return rejectedToken();
    return new HostError(
      `Discord did not let Pips ${purpose} (status ${error.status}${error.code ? `, code ${error.code}` : ""}: ${error.message}).`,
      isFirst
        ? "Check that DISCORD_TOKEN is a bot's token, and that DISCORD_API_URL, if you set it, ends in /api."
        : "Your settings are not at fault. Start Pips again later and, if this goes on, upgrade it or report this message.",
    );
  }
  if (error instanceof Undelivered && error.block) {
    return new HostError(
      `${error.message}.`,
      "Start Pips again once that has passed. On a shared host the cause may be a neighbour: ask for an address of your own.",
    );
  }
  const proxy = PROXY_VARIABLES.find((name) => process.env[name]);
  return asHostError(
    error,
    `Could not reach Discord at ${new URL(apiUrl).host} to ${purpose}`,
    `${proxy ? `${proxy} is set, but Pips does not use a proxy: it needs a direct connection. ` : ""}Check the network, DISCORD_API_URL if you set it, and https://discordstatus.com; then start Pips again.`,
  );
}

export async function fetchIdentity(
  api: DiscordApi,
): Promise<{ application: APIApplication; gateway: APIGatewayBotInfo }> {
  const application = (await api.get(Routes.currentApplication(), AT_START)) as APIApplication | undefined;
  const gateway = (await api.get(Routes.gatewayBot(), AT_START)) as APIGatewayBotInfo | undefined;
  if (!application?.id || !gateway?.url) throw new Error("the answer is not Discord's");
  if (application.interactions_endpoint_url) {
    throw new HostError(
      "This application has an Interactions Endpoint URL, so Discord would send Pips no commands.",
      "Clear that field on the application's General Information page, or give Pips an application of its own.",
    );
  }
  return { application, gateway };
}
