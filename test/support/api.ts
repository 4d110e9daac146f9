import { HeldChannels } from "../../src/platform/discord/api/held-channels.ts";

/** Enough of a `DiscordApi` for a router, with its answers going to `answer`. */
export const apiThat = (answer) => ({
  answer,
  clock: { ageOf: () => 0 },
  outage: {},
  heldChannels: new HeldChannels({ warn() {}, info() {} }),
});
