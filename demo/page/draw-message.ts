import { button, type Child, element } from "./dom.ts";
import { drawAvatar } from "./draw-avatar.ts";
import { drawControls } from "./draw-controls.ts";
import { drawEmbed, drawPicture } from "./draw-embed.ts";
import { drawMarkdown, drawTime } from "./draw-markdown.ts";
import type { ChatMessage } from "./protocol.ts";
import type { Scene } from "./scene.ts";
import { word } from "./words.ts";

const BOT_NAME = "Pips";

function drawInvocation({ userId, command }: NonNullable<ChatMessage["invocation"]>, scene: Scene): HTMLElement {
  const person = scene.person(userId);
  return element(
    "div",
    { class: "invocation" },
    person && drawAvatar(person),
    element("b", {}, person?.name ?? word("someone")),
    ` ${word("used")} `,
    button({ class: "mention", tabindex: -1 }, () => scene.compose(command), `/${command}`),
  );
}

function drawBody(message: ChatMessage, scene: Scene): Child[] {
  if (message.loading) return [element("div", { class: "thinking" }, word("thinking", { name: BOT_NAME }))];
  const { content, embeds, pictures, downloads } = message;
  const embedded = embeds.flatMap(({ image, thumbnail }) => [image?.url, thumbnail?.url]);
  return [
    content && element("div", { class: "content markdown" }, ...drawMarkdown(content, scene)),
    ...pictures.filter(({ filename }) => !embedded.includes(`attachment://${filename}`)).map((it) => drawPicture(it)),
    ...downloads.map(({ filename, url }) =>
      element(
        "div",
        { class: "markdown" },
        element("a", { href: url, download: filename }, word("download", { name: filename })),
      ),
    ),
    ...embeds.map((embed) => drawEmbed(embed, pictures, scene)),
    ...drawControls(message, scene),
  ];
}

export function drawFailure(text: string): HTMLElement {
  return element("div", { class: "failure", role: "alert" }, text);
}

/** `body` takes the place of the message's own, for a notice that the page itself writes. */
export function drawMessage(message: ChatMessage, scene: Scene, body?: HTMLElement): HTMLElement {
  const { id, invocation, isPrivate, pingsViewer } = message;
  const node = element(
    "article",
    { class: "message", "data-id": id, tabindex: -1 },
    invocation && drawInvocation(invocation, scene),
    element(
      "header",
      {},
      drawAvatar("bot"),
      element("b", {}, BOT_NAME),
      element("span", { class: "app-tag" }, word("app")),
      drawTime(new Date(message.sentAt), "t"),
      message.edited && element("span", { class: "edited" }, word("edited")),
    ),
    ...(body ? [body] : drawBody(message, scene)),
    isPrivate &&
      element(
        "footer",
        {},
        `${word("onlyYou")} · `,
        button({ class: "link" }, () => scene.dismiss(id), word("dismiss")),
      ),
  );
  node.classList.toggle("private", isPrivate);
  node.classList.toggle("pinged", pingsViewer);
  node.classList.toggle("loading", message.loading);
  return node;
}
