// Parses Discord's dialect of markdown into a tree. It touches no DOM; draw-markdown.ts does the drawing.

type Style = "bold" | "italic" | "underline" | "strike" | "spoiler" | "quote" | "subtext" | "item";

export type Markup =
  | { type: "text" | "code" | "codeBlock" | "mention" | "command"; text: string }
  | { type: Style; children: Markup[] }
  | { type: "heading"; level: number; children: Markup[] }
  | { type: "list"; start: number | null; children: Markup[] }
  | { type: "link"; url: string; children: Markup[] }
  | { type: "user" | "channel"; id: string }
  | { type: "emoji"; id: string; name: string }
  | { type: "time"; seconds: number; style: string };

/** An embed's title and field names are `label`s: Discord draws no blocks, mentions or masked links there. */
export type Place = "body" | "label";

type Rule = [pattern: RegExp, build: (groups: string[], inner: (text: string) => Markup[]) => Markup];

const plain = (text: string): Markup => ({ type: "text", text });
const styled = (pattern: RegExp, type: Style): Rule => [
  pattern,
  ([, text = ""], inner) => ({ type, children: inner(text) }),
];

// Every pattern is sticky, and the first that matches wins.
const LABEL_RULES: Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, text = ""]) => plain(text)],
  [/```(?:[\w+-]+\n)?\n*(.+?)\n*```\n?/sy, ([, text = ""]) => ({ type: "codeBlock", text })],
  [/(``?)(?!`)(.*?[^`])\1(?!`)/sy, ([, , text = ""]) => ({ type: "code", text })],
  [/<a?:(\w{2,32}):(\d+)>/y, ([, name = "", id = ""]) => ({ type: "emoji", id, name })],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([, at, style = "f"]) => ({ type: "time", seconds: Number(at), style })],
  [
    /<(https?:\/\/[^\s>]+)>|https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y,
    ([whole = "", url = whole]) => ({ type: "link", url, children: [plain(url)] }),
  ],
  styled(/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, "bold"),
  styled(/__((?:\\.|[^\\])+?)__(?!_)/sy, "underline"),
  styled(/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/sy, "italic"),
  styled(/(?<![\p{L}\p{N}])_((?:__|\\.|[^\\_])+?)_(?![\p{L}\p{N}_])/suy, "italic"),
  styled(/~~((?:\\.|[^\\])+?)~~/sy, "strike"),
  styled(/\|\|((?:\\.|[^\\])+?)\|\|/sy, "spoiler"),
];

const BODY_RULES: Rule[] = [
  ...LABEL_RULES,
  [/<@!?(\d+)>/y, ([, id = ""]) => ({ type: "user", id })],
  [/<\/([-\w ]+):\d+>/y, ([, text = ""]) => ({ type: "command", text })],
  [/<@&\d+>/y, () => ({ type: "mention", text: "@unknown-role" })],
  [/<#(\d+)>/y, ([, id = ""]) => ({ type: "channel", id })],
  [/@(?:everyone|here)/y, ([text = ""]) => ({ type: "mention", text })],
  [
    /\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    ([, text = "", url = ""]) => ({ type: "link", url, children: parse(text, LABEL_RULES, []) }),
  ],
];

function list([source = ""]: string[]): Markup {
  const indent = source.search(/\S/);
  const number = /^ *(\d+)/.exec(source)?.[1];
  // An item runs up to the next line that is not indented further.
  const items = source.trimEnd().split(new RegExp(`\\n(?! {${indent + 1}})`));
  const children = items.map((item): Markup => {
    return { type: "item", children: parseMarkdown(item.replace(/^ *\S+ +/, "")) };
  });
  return { type: "list", start: number ? Number(number) : null, children };
}

const quote = (text: string): Markup => ({ type: "quote", children: parse(text, BODY_RULES, QUOTABLE_BLOCKS) });

const QUOTABLE_BLOCKS: Rule[] = [
  [
    /(#{1,3}) +(\S.*)\n?/y,
    ([, marks = "", text = ""], inner) => ({ type: "heading", level: marks.length, children: inner(text) }),
  ],
  styled(/-# +(\S.*)\n?/y, "subtext"),
  [/(?: *(?:[-*]|\d{1,9}\.) +\S.*(?:\n|$))+/y, list],
];

const BLOCKS: Rule[] = [
  [/>>> (.*)/sy, ([, text = ""]) => quote(text)],
  [/(?:> .*(?:\n|$))+/y, ([lines = ""]) => quote(lines.replace(/^> /gm, "").replace(/\n$/, ""))],
  ...QUOTABLE_BLOCKS,
];

function parse(source: string, inline: Rule[], blocks: Rule[]): Markup[] {
  const read = (at: number): [Markup, number] => {
    const startsLine = at === 0 || source[at - 1] === "\n";
    for (const [pattern, build] of startsLine ? [...blocks, ...inline] : inline) {
      pattern.lastIndex = at;
      const match = pattern.exec(source);
      if (match) return [build(match, (text) => parse(text, inline, [])), match[0].length];
    }
    const character = String.fromCodePoint(source.codePointAt(at) ?? 0);
    return [plain(character), character.length];
  };

  const nodes: Markup[] = [];
  for (let at = 0; at < source.length; ) {
    const [node, length] = read(at);
    const last = nodes.at(-1);
    if (node.type === "text" && last?.type === "text") last.text += node.text;
    else nodes.push(node);
    at += length;
  }
  return nodes;
}

export function parseMarkdown(source: string, place: Place = "body"): Markup[] {
  return place === "body" ? parse(source, BODY_RULES, BLOCKS) : parse(source, LABEL_RULES, []);
}
