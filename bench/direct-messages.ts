import { APPLICATION_ID, type Member } from "../demo/stand-in/model.ts";
import { FORMATS } from "../src/app/features.ts";
import { readDatabase } from "../src/app/settings.ts";
import { tableRecords } from "../src/features/dominoes/records/tables.ts";
import { TIMES } from "../src/features/dominoes/rules/table/pace.ts";
import { presenceRecords } from "../src/features/servers/records.ts";
import { HOUR_MS } from "../src/platform/basics/time.ts";
import { openDatabase } from "../src/platform/store/open.ts";
import { directMessageId } from "../src/platform/store/shards.ts";
import { Store } from "../src/platform/store/store.ts";
import { PLAYERS } from "./load.ts";
import { memberOf, populate, sqliteIn, storeEach } from "./population.ts";
import { milliseconds, table, target } from "./report.ts";
import { Subject } from "./subject.ts";
import { memoryAroundBackup, reportMemory, startTimes, storeWaiting, WAITING } from "./waiting.ts";

const { moveMs } = TIMES.unpaced;

function peopleAt(number: number): [Member, Member] {
  const friend = (seat: number): Member => {
    const member = memberOf(1000 + number, 2 * number + seat);
    return { ...member, guildId: directMessageId(member.channelId) };
  };
  return [friend(0), friend(1)];
}

/** Each has one match, and was last used when that match's turn began. */
async function storeDirectMessages(url: string, dueAtOf: (number: number) => number): Promise<void> {
  await storeEach(url, WAITING, (number) => {
    const presence = { applicationId: APPLICATION_ID, leftAt: dueAtOf(number) - moveMs };
    return [[presenceRecords.at(peopleAt(number)[0].guildId), presence]];
  });
  await storeWaiting(url, WAITING, { pace: { isUnpaced: true }, channel: { isAnswerOnly: true }, peopleAt, dueAtOf });
}

/** A deadline in a direct message shows nothing in Discord, so only the records tell that it was served. */
async function countStalled(url: string): Promise<number> {
  const { database } = await openDatabase(FORMATS, readDatabase({ DATABASE_URL: url }));
  let count = 0;
  for await (const { value } of new Store(database).scan(tableRecords.range())) if (value?.table.isStalled) count += 1;
  await database.close();
  return count;
}

/** A bot with a match waiting in each of many direct messages, beside one with none. The deadlines span three days. */
export async function directMessages(folder: string): Promise<void> {
  const urls = [sqliteIn(folder, "direct-none"), sqliteIn(folder, "direct-many")] as const;
  for (const url of urls) await populate(url, PLAYERS);
  const first = Date.now() + 2 * HOUR_MS;
  await storeDirectMessages(urls[1], (number) => first + Math.floor(((moveMs - 2 * HOUR_MS) * number) / WAITING));

  const [none = 0, many = 0] = await startTimes(folder, urls);
  table(
    ["Direct messages", "Start to first answer"],
    [
      [0, milliseconds(none)],
      [WAITING, milliseconds(many)],
    ],
  );
  target("Start to first answer, to that with none", many / none, "at most", 1.5);

  const readings = await memoryAroundBackup(await Promise.all(urls.map((url) => Subject.pips(folder, url))), first);
  const stalled = await countStalled(urls[1]);
  if (stalled === 0) throw new Error("No deadline was served");
  reportMemory(["No direct messages", `${WAITING}, of which ${stalled} fell due`], readings);
}
