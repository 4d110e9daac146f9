import { button, element } from "./dom.ts";
import { drawEmoji } from "./draw-markdown.ts";
import { drawMenu } from "./draw-menu.ts";
import type { Button, ChatMessage } from "./protocol.ts";
import type { Scene } from "./scene.ts";

const BUTTON_STYLES: Record<number, string> = { 1: "primary", 3: "success", 4: "danger" };

function drawButton({ style, label, emoji, url, disabled, custom_id }: Button, send: (control: HTMLElement) => void) {
  const className = `control button ${BUTTON_STYLES[style] ?? "secondary"}`;
  const face = [emoji && drawEmoji(emoji), label && element("span", {}, label)];
  if (url && !disabled && /^https?:/.test(url)) {
    return element("a", { class: className, href: url, target: "_blank", rel: "noreferrer" }, ...face, "↗");
  }
  const control = button({ class: className, disabled, "data-custom-id": custom_id }, () => send(control), ...face);
  return control;
}

/** A message's rows of buttons and menus. */
export function drawControls({ id, rows }: ChatMessage, scene: Scene): HTMLElement[] {
  // `aria-disabled` and not `disabled`, which would throw the keyboard's focus out of the message.
  const send = async (control: HTMLElement, values?: string[]): Promise<void> => {
    if (control.ariaDisabled === "true") return;
    control.ariaDisabled = "true";
    await scene.press(id, control.dataset.customId ?? "", values);
    control.ariaDisabled = null;
  };
  return rows.map((row) =>
    element("div", { class: "row" }, ...row.map((it) => (it.type === 2 ? drawButton(it, send) : drawMenu(it, send)))),
  );
}
