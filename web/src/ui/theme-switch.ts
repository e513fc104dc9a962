import { button } from "./dom.ts";
import { icon } from "./icons.ts";

const STORAGE_KEY = "targetkit.theme";

/** Storage may be blocked or full. The choice then lasts until the page closes, which is no loss. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The theme follows the system's until the user picks the other one. */
export function themeSwitch(): HTMLElement {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  let chosen = withStorage((storage) => storage.getItem(STORAGE_KEY));
  const isDark = () => (chosen ? chosen === "dark" : systemIsDark.matches);

  function apply(): void {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    element.ariaPressed = `${isDark()}`;
  }
  function toggle(): void {
    const isBackToSystem = isDark() !== systemIsDark.matches;
    chosen = isBackToSystem ? undefined : isDark() ? "light" : "dark";
    withStorage((storage) => (chosen ? storage.setItem(STORAGE_KEY, chosen) : storage.removeItem(STORAGE_KEY)));
    apply();
  }
  const element = button(icon("moon"), toggle, {
    class: "button square",
    "aria-label": "Dark theme",
    title: "Dark theme",
  });
  systemIsDark.addEventListener("change", apply);
  apply();
  return element;
}
