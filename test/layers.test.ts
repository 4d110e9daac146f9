import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { parseAst } from "vitest/node";

const DISCORD = /^(discord\.js|@discordjs\/)/;
const IMPURE = /^(?!src\/core\/|node:crypto$|temporal-polyfill$|edmonds-blossom-fixed$)/;

/** From the top down. A layer imports from itself and from those below it, except what `never` matches. */
const LAYERS: { path: RegExp; never?: RegExp[] }[] = [
  { path: /^(src\/[^/]+$|demo\/|bench\/)/ },
  { path: /^src\/host\// },
  { path: /^commands\//, never: [/^src\/store\//] },
  { path: /^src\/bot\/(?!messages\/)/ },
  { path: /^src\/bot\/messages\// },
  { path: /^src\/views\//, never: [/^src\/(services|store|runtime)\//] },
  { path: /^src\/languages\//, never: [/^src\/(pictures|services|store|runtime)\//] },
  { path: /^src\/pictures\//, never: [/^src\/(services|store)\//, DISCORD] },
  { path: /^src\/services\//, never: [DISCORD] },
  { path: /^src\/store\//, never: [DISCORD] },
  { path: /^src\/runtime\//, never: [/^src\/core\//, DISCORD] },
  { path: /^src\/core\/dice\//, never: [/^src\/core\/dominoes\//, IMPURE] },
  { path: /^src\/core\/(pots|dominoes)\//, never: [IMPURE] },
  { path: /^src\/core\/[^/]+$/, never: [IMPURE] },
];

/** Every kind of import has a `source`: static, dynamic, of types only, and `export … from`. */
function sourcesIn(node: unknown): string[] {
  if (typeof node !== "object" || node === null) return [];
  const source = (node as { source?: { value?: string } }).source?.value;
  return source ? [source] : Object.values(node).flatMap(sourcesIn);
}

/** Each file's imports, as paths from the root or as packages' names. */
const imports = new Map(
  ["src", "commands", "demo"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((file) => /(?<!\.d)\.[jt]s$/.test(file))
    .map((file) => file.replaceAll("\\", "/"))
    .map((file) => [
      file,
      sourcesIn(parseAst(readFileSync(file, "utf8"), { lang: "ts" })).map((source) =>
        source.startsWith(".") ? posix.join(posix.dirname(file), source) : source,
      ),
    ]),
);

const depthOf = (file: string): number => LAYERS.findIndex(({ path }) => path.test(file));

test("every file is in a layer, and imports only what its layer may", () => {
  expect([...imports.keys()].filter((file) => depthOf(file) < 0)).toEqual([]);
  const breaches = [...imports].flatMap(([file, targets]) => {
    const depth = depthOf(file);
    const barred = [...LAYERS.slice(0, depth).map(({ path }) => path), ...(LAYERS[depth].never ?? [])];
    return targets.filter((target) => barred.some((path) => path.test(target))).map((target) => `${file} → ${target}`);
  });
  expect(breaches).toEqual([]);
});

test("views are given what a seat may see, and never a table, a match or a position", () => {
  const whole = /import[^;]*\b(Table|Match|Position|positionOf|viewOf|viewOfTable)\b[^;]*from/;
  const views = [...imports.keys()].filter((file) => /^src\/(views|pictures)\//.test(file));
  expect(views.filter((file) => whole.test(readFileSync(file, "utf8").replace(/^\/\/.*/gm, "")))).toEqual([]);
});

test("no imports run in a circle, not even those of types", () => {
  const circles: string[] = [];
  const seen = new Set<string>();
  const visit = (file: string, trail: string[]): void => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const target of new Set(imports.get(file))) visit(target, [...trail, file]);
  };
  for (const file of imports.keys()) visit(file, []);
  expect(circles).toEqual([]);
});
