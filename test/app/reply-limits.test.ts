import { expect, test } from "vitest";
import { checkMessage } from "../../demo/stand-in/limits.ts";
import { checked } from "../../src/platform/discord/messages/payload.ts";
import { EVERY_SAY } from "../../src/platform/languages/index.ts";
import { longestReplies } from "../support/longest-replies.ts";

test.each(EVERY_SAY.map((say) => [say.locale, say]))(
  "the longest replies are within Discord's limits in %s",
  (_, say) => {
    for (const { embed, rows = [], picture } of longestReplies(say).map(checked)) {
      const components = rows.map((row) => row.toJSON());
      const message = { embeds: [embed], components, attachments: [{ description: picture?.alt }] };
      expect.soft(() => checkMessage(message, []), embed.title).not.toThrow();
      expect.soft(JSON.stringify(message)).not.toMatch(/undefined|NaN|\{\w+[,}]/);
    }
  },
);
