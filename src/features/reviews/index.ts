// The computer's opinion of a finished match.

import { review } from "../../../commands/reviews/review.ts";
import type { Feature } from "../../platform/feature.ts";
import type { ReviewsContext } from "./context.ts";
import { reviewsServices } from "./context.ts";

export const reviews: Feature<ReviewsContext> = {
  services: reviewsServices,
  subcommands: { "domino-table": [review] },
  stop: (context) => context.reviews.stop(),
};

// What later features may use.
export type { ReviewsContext, ReviewsServices } from "./context.ts";
export { Reviews } from "./reviews.ts";
export { costsOf } from "./rules/review.ts";
