import { effect, signal } from "@preact/signals";

export const THEMES = ["system", "light", "dark"] as const;
type Theme = (typeof THEMES)[number];

const KEY = "sixstats-theme";

export const theme = signal<Theme>("system");

/** The choice is in local storage, which can be read before anything is drawn. */
export function applyTheme(): void {
  withLocalStorage((storage) => {
    theme.value = THEMES.find((name) => name === storage.getItem(KEY)) ?? "system";
  });
  effect(() => {
    const chosen = theme.value;
    document.documentElement.dataset.theme = chosen;
    withLocalStorage((storage) => storage.setItem(KEY, chosen));
    tintBrowserBar();
  });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBrowserBar);
}

function tintBrowserBar(): void {
  const { backgroundColor } = getComputedStyle(document.body);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
}

function withLocalStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // Blocked storage has its own banner, and the theme then lasts for this visit.
  }
}
