import { element } from "./dom.ts";
import { drawMarkdown, drawTime } from "./draw-markdown.ts";
import type { Embed, Picture } from "./protocol.ts";
import type { Scene } from "./scene.ts";

type Field = NonNullable<Embed["fields"]>[number];

export function drawPicture({ url, alt, size }: Picture, className = "picture"): HTMLElement {
  return element("img", { class: className, src: url, alt, ...size });
}

/** Inline neighbours share a row, and the row's width is split evenly between them. */
function drawFields(fields: Field[], across: number, scene: Scene): HTMLElement {
  const rows: Field[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.inline && row?.[0]?.inline && row.length < across) row.push(field);
    else rows.push([field]);
  }
  const drawField = ({ name, value }: Field, sharing: number) =>
    element(
      "div",
      { class: `field of-${sharing}`, "data-field": name },
      element("dt", {}, ...drawMarkdown(name, scene, "label")),
      element("dd", { class: "markdown" }, ...drawMarkdown(value, scene)),
    );
  return element("dl", { class: "fields" }, ...rows.flatMap((row) => row.map((it) => drawField(it, row.length))));
}

/** In an embed, the alt text is the image's own, not its attachment's. */
function pictureIn(image: { url: string; description?: string } | undefined, pictures: Picture[]): Picture | undefined {
  const picture = pictures.find(({ filename }) => image?.url === `attachment://${filename}`);
  return picture && { ...picture, alt: image?.description ?? picture.filename };
}

export function drawEmbed(embed: Embed, pictures: Picture[], scene: Scene): HTMLElement {
  const { author, title, description, fields = [], footer, timestamp } = embed;
  const [image, thumbnail] = [embed.image, embed.thumbnail].map((wanted) => pictureIn(wanted, pictures));
  const node = element(
    "div",
    { class: "embed" },
    thumbnail && drawPicture(thumbnail, "thumbnail"),
    author && element("div", { class: "embed-author" }, author.name),
    title && element("div", { class: "embed-title" }, ...drawMarkdown(title, scene, "label")),
    description && element("div", { class: "embed-description markdown" }, ...drawMarkdown(description, scene)),
    fields.length > 0 && drawFields(fields, thumbnail ? 2 : 3, scene),
    image && drawPicture(image),
    (footer || timestamp) &&
      element(
        "div",
        { class: "embed-footer" },
        footer?.text,
        footer && timestamp && " • ",
        timestamp && drawTime(new Date(timestamp), "s"),
      ),
  );
  if (embed.color) node.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return node;
}
