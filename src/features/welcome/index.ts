// What a newcomer meets first.

import { help } from "../../../commands/welcome/help.ts";
import { play } from "../../../commands/welcome/play.ts";
import type { Feature } from "../../platform/feature.ts";
import { playButton } from "../dominoes/index.ts";
import type { TournamentsContext } from "../tournaments/index.ts";
import { greetNewServers } from "./greeting.ts";

export const welcome: Feature<TournamentsContext> = {
  commands: [play, help],
  connect: greetNewServers,
  menuButton: playButton,
};
