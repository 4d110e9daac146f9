import type { TableView } from "../../core/dominoes/table-view.ts";
import type { Say } from "../../languages/language.ts";
import { confirmView } from "../confirm.ts";
import type { Reply } from "../reply.ts";
import { lines, plain } from "../text.ts";
import { tableLine } from "./list.ts";

export function closeQuestion(say: Say, id: string, isLoss: boolean): Reply {
  const text = lines(say("table.close.question"), isLoss && say("table.close.loss"));
  return confirmView(say, { title: say("table.close.title"), text, action: "close-match", id });
}

export function leaveQuestion(say: Say, id: string, userId: string, view: TableView): Reply {
  return confirmView(say, {
    title: say("table.leave.title"),
    text: lines(
      `-# ${tableLine(say, userId, view, plain)}`,
      say(view.fixture ? "table.leave.question.tournament" : "table.leave.question"),
    ),
    action: "leave-match",
    id,
  });
}
