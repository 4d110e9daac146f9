import { OWN_SEAT } from "../../src/features/daily/rules/hand.ts";
import { DAILY_MATCH, playersOf } from "../../src/features/daily/views/daily.ts";
import { tableError } from "../../src/features/dominoes/rules/table/table.ts";
import { viewOfTable } from "../../src/features/dominoes/rules/table/table-view.ts";
import { playersAt } from "../../src/features/dominoes/views/names.ts";
import { matchSuggestions } from "../../src/features/dominoes/views/suggestions.ts";
import type { OwnMatch } from "../../src/features/reviews/review-worker.ts";
import { stillsOf } from "../../src/features/reviews/rules/replay.ts";
import type { Reviewed, ReviewPage } from "../../src/features/reviews/views/review.ts";
import {
  mistakePage,
  reviewView,
  sharedPageView,
  stillPage,
  verdictPage,
} from "../../src/features/reviews/views/review.ts";
import { Refusal } from "../../src/platform/basics/refusal.ts";
import type { Context, Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { repeatable } from "../../src/platform/discord/interactions/command.ts";
import { integerOption, subcommand } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Say } from "../../src/platform/languages/language.ts";

const COMPARED_WITH = 3;

export const review: Subcommand = {
  data: subcommand(
    "review",
    "command.domino-table.review",
    integerOption("match", "command.domino-table.review.match").setMinValue(1).setMaxValue(10).setAutocomplete(true),
  ),

  async run(request, context) {
    const latest = await context.history.latest(request);
    if (latest.length === 0) throw tableError("no-match");
    const played = latest[(request.integer("match") ?? 1) - 1];
    if (!played) throw new Refusal({ kind: "fewer-matches", most: latest.length });
    return reviewView(request.say, await pageOf(request.say, request, context, [played.id]));
  },

  async suggest(request, { history, clock }) {
    const latest = await history.latest(request);
    return matchSuggestions(
      request.say,
      latest.map(({ table, seat, endedAt }) => ({ view: viewOfTable(table), seat, agoMs: clock.now() - endedAt })),
    );
  },

  buttons: {
    // With no page, it is the button on a table or a hand, which stays as it is.
    review: repeatable(
      async (request, context, args) => ({
        ...reviewView(request.say, await pageOf(request.say, request, context, args)),
        inPlace: args.length > 1,
      }),
      ({ path: [, , page] }) => page !== undefined,
    ),

    async "share-review"(request, context, args) {
      // The daily deal's tiles are still a secret to others.
      if (args[0]?.startsWith(DAILY_MATCH))
        return { ...reviewView(request.say, await pageOf(request.say, request, context, args)), inPlace: true };
      const say = await request.sayAloud();
      const page = await pageOf(say, request, context, args);
      context.manners.share(request);
      return sharedPageView(say, request.user, page);
    },
  },
};

async function pageOf(
  say: Say,
  request: Request,
  context: Context,
  [id = "", kind, at]: string[],
): Promise<ReviewPage> {
  const { history, reviews } = context;
  const reviewed = await find(say, request, context, id);
  if (kind === "still") return stillPage(say, reviewed, Number(at));
  request.takeTime({ inPrivate: true });
  const review = await reviews.of(request, reviewed);
  if (kind === "mistake" && review.mistakes.length > 0) return mistakePage(say, reviewed, review, Number(at));
  const earlier = (await history.before(request, id)).slice(0, COMPARED_WITH);
  const before = await Promise.all(earlier.map((one) => reviews.of(request, one)));
  return verdictPage(say, reviewed, review, before);
}

/** One of the user's own matches, or their try at the daily deal. */
async function find(say: Say, request: Request, context: Context, id: string): Promise<OwnMatch & Reviewed> {
  if (!id.startsWith(DAILY_MATCH)) {
    const { match, seat, table } = await context.history.playedBy(request, id);
    return { id, match, seat, players: playersAt(say, table), stills: stillsOf(match, seat) };
  }
  const match = await context.daily.finishedMatch(
    request.guildId,
    request.user.id,
    Number(id.replace(DAILY_MATCH, "")),
  );
  if (!match) throw tableError("deal-not-kept");
  const [players, stills] = [playersOf(say, request.user), stillsOf(match, OWN_SEAT)];
  return { id, match, seat: OWN_SEAT, players, stills, dailyLabel: say("daily.name") };
}
