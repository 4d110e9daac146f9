import { setTimeout as sleep } from "node:timers/promises";
import type { Guild } from "../demo/stand-in/gateway.ts";
import { snowflake } from "../demo/stand-in/model.ts";
import { english } from "../src/platform/languages/language.ts";
import { median } from "./load.ts";
import { nthPlayer } from "./population.ts";
import { megabytes, ratio, table } from "./report.ts";
import { storeOf } from "./scale.ts";
import { Subject } from "./subject.ts";

const STARTS = 3;

function server(): Guild {
  const roles = Array.from({ length: 30 }, (_, position) => ({
    ...{ id: snowflake(), name: `Role ${position}`, position, permissions: "1071698660929", color: 0, flags: 0 },
    ...{ hoist: false, managed: false, mentionable: false, icon: null, unicode_emoji: null },
  }));
  const channels = Array.from({ length: 40 }, (_, position) => ({
    ...{ id: snowflake(), type: 0, name: `channel-${position}`, position, topic: "What this channel is for" },
    ...{ nsfw: false, parent_id: null, last_message_id: snowflake(), rate_limit_per_user: 0, flags: 0 },
    permission_overwrites: roles.slice(0, 3).map(({ id }) => ({ id, type: 0, allow: "1024", deny: "2048" })),
  }));
  return { id: snowflake(), name: "A server", member_count: 100, roles, channels, members: [], emojis: [] };
}

async function memoryOf(subject: Subject): Promise<number> {
  // Events arrive in order, so an answer shows that every server has been read. The first may come too late.
  while (!(await subject.discord.command(nthPlayer(0), "dice rules").answered));
  await sleep(500);
  const { rss } = await subject.memory();
  await subject.stop();
  return rss;
}

export async function inManyServers(folder: string): Promise<void> {
  const results: { servers: string; floor: number; pips: number }[] = [];
  for (const length of [4, 2500]) {
    const guilds = Array.from({ length }, server);
    const floor: number[] = [];
    const pips: number[] = [];
    for (let start = 0; start < STARTS; start++) {
      floor.push(await memoryOf(await Subject.baseline(folder, "floor", guilds)));
      pips.push(await memoryOf(await Subject.pips(folder, await storeOf(folder, 0), guilds)));
    }
    results.push({ servers: english.count(length), floor: median(floor), pips: median(pips) });
  }
  table(
    ["Servers", "Floor", "Pips"],
    results.map(({ servers, floor, pips }) => [servers, megabytes(floor), megabytes(pips)]),
  );
  for (const { servers, floor, pips } of results) {
    ratio(`Resident memory with ${servers} servers, to the floor`, pips / floor);
  }
}
