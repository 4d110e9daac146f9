import type { Person } from "../basics/person.ts";
import type { Deadline } from "./deadline.ts";

/** Who asks for something, in which server, and how long they can wait. */
export interface Actor {
  guildId: string;
  user: Person;
  deadline: Deadline;
}
