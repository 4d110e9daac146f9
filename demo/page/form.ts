import { button, byId, element } from "./dom.ts";
import type { Form } from "./protocol.ts";
import { word } from "./words.ts";

function drawField({ name, label, minLength, maxLength, isRequired }: Form["fields"][number]): HTMLElement {
  return element(
    "label",
    {},
    element("span", {}, label, isRequired && element("span", { class: "star", "aria-hidden": "true" }, " *")),
    element("input", { name, minlength: minLength, maxlength: maxLength, required: isRequired, autocomplete: "off" }),
  );
}

/** Opens a form over the page. `send` gives whether the bot answered. If it did not, what was typed stays. */
export function showForm({ title, fields }: Form, send: (values: Record<string, string>) => Promise<boolean>): void {
  const problem = element("p", { role: "alert" });
  const cancel = button({ class: "control button secondary" }, () => dialog.close(), word("cancel"));
  const submit = element("button", { class: "control button primary" }, word("submit"));
  const heading = element("h2", { id: "form-title" }, title);
  const form = element("form", {}, heading, ...fields.map(drawField), problem, element("footer", {}, cancel, submit));
  const dialog = element("dialog", { "aria-labelledby": heading.id }, form);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (submit.ariaDisabled === "true") return;
    submit.ariaDisabled = "true";
    problem.textContent = "";
    const isAnswered = await send(
      Object.fromEntries([...form.querySelectorAll("input")].map((it) => [it.name, it.value])),
    );
    submit.ariaDisabled = null;
    if (isAnswered) dialog.close();
    else problem.textContent = word("formFailed");
  });
  // Anywhere else on the page, a slash starts a command.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => {
    dialog.remove();
    // The browser gives the focus back to the button, unless its message has been redrawn.
    if (document.activeElement === document.body) byId("scroller").focus({ preventScroll: true });
  });
  document.body.append(dialog);
  dialog.showModal();
}
