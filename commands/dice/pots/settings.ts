import type { DiceContext } from "../../../src/features/dice/context.ts";
import { parseMaxBet, parseStartingPot } from "../../../src/features/dice/rules/pots/amount.ts";
import { beginsSeason } from "../../../src/features/dice/rules/pots/schedule.ts";
import { languageName, settingsView } from "../../../src/features/dice/views/pots/settings.ts";
import type { ServerSettings } from "../../../src/features/servers/index.ts";
import {
  actOf,
  findPlace,
  localTimeText,
  placeOf,
  placeSuggestion,
  placesLike,
  REFILLS,
  requireManager,
  SEASON_LENGTHS,
} from "../../../src/features/servers/index.ts";
import type { Notation } from "../../../src/platform/basics/notation.ts";
import type { Subcommand } from "../../../src/platform/discord/interactions/command.ts";
import {
  booleanOption,
  choiceOption,
  integerOption,
  subcommand,
  textOption,
} from "../../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../../src/platform/discord/interactions/request.ts";
import { LANGUAGES } from "../../../src/platform/languages/index.ts";
import type { Deadline } from "../../../src/platform/store/deadline.ts";
import { lines } from "../../../src/platform/views/text.ts";
import { askToEndSeason } from "./reset-all.ts";

const LANGUAGE_SETTINGS = ["auto", ...Object.keys(LANGUAGES)];

export const settings: Subcommand<DiceContext> = {
  data: subcommand(
    "settings",
    "command.pots.settings",
    textOption("starting-pot", "command.pots.settings.starting-pot"),
    textOption("max-bet", "command.pots.settings.max-bet"),
    choiceOption("refill", "command.pots.settings.refill", REFILLS, (say, refill) => say(`settings.refill.${refill}`)),
    choiceOption("season", "command.pots.settings.season", SEASON_LENGTHS, (say, length) =>
      say(`settings.season.${length}`),
    ),
    integerOption("rolls-a-day", "command.pots.settings.rolls-a-day").setMinValue(0).setMaxValue(1_000_000),
    textOption("time-zone", "command.pots.settings.time-zone").setAutocomplete(true),
    choiceOption("language", "command.pots.settings.language", LANGUAGE_SETTINGS, languageName),
    booleanOption("daily-post", "command.pots.settings.daily-post"),
  ),

  async run(request, context) {
    const [{ say, guildId, venue: channel }, { pots, moderation, seasons, clock, laterSettings }] = [request, context];
    if (request.hasOptions) requireManager(request);
    const server = request.hasOptions
      ? (await moderation.logToChange(actOf(request))).server
      : (await seasons.current(guildId)).server;
    const [typed, now] = [request.string("time-zone"), clock.now()];
    const { timeZone } = server.settings;
    const place = typed === undefined ? undefined : await findPlace(typed, say.locale, now, timeZone);
    const localTime = localTimeText(say, place ?? placeOf(timeZone), now);
    const laterText = async (): Promise<string> =>
      lines(...(await Promise.all(laterSettings.map((one) => one.text(request)))));
    if (!request.hasOptions) return settingsView(say, server, undefined, lines(localTime, await laterText()));

    const wanted = { ...wantedBy(request), timeZone: place?.zone };
    for (const one of laterSettings) one.check(request);
    const saveRest = async (deadline: Deadline): Promise<void> => {
      for (const one of laterSettings) await one.change(request, deadline);
    };
    if (wanted.season && beginsSeason(server.settings, wanted)) {
      const question = await askToEndSeason(request, context, { wanted, channel }, saveRest);
      const description = lines(question.embed.description, place && localTime);
      return { ...question, embed: { ...question.embed, description } };
    }
    const saved = Object.values(wanted).some((value) => value !== undefined)
      ? await pots.changeSettings(actOf(request), wanted, wanted.season && channel)
      : { server, lostSettings: false };
    await saveRest(request.deadline);
    return settingsView(say, saved.server, saved, lines(localTime, await laterText()));
  },

  async suggest(request, { clock }) {
    const [{ say }, now] = [request, clock.now()];
    const places = await placesLike(request.string("time-zone") ?? "", say.locale, now);
    return places.map((place) => placeSuggestion(say, place, now));
  },
};

function wantedBy(request: Request): Partial<ServerSettings> {
  const read = <Value>(name: string, parse: (typed: string, notation: Notation) => Value): Value | undefined => {
    const typed = request.string(name);
    return typed === undefined ? undefined : parse(typed, request.say.notation);
  };
  return {
    startingPot: read("starting-pot", parseStartingPot),
    maxBet: read("max-bet", parseMaxBet),
    refill: request.choice("refill", REFILLS),
    season: request.choice("season", SEASON_LENGTHS),
    rollsADay: request.integer("rolls-a-day"),
    language: request.choice("language", LANGUAGE_SETTINGS),
  };
}
