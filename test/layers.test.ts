// The import rules of docs/architecture.md.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { parseAst } from "vitest/node";

/** Every kind of import has a `source`: static, dynamic, of types only, and `export … from`. */
function sourcesIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return node.source?.value ? [node.source.value] : Object.values(node).flatMap(sourcesIn);
}

/** Each file's imports, as paths from the root or as packages' names. */
const imports = new Map(
  ["src", "commands"]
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

const ORDER = readFileSync("src/app/features.ts", "utf8")
  .match(/FEATURES: Feature\[\] = \[([^\]]+)/)[1]
  .match(/\w+/g);
const featureOf = (file) => file.match(/^(?:src\/features|commands)\/(\w+)\//)?.[1];

/** The imports by files that match `from` for which `isWrong` holds. */
function breaches(from, isWrong) {
  const files = [...imports].filter(([file]) => from.test(file));
  expect(files).not.toEqual([]);
  return files.flatMap(([file, targets]) => targets.filter((to) => isWrong(to, file)).map((to) => `${file} → ${to}`));
}

test("every file belongs to the app, the platform or a listed feature", () => {
  const isPlaced = (file) => /^src\/(app\/|platform\/|[^/]+$)/.test(file) || ORDER.includes(featureOf(file));
  expect([...imports.keys()].filter((file) => !isPlaced(file))).toEqual([]);
});

test("the platform knows no feature, and only the app knows the app", () => {
  expect(breaches(/^src\/platform\//, featureOf)).toEqual([]);
  expect(breaches(/^(commands|src\/(platform|features))\//, (to) => /^(src\/app|demo|bench|test)\//.test(to))).toEqual(
    [],
  );
});

test("a feature imports only earlier features, and only through their index", () => {
  const isWrong = (to, file) => {
    const [own, other] = [featureOf(file), featureOf(to)];
    if (!other || other === own) return false;
    return ORDER.indexOf(other) > ORDER.indexOf(own) || !/^src\/features\/\w+\/(rules\/)?index\.ts$/.test(to);
  };
  expect(breaches(/^(commands|src\/features)\//, isWrong)).toEqual([]);
});

test("rules are pure: they import only rules and the basics", () => {
  const PURE =
    /^src\/(features\/\w+\/rules|platform\/basics)\/|^(node:crypto|temporal-polyfill|edmonds-blossom-fixed)$/;
  // The type of a refusal is read from the catalogue.
  const isWrong = (to, file) => !PURE.test(to) && !(file.endsWith("basics/refusal.ts") && to.includes("/languages/"));
  expect(breaches(/^src\/(features\/\w+\/rules|platform\/basics)\//, isWrong)).toEqual([]);
});

test("views and pictures reach neither the store nor Discord, and the store knows nothing of Discord", () => {
  expect(
    breaches(/^src\/features\/\w+\/(views|pictures)\//, (to) => /^src\/platform\/(store|jobs|discord)\//.test(to)),
  ).toEqual([]);
  expect(breaches(/^src\/platform\/(store|backup|jobs)\//, (to) => /discord/.test(to))).toEqual([]);
});

test("views are given what a seat may see, and never a table, a match or a position", () => {
  const whole = /import[^;]*\b(Table|Match|Position|positionOf|viewOf|viewOfTable)\b[^;]*from/;
  const views = [...imports.keys()].filter((file) => /\/(views|pictures)\//.test(file));
  expect(views.filter((file) => whole.test(readFileSync(file, "utf8").replace(/^\/\/.*/gm, "")))).toEqual([]);
});

test("no imports run in a circle, not even those of types", () => {
  const circles = [];
  const seen = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const target of new Set(imports.get(file))) visit(target, [...trail, file]);
  };
  for (const file of imports.keys()) visit(file, []);
  expect(circles).toEqual([]);
});
