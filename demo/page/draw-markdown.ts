import { button, element } from "./dom.ts";
import { type Markup, type Place, parseMarkdown } from "./markdown.ts";
import { titleOf } from "./places.ts";
import type { Emoji } from "./protocol.ts";
import type { Scene } from "./scene.ts";
import { formatTime } from "./time.ts";
import { word } from "./words.ts";

const TAGS = { bold: "strong", italic: "em", underline: "u", strike: "s", quote: "blockquote", item: "li" } as const;

export function drawEmoji({ id, name = "" }: Emoji): HTMLElement {
  if (!id) return element("span", {}, name);
  return element("img", { class: "emoji", src: `/emojis/${id}`, alt: `:${name}:`, draggable: "false" });
}

export function drawTime(date: Date, style: string, className?: string): HTMLElement {
  const attributes = { class: className, datetime: date.toISOString(), title: formatTime(date, "F") };
  return element("time", { ...attributes, "data-style": style }, formatTime(date, style));
}

/** Keeps "2 minutes ago" true. */
export function refreshRelativeTimes(): void {
  for (const node of document.querySelectorAll<HTMLTimeElement>('time[data-style="R"]')) {
    const text = formatTime(new Date(node.dateTime), "R");
    if (node.textContent !== text) node.textContent = text;
  }
}

function drawSpoiler(children: (Node | string)[]): HTMLElement {
  const reveal = () => {
    const shown = element("span", { class: "spoiler", tabindex: -1 }, ...children);
    cover.replaceWith(shown);
    shown.focus();
  };
  const hidden = element("span", { inert: true }, ...children);
  const cover = button({ class: "spoiler covered", "aria-label": word("spoiler") }, reveal, hidden);
  return cover;
}

function draw(node: Markup, scene: Scene): Node | string {
  const children = "children" in node ? node.children.map((child) => draw(child, scene)) : [];
  switch (node.type) {
    case "text":
      return node.text;
    case "code":
      return element("code", {}, node.text);
    case "codeBlock":
      return element("pre", {}, element("code", {}, node.text));
    case "mention":
      return element("span", { class: "mention" }, node.text);
    case "user":
      return element("span", { class: "mention" }, `@${scene.person(node.id)?.name ?? word("unknownUser")}`);
    case "channel": {
      const place = scene.place(node.id);
      return element("span", { class: "mention" }, place ? titleOf(place) : "#channel");
    }
    case "command":
      return button({ class: "mention" }, () => scene.compose(node.text), `/${node.text}`);
    case "emoji":
      return drawEmoji(node);
    case "time":
      return drawTime(new Date(node.seconds * 1000), node.style, "timestamp");
    case "link":
      return element("a", { href: node.url, title: node.url, target: "_blank", rel: "noreferrer" }, ...children);
    case "spoiler":
      return drawSpoiler(children);
    case "subtext":
      return element("small", { class: "subtext" }, ...children);
    case "heading":
      return element("h3", { class: `heading-${node.level}` }, ...children);
    case "list":
      return node.start === null ? element("ul", {}, ...children) : element("ol", { start: node.start }, ...children);
    default:
      return element(TAGS[node.type], {}, ...children);
  }
}

export function drawMarkdown(source: string, scene: Scene, place?: Place): (Node | string)[] {
  return parseMarkdown(source.trim(), place).map((node) => draw(node, scene));
}
