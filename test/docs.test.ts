import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { FEATURES } from "../src/app/features.ts";
import { commandsOf } from "../src/platform/feature.ts";

const read = (path) => readFileSync(path, "utf8");
const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test("every link between pages leads somewhere", () => {
  const targets = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^):#]+)[#)]/g)].map(([, path]) => join(dirname(page), path)),
  );
  expect(targets).toContain(join("docs", "rules.md"));
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});

test("every command is documented with its options", () => {
  const usage = (name, options = []) =>
    [`\`/${name}`, ...options.map((one) => (one.required ? one.name : `[${one.name}]`))].join(" ").concat("`");
  const usages = commandsOf(FEATURES).flatMap(({ data }) => {
    const { name, options } = data.toJSON();
    return options[0]?.type === 1
      ? options.map((sub) => usage(`${name} ${sub.name}`, sub.options))
      : [usage(name, options)];
  });
  expect(usages.filter((line) => !read("docs/commands.md").includes(line))).toEqual([]);
});
