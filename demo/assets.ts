import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { HttpError } from "./guards.ts";

export interface Asset {
  type: string;
  data: Buffer;
}

const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("#package"));
const KINDS = {
  html: { folder: "demo/page", type: "text/html; charset=utf-8" },
  css: { folder: "demo/page", type: "text/css; charset=utf-8" },
  js: { folder: "dist/demo/page", type: "text/javascript; charset=utf-8" },
};

/** One of the page's own files. A name has no slash and one dot, so it cannot leave its folder. */
export async function pageFile(path: string): Promise<Asset> {
  const [, name, extension] = /^\/([a-z-]+\.(html|css|js))$/.exec(path === "/" ? "/index.html" : path) ?? [];
  if (!name) throw new HttpError(404, "Not found.");
  const { folder, type } = KINDS[extension as keyof typeof KINDS];
  try {
    return { type, data: await readFile(join(PACKAGE_ROOT, folder, name)) };
  } catch {
    throw new HttpError(404, "Not found.");
  }
}

/** Something that the bot uploaded. It is typed by its first bytes, and only ever as a format that Discord draws. */
export function uploadedFile(upload: { data: Buffer } | undefined): Asset {
  if (!upload) throw new HttpError(404, "Not found.");
  const start = upload.data.toString("latin1", 0, 12);
  const signatures = { png: "\x89PNG", jpeg: "\xff\xd8\xff", gif: "GIF8", webp: "RIFF" };
  const format = Object.entries(signatures).find(([, signature]) => start.startsWith(signature))?.[0];
  return { type: format ? `image/${format}` : "application/octet-stream", data: upload.data };
}
