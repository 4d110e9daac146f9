import { expect, test } from "vitest";
import { type Markup, parseMarkdown } from "../../demo/page/markdown.ts";

/** The tree in one line, such as `bold(a italic(b))`. */
function outline(nodes: Markup[]): string {
  const one = (node: Markup): string => {
    if (node.type === "text") return node.text;
    const [type, ...rest] = Object.values(node);
    return `${type}(${rest.map((value) => (Array.isArray(value) ? outline(value) : String(value))).join("|")})`;
  };
  return nodes.map(one).join("");
}

test.each([
  ["**a** *b* _c_ __d__ ~~e~~ ||f||", "bold(a) italic(b) italic(c) underline(d) strike(e) spoiler(f)"],
  ["***a***", "bold(italic(a))"],
  ["*a **b** c*", "italic(a bold(b) c)"],
  ["`**a**` ``b`c``", "code(**a**) code(b`c)"],
  ["```js\n<b>\n```", "codeBlock(<b>)"],
  ["# a\n### b\n-# c\nd", "heading(1|a)heading(3|b)subtext(c)d"],
  ["- a\n  - b\n- c\nd", "list(null|item(a\nlist(null|item(b)))item(c))d"],
  ["3. a\n4. b", "list(3|item(a)item(b))"],
  ["> a\n> **b**\nc", "quote(a\nbold(b))c"],
  [">>> a\nb", "quote(a\nb)"],
  ["<@12> </dice bet:34> <:d6:56> @everyone", "user(12) command(dice bet) emoji(56|d6) mention(@everyone)"],
  ["<#78>", "channel(78)"],
  ["[Add](<https://a.test/b?c=1&d=2>)", "link(https://a.test/b?c=1&d=2|Add)"],
  ["<t:60:R> <t:60>", "time(60|R) time(60|f)"],
  ["see https://a.test/b.", "see link(https://a.test/b|https://a.test/b)."],
  ["[**a**](https://a.test)", "link(https://a.test|bold(a))"],
  ["\\*\\*a\\*\\* \\<@12> \\\\", "**a** <@12> \\"],
  ["\\- a\n1\\. b", "- a\n1. b"],
  ["**a\\*\\***", "bold(a**)"],
])("%j is drawn as %j", (source, expected) => {
  expect(outline(parseMarkdown(source))).toBe(expected);
});

test.each([
  "snake_case_name",
  "2 * 3 * 4",
  "**open",
  "3 - 5",
  "-$10",
  "#1",
  "a # b",
  "[a](javascript:b)",
  "<img src=x>",
])("%j stays text", (text) => {
  expect(parseMarkdown(text)).toEqual([{ type: "text", text }]);
});

test("a title has styles and emojis, but no mentions or blocks", () => {
  expect(outline(parseMarkdown("# **a** <@12> <:d6:56>", "label"))).toBe("# bold(a) <@12> emoji(56|d6)");
});
