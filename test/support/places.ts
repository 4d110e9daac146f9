import { manager } from "./players.ts";
import { until } from "./process.ts";

/** The first time zone that is typed loads the places, which on a busy machine takes longer than a command may. */
export const loadPlaces = (world) =>
  until(async () => {
    const typing = world.discord.autocomplete(manager, "pots settings", { "time-zone": "kyiv" }, "time-zone");
    await typing.answered;
    return typing.choices?.length > 0;
  }, 60_000);
