import { byId } from "./dom.ts";
import { word } from "./words.ts";

const THEME_KEY = "pips-theme";

/** The theme follows the system until the toggle sets it apart, and again once the toggle brings it back. */
export function startTheme(): void {
  const toggle = byId("theme");
  const prefersLight = matchMedia("(prefers-color-scheme: light)");
  const system = () => (prefersLight.matches ? "light" : "dark");
  const current = () => localStorage.getItem(THEME_KEY) ?? system();
  const opposite = () => (current() === "dark" ? "light" : "dark");
  const apply = () => {
    document.documentElement.dataset.theme = current();
    toggle.dataset.label = opposite();
    toggle.ariaLabel = word(opposite());
  };
  toggle.addEventListener("click", () => {
    if (opposite() === system()) localStorage.removeItem(THEME_KEY);
    else localStorage.setItem(THEME_KEY, opposite());
    apply();
  });
  prefersLight.addEventListener("change", apply);
  apply();
}
