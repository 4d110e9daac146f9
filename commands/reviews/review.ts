import type { OwnMatch } from "../../src/features/dominoes/index.ts";
import { matchSuggestions, playersAt, tableError, viewOfTable } from "../../src/features/dominoes/index.ts";
import type { ReviewsContext } from "../../src/features/reviews/context.ts";
import { replayFramesOf } from "../../src/features/reviews/rules/replay.ts";
import type { Reviewed, ReviewPage } from "../../src/features/reviews/views/review.ts";
import {
  mistakePage,
  reviewView,
  sharedPageView,
  stillPage,
  verdictPage,
} from "../../src/features/reviews/views/review.ts";
import { Refusal } from "../../src/platform/basics/refusal.ts";
import type { Subcommand } from "../../src/platform/discord/interactions/command.ts";
import { repeatable } from "../../src/platform/discord/interactions/command.ts";
import { integerOption, subcommand } from "../../src/platform/discord/interactions/definition.ts";
import type { Request } from "../../src/platform/discord/interactions/request.ts";
import type { Say } from "../../src/platform/languages/language.ts";
import { person } from "../../src/platform/views/text.ts";

const COMPARED_WITH = 3;

export const review: Subcommand<ReviewsContext> = {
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
      if (otherMatchOf(context, args[0] ?? ""))
        return { ...reviewView(request.say, await pageOf(request.say, request, context, args)), inPlace: true };
      const say = await request.sayAloud();
      const page = await pageOf(say, request, context, args, person(request.user));
      context.manners.share(request);
      return sharedPageView(say, request.user, page);
    },
  },
};

async function pageOf(
  say: Say,
  request: Request,
  context: ReviewsContext,
  [id = "", kind, at, from = ""]: string[],
  sharer?: string,
): Promise<ReviewPage> {
  const { history, reviews } = context;
  const reviewed = { ...(await find(say, request, context, id)), sharer };
  if (kind === "still") return stillPage(say, reviewed, Number(at), /^\d+$/.test(from) ? Number(from) : undefined);
  request.takeTime({ inPrivate: true });
  const review = await reviews.of(request, reviewed);
  if (kind === "mistake" && review.mistakes.length > 0) return mistakePage(say, reviewed, review, Number(at));
  const earlier = (await history.before(request, id)).slice(0, COMPARED_WITH);
  const before = await Promise.all(earlier.map((one) => reviews.of(request, one)));
  return verdictPage(say, reviewed, review, before);
}

function otherMatchOf({ reviews }: ReviewsContext, id: string) {
  return [...reviews.otherMatches].find(([start]) => id.startsWith(start));
}

/** One of the user's own matches, at a table or elsewhere. */
async function find(say: Say, request: Request, context: ReviewsContext, id: string): Promise<OwnMatch & Reviewed> {
  const [start, findOther] = otherMatchOf(context, id) ?? [];
  if (start && findOther) {
    const { label, ...other } = await findOther(say, request, id.slice(start.length));
    return { ...other, id, stills: replayFramesOf(other.match, other.seat), dailyLabel: label };
  }
  const { match, seat, table } = await context.history.playedBy(request, id);
  return { id, match, seat, players: playersAt(say, table), stills: replayFramesOf(match, seat) };
}
