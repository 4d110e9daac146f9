import type { Say } from "../../../platform/languages/language.ts";
import { answeredView, confirmView } from "../../../platform/views/confirm.ts";
import type { Reply } from "../../../platform/views/reply.ts";
import { wideField } from "../../../platform/views/reply.ts";
import { lines, moment } from "../../../platform/views/text.ts";

/** What would still be kept about someone after they are forgotten. */
interface Remains {
  waitsUntil: number | undefined;
  kept: { rolled?: unknown } | undefined;
  tried: object | undefined;
  hasModerators: boolean;
}

export function forgetQuestion(say: Say, id: string, { waitsUntil, kept, tried, hasModerators }: Remains): Reply {
  return confirmView(say, {
    title: say("forget.question"),
    text: lines(
      say("forget.deleted"),
      hasModerators && say("forget.log-stays"),
      Boolean(kept?.rolled) && say("forget.rolls-stay"),
      tried && say("forget.try-stays"),
      waitsUntil !== undefined && say("forget.would-wait", { when: moment(say, waitsUntil) }),
    ),
    action: "forget",
    id,
  });
}

export function forgottenView(say: Say, secret: string | undefined, waitsUntil: number | undefined): Reply {
  const reply = answeredView(
    lines(say("forget.done"), waitsUntil !== undefined && say("forget.next-pot", { when: moment(say, waitsUntil) })),
  );
  const proof = secret
    ? { fields: [wideField(say("field.secret"), secret)], footer: { text: say("game.secret-purpose") } }
    : {};
  return { ...reply, embed: { ...reply.embed, title: say("forget.title"), ...proof } };
}
