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

const proseOf = (page) => read(page).replace(/^```.*?^```/gms, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const links = pages.flatMap((page) =>
  [...proseOf(page).matchAll(/(?:\]\(|<img src=")([^):#"]*)(?:#([^)]+))?[)"]/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  })),
);

test("every link and picture leads to a file", () => {
  const targets = links.map(({ target }) => target);
  expect(targets).toContain(join("docs", "rules.md"));
  expect(targets).toContain(join("docs", "pictures", "dice.png"));
  expect(links.filter(({ target }) => !existsSync(target))).toEqual([]);
});

test("every link to a section finds its heading", () => {
  const toSections = links.filter(({ target, anchor }) => anchor && existsSync(target));
  expect(toSections.map(({ anchor }) => anchor)).toContain("upgrading");
  expect(toSections.filter(({ target, anchor }) => !anchorsOf(target).includes(anchor))).toEqual([]);
});

test("the hosting guide has the section that a refusal sends hosts to", () => {
  expect(anchorsOf("docs/hosting.md")).toContain("leftover-commands");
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
