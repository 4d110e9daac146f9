import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { type APIEmoji, type RESTGetAPIApplicationEmojisResult, Routes } from "discord.js";
import type { DiscordApi } from "../../platform/discord/api/api.ts";

const FACES = [1, 2, 3, 4, 5, 6];

/** The six faces as application emojis, uploading those that Discord does not have yet. */
export async function loadFaces(api: DiscordApi, applicationId: string): Promise<string[]> {
  const route = Routes.applicationEmojis(applicationId);
  const list = async (): Promise<APIEmoji[]> => ((await api.get(route)) as RESTGetAPIApplicationEmojisResult).items;
  const existing = await list();
  const faces: string[] = [];
  for (const face of FACES) {
    const name = `pips_die_${face}`;
    const find = (emojis: APIEmoji[]): APIEmoji | undefined => emojis.find((emoji) => emoji.name === name);
    const upload = async (): Promise<APIEmoji> => {
      const png = await readFile(createRequire(import.meta.url).resolve(`#assets/die-${face}.png`), "base64");
      try {
        return (await api.post(route, { body: { name, image: `data:image/png;base64,${png}` } })) as APIEmoji;
      } catch (error) {
        // Another shard's process may have just uploaded it.
        return find(await list()) ?? Promise.reject(error);
      }
    };
    faces.push(`<:${name}:${(find(existing) ?? (await upload())).id}>`);
  }
  return faces;
}
