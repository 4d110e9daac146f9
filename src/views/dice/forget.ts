import { english } from "../../languages/language.ts";
import { answeredView, confirmView } from "../confirm.ts";
import { type Reply, wideField } from "../reply.ts";
import { lines, moment } from "../text.ts";
import { SECRET_PURPOSE } from "./game-message.ts";

export function forgetQuestion(id: string, waitsUntil: number | undefined): Reply {
  return confirmView({
    title: "Delete what this server holds about you?",
    text: lines(
      "Your game ends, you leave any domino table, and your pot, stats and name are deleted. **Nothing can bring them back.**",
      "Moderators' log entries about you stay, as “a former player”, with their reasons as they were written.",
      waitsUntil !== undefined &&
        `This server gives one new pot a day, so **you could not play again until** ${moment(english, waitsUntil)}.`,
    ),
    label: "Confirm",
    action: "forget",
    id,
  });
}

export function forgottenView(secret: string | undefined, waitsUntil: number | undefined): Reply {
  const reply = answeredView(
    lines(
      "Your pot, stats and name are deleted from this server.",
      waitsUntil !== undefined && `You can have a new pot ${moment(english, waitsUntil)}.`,
    ),
  );
  const proof = secret ? { fields: [wideField("Secret", secret)], footer: { text: SECRET_PURPOSE } } : {};
  return { ...reply, embed: { ...reply.embed, title: "Forgotten", ...proof } };
}
