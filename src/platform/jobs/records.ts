import { z } from "zod";
import { defineKind } from "../store/kind.ts";
import { natural } from "../store/values.ts";

/** When one process last could answer, and its breaks before that. Its key has its first shard in place of a server. */
export const uptimeRecords = defineKind({
  name: "uptime",
  per: "server",
  schema: z.object({ seenAt: natural, breaks: z.array(z.object({ from: natural, until: natural })) }),
  // With none, all earlier time counts as a break, which is true of a restore.
  inBackup: "left out",
  whenDamaged: "discarded",
  forget: "nothing",
});
