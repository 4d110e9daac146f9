// The lesson for beginners, and hints.

import type { Feature } from "../../platform/feature.ts";
import type { TournamentsContext } from "../tournaments/index.ts";

export const learning: Feature<TournamentsContext> = {};
