// What a newcomer meets first.

import { help } from "../../../commands/welcome/help.ts";
import type { Feature } from "../../platform/feature.ts";
import type { TournamentsContext } from "../tournaments/index.ts";

export const welcome: Feature<TournamentsContext> = {
  commands: [help],
};
