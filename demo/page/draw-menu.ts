import { element } from "./dom.ts";
import { drawEmoji } from "./draw-markdown.ts";
import type { Menu } from "./protocol.ts";
import { word } from "./words.ts";

let menusDrawn = 0;

/** Not a native select, which would send a move on every arrow key and cannot show emojis or descriptions. */
export function drawMenu(menu: Menu, send: (control: HTMLElement, values: string[]) => void): HTMLElement {
  const { options, placeholder = word("select"), min_values: least = 1, max_values: most = 1 } = menu;
  const id = `menu-${++menusDrawn}`;
  const preset = options.filter((option) => option.default);
  const chosen = new Set(preset.map(({ value }) => value));
  let active = 0;

  const items = options.map(({ label, description, emoji }, at) => {
    const text = element("span", {}, label, description && element("small", {}, description));
    const item = element("div", { role: "option", id: `${id}-${at}` }, emoji && drawEmoji(emoji), text);
    item.addEventListener("click", () => pick(at));
    return item;
  });
  const list = element("div", { role: "listbox", id, tabindex: -1, "aria-label": placeholder, hidden: true }, ...items);
  if (most > 1) list.ariaMultiSelectable = "true";
  const control = element(
    "button",
    {
      type: "button",
      class: "control",
      role: "combobox",
      "aria-label": placeholder,
      "aria-controls": id,
      "aria-expanded": "false",
      "data-custom-id": menu.custom_id,
      disabled: menu.disabled,
    },
    preset.map(({ label }) => label).join(", ") || placeholder,
  );

  function open(at: number): void {
    active = (at + items.length) % items.length;
    list.hidden = false;
    control.ariaExpanded = "true";
    control.setAttribute("aria-activedescendant", `${id}-${active}`);
    for (const [index, item] of items.entries()) {
      item.classList.toggle("active", index === active);
      item.ariaSelected = String(chosen.has(options[index]?.value ?? ""));
    }
    items[active]?.scrollIntoView({ block: "nearest" });
  }

  function close(): void {
    if (list.hidden) return;
    list.hidden = true;
    control.ariaExpanded = "false";
    control.removeAttribute("aria-activedescendant");
    // As in Discord, a menu of several choices is sent when it closes.
    const changed = chosen.size !== preset.length || preset.some(({ value }) => !chosen.has(value));
    if (most > 1 && changed && chosen.size >= least) send(control, [...chosen]);
  }

  function pick(at: number): void {
    const value = options[at]?.value ?? "";
    if (most === 1) {
      close();
      send(control, [value]);
    } else {
      if (!chosen.delete(value) && chosen.size < most) chosen.add(value);
      open(at);
    }
  }

  control.addEventListener("keydown", (event) => {
    const step = list.hidden ? 0 : 1;
    const target = { ArrowDown: active + step, ArrowUp: active - step, Home: 0, End: -1 }[event.key];
    if (event.key === "Escape") close();
    if (target === undefined) return;
    event.preventDefault();
    open(target);
  });
  control.addEventListener("click", (event) => {
    control.focus();
    const byKeyboard = event.detail === 0;
    if (list.hidden) open(active);
    else if (byKeyboard) pick(active);
    else close();
  });
  control.addEventListener("blur", close);
  list.addEventListener("mousedown", (event) => event.preventDefault());
  return element("div", { class: "menu" }, control, list);
}
